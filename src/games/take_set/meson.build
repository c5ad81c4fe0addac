sources += files(
  'take_set.c',
  'takes.c',
  'traps.c',
)
