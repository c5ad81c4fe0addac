core_sources += files(
  'sieve.c',
  'strategy.c',
  'take_set.c',
  'takes.c',
  'traps.c',
)
