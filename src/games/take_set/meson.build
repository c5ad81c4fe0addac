later_sources += files(
  'rules.c',
  'strategy.c',
  'words.c',
)
quick_sources += files('sieve.c')
