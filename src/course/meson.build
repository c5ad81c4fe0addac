core_sources += files(
  'drill.c',
  'lesson.c',
  'outline.c',
  'quiz.c',
  'skill.c',
  'standing.c',
  'step.c',
  'task.c',
)
