sources += files(
  'best_try.c',
  'copying.c',
  'duration.c',
  'false_rules.c',
  'groups_reason.c',
  'hints.c',
  'learner.c',
  'reason.c',
  'rules.c',
  'simple_reasons.c',
  'strategy.c',
  'words.c',
)
