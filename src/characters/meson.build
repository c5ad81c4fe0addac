sources += files(
  'habits.c',
  'opponents.c',
  'rival.c',
  'rival_hints.c',
  'rival_moves.c',
  'stars.c',
  'voice.c',
)
