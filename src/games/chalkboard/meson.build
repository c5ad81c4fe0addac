core_sources += files(
  'hints.c',
  'rules.c',
  'strategy.c',
  'words.c',
)
