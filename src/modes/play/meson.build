sources += files(
  'casual.c',
  'names.c',
  'opening.c',
  'play.c',
  'primer.c',
)
