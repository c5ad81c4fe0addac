sources += files(
  'game.c',
  'match.c',
  'notation.c',
  'position.c',
)
