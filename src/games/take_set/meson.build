core_sources += files(
  'rules.c',
  'sieve.c',
  'strategy.c',
  'words.c',
)
