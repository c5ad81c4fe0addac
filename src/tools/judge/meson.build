sources += files(
  'held_answers.c',
  'judge.c',
  'plain_cases.c',
)
