core_sources += files(
  'match.c',
  'notation.c',
  'plan.c',
  'seating.c',
)
