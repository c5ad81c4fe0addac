bare_rows = custom_target(
  'modes.def',
  input: '../../../src/modes.def',
  output: 'modes.def',
  command: [find_program('sed'), '-E', '/[(](@0@)[)]/d'.format('|'.join(leaves)), '@INPUT@'],
  capture: true,
)

# A copy, since a file finds the modes.def beside it first.
bare = executable(
  'nimsum-bare',
  configure_file(input: '../../../src/modes.c', output: 'modes.c', copy: true),
  bare_rows,
  objects: nimsum.extract_all_objects(recursive: false),
  dependencies: core,
  build_by_default: false,
)
