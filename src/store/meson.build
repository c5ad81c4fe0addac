sources += files(
  'files.c',
  'library.c',
  'players.c',
  'progress.c',
  'record.c',
  'saver.c',
  'setup.c',
)
