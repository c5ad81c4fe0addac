front_sources += files(
  'complete.c',
  'input.c',
  'interactive.c',
  'judge.c',
  'line.c',
  'line_command.c',
  'line_print.c',
  'options.c',
  'output.c',
  'solve.c',
)
