sources += files(
  'ends.c',
  'strategy.c',
  'words.c',
)
