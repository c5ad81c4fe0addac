sources += files(
  'runner.c',
  'size_grid.c',
)
