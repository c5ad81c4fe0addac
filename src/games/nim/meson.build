core_sources += files(
  'rules.c',
  'strategy.c',
  'words.c',
)
later_sources += files(
  'best_try.c',
  'duration.c',
  'false_rules.c',
  'hints.c',
  'ladder.c',
  'last_rung.c',
  'learner.c',
  'simple_rungs.c',
)
