core_sources += files(
  'chalkboard.c',
  'critique.c',
  'drill.c',
  'hint.c',
  'lesson.c',
  'nim.c',
  'nim_hint.c',
  'review.c',
  'sentences.c',
  'standing.c',
  'table.c',
  'task.c',
)
