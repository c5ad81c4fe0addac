core_sources += files(
  'rules.c',
  'strategy.c',
  'words.c',
)
