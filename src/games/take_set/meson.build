core_sources += files(
  'sieve.c',
  'take_set.c',
  'takes.c',
  'traps.c',
)
