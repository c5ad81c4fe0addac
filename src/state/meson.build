sources += files(
  'match.c',
  'notation.c',
  'position.c',
  'rule_option.c',
  'seating.c',
)
