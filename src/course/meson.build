core_sources += files(
  'answer_key.c',
  'drill.c',
  'game_stats.c',
  'lesson.c',
  'lesson_text.c',
  'outline.c',
  'quiz.c',
  'skill.c',
  'step.c',
  'task.c',
  'value_quiz.c',
)
