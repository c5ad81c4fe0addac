sources += files(
  'divisors.c',
  'lasker.c',
  'named_rules.c',
  'octal.c',
  'own_rule.c',
)
