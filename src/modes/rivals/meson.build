sources += files(
  'challenge.c',
  'map.c',
)
