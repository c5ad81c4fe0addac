core_sources += files(
  'commands.c',
  'match.c',
  'notation.c',
  'plan.c',
  'setup.c',
  'terms.c',
)
