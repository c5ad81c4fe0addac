core_sources += files(
  'chalkboard.c',
  'generate.c',
  'nim.c',
  'nim_learner.c',
  'nim_try.c',
  'opponent.c',
  'pairs.c',
  'strategy.c',
  'verdict.c',
)
