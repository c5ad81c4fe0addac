sources += files(
  'take_set.c',
  'takes.c',
)
