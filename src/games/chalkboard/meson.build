sources += files(
  'chalkboard.c',
  'words.c',
)
