core_sources += files(
  'chalkboard.c',
  'history.c',
  'nim.c',
  'position.c',
  'rules.c',
)
