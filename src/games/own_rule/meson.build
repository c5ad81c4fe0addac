sources += files(
  'divisors.c',
  'named_rules.c',
  'octal.c',
  'own_rule.c',
)
