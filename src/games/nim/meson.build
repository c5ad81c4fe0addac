sources += files(
  'coach.c',
  'nim.c',
  'reasons.c',
  'strategy.c',
)
