sources += files(
  'drills.c',
  'homework.c',
  'lesson.c',
  'lesson_text.c',
  'marks.c',
  'outline.c',
  'quiz.c',
  'size_list.c',
  'step.c',
  'task.c',
)
