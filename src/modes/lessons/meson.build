sources += files(
  'assignment.c',
  'lesson_list.c',
  'lesson_steps.c',
)
