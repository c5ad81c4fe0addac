sources += files(
  'files.c',
  'library.c',
  'players.c',
  'profile.c',
  'progress.c',
  'record.c',
  'saver.c',
  'setup.c',
)
