sources += files(
  'ends.c',
  'hints.c',
  'play.c',
  'stretches.c',
  'walls.c',
  'words.c',
)
