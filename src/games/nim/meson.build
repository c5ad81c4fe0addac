core_sources += files(
  'best_try.c',
  'duration.c',
  'false_rules.c',
  'hints.c',
  'ladder.c',
  'last_rung.c',
  'learner.c',
  'rules.c',
  'simple_rungs.c',
  'strategy.c',
  'words.c',
)
