sources += files(
  'drills.c',
  'lesson.c',
  'marks.c',
  'outline.c',
  'quiz.c',
  'step.c',
  'task.c',
)
