core_sources += files(
  'history.c',
  'match.c',
  'notation.c',
  'position.c',
  'seating.c',
  'takes.c',
)
