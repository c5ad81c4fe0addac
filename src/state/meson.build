core_sources += files(
  'common_rules.c',
  'history.c',
  'match.c',
  'notation.c',
  'position.c',
  'seating.c',
  'takes.c',
)
