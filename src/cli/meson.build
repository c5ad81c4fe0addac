front_sources += files(
  'interactive.c',
  'options.c',
  'output.c',
  'usage.c',
)
later_sources += files(
  'complete.c',
  'judge.c',
  'line.c',
  'line_command.c',
  'line_print.c',
  'line_signals.c',
  'number_input.c',
  'solve.c',
  'tabulate.c',
)
