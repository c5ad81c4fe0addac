sources += files(
  'divisors.c',
  'named_rules.c',
  'own_rule.c',
)
