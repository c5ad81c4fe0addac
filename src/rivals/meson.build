core_sources += files(
  'challenge.c',
  'choice.c',
  'daily.c',
  'habits.c',
  'ideas.c',
  'opponents.c',
  'rival.c',
  'stage_hints.c',
  'stars.c',
  'voice.c',
)
