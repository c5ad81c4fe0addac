core_sources += files(
  'best_try.c',
  'hints.c',
  'learner.c',
  'rules.c',
  'strategy.c',
  'words.c',
)
