# The program again, with the games that the manual gives a contributor to copy.
guide = executable(
  'nimsum-guide',
  'nibble.c',
  'twos.c',
  '../../src/games/registry.c',
  objects: nimsum.extract_all_objects(recursive: false),
  dependencies: core,
  build_by_default: false,
)
programs += guide

test(
  'examples',
  find_program('examples'),
  suite: 'words',
  env: test_environment + {'NIMSUM_GUIDE': guide.full_path()},
  depends: [nimsum, guide],
)
