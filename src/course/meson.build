core_sources += files(
  'drill.c',
  'lesson.c',
  'standing.c',
  'task.c',
)
