# The program again, with the game that the manual tells a contributor to write.
nibble_source = custom_target(
  'nibble.c',
  input: '../../docs/contributing.md',
  output: 'nibble.c',
  command: [find_program('sed'), '-n', '/^```c$/,/^```$/{/^```/!p;}', '@INPUT@'],
  capture: true,
)
nibble = executable(
  'nimsum-nibble',
  nibble_source,
  '../../src/games/registry.c',
  objects: nimsum.extract_all_objects(recursive: false),
  dependencies: core,
  build_by_default: false,
)
programs += nibble

test(
  'examples',
  find_program('examples'),
  suite: 'words',
  env: test_environment + {'NIMSUM_NIBBLE': nibble.full_path()},
  depends: [nimsum, nibble],
)
