core_sources += files(
  'files.c',
  'library.c',
  'profile.c',
  'progress.c',
  'record.c',
  'settings.c',
)
