sources += files(
  'answers.c',
  'judge.c',
)
