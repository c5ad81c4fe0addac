sources += files(
  'choice.c',
  'habits.c',
  'opponents.c',
  'rival.c',
  'stars.c',
  'teaching.c',
  'voice.c',
)
