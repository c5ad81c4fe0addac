sources += files(
  'app.c',
  'board.c',
  'commands.c',
  'dispatch.c',
  'lighting.c',
  'scene.c',
  'unmasked.c',
)
