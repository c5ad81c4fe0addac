core_sources += files(
  'answer_key.c',
  'drill.c',
  'lesson.c',
  'lesson_text.c',
  'outline.c',
  'quiz.c',
  'skill.c',
  'standing.c',
  'step.c',
  'task.c',
  'value_quiz.c',
)
