core_sources += files(
  'chalkboard_rules.c',
  'history.c',
  'nim_rules.c',
  'position.c',
  'rules.c',
)
