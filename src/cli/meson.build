sources += files(
  'complete.c',
  'input.c',
  'options.c',
  'output.c',
  'usage.c',
)
