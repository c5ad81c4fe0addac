sources += files(
  'stairs.c',
  'words.c',
)
