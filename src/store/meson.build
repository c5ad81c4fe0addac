sources += files(
  'files.c',
  'library.c',
  'players.c',
  'profile.c',
  'progress.c',
  'record.c',
  'record_file.c',
  'replace.c',
  'saver.c',
  'setup.c',
  'setup_file.c',
)
