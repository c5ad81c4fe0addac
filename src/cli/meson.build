sources += files(
  'complete.c',
  'input.c',
  'options.c',
  'output.c',
  'solution.c',
  'usage.c',
)
