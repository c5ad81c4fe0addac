front_sources += files(
  'complete.c',
  'interactive.c',
  'judge.c',
  'line.c',
  'line_command.c',
  'line_print.c',
  'number_input.c',
  'options.c',
  'output.c',
  'solve.c',
  'tabulate.c',
  'usage.c',
)
