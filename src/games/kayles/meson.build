core_sources += files(
  'mirror.c',
  'rules.c',
  'strategy.c',
  'values.c',
  'words.c',
)
