# The program again, with the games that the manual tells a contributor to write.
guide_games = []
foreach name : ['nibble', 'twos']
  guide_games += custom_target(
    name + '.c',
    input: '../../docs/contributing.md',
    output: name + '.c',
    command: [find_program('game_in_guide'), name, '@INPUT@'],
    capture: true,
  )
endforeach
guide = executable(
  'nimsum-guide',
  guide_games,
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
