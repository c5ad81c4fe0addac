sources += files(
  'app.c',
  'board.c',
  'commands.c',
  'scene.c',
)
