sources += files(
  'casual.c',
  'opening.c',
  'play.c',
  'primer.c',
)
