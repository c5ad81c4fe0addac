sources += files(
  'range.c',
  'sieve.c',
  'take_set.c',
  'takes.c',
  'traps.c',
)
