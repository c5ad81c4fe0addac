test_environment = {
  'NIMSUM': nimsum.full_path(),
  'NIMSUM_SOURCE': meson.project_source_root(),
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@/support/known-leaks"'.format(
    meson.current_source_dir(),
  ),
}

# The usual run takes about a minute. The other has these too, and its searches go further. It also
# has the suite `words`, which finds what the manual, the catalogue or the transcripts lack or no
# longer need.
slow_tests = [
  'contest',
  'course',
  'days',
  'kills',
  'long_work',
  'monkey',
  'terminal',
  'trial-commands',
  'trial-monkey',
]
# Meson has malloc fill every block, which on a large table takes longer than the test.
add_test_setup('usual', exclude_suites: ['slow', 'words'], env: ['MALLOC_PERTURB_=0'], is_default: true)
add_test_setup('all', env: ['TESTS_THOROUGH=1'])

test('layers', find_program('layers'), suite: 'project')
test('names', find_program('names'), suite: 'words', env: test_environment, depends: nimsum)

cmocka = dependency('cmocka', required: get_option('tests'))
vterm = dependency('vterm', required: get_option('tests'))
if not cmocka.found() or not vterm.found()
  if not get_option('tests').disabled()
    warning('cmocka or libvterm is missing, so most tests are left out; tests/run installs them')
  endif
  subdir_done()
endif

support = declare_dependency(
  link_with: static_library(
    'support',
    'support/boards.c',
    'support/claims.c',
    'support/disguised_claims.c',
    'support/home.c',
    'support/idea_pupil.c',
    'support/keys.c',
    'support/languages.c',
    'support/mex.c',
    'support/oracle.c',
    'support/pupil.c',
    'support/pty.c',
    'support/rival_games.c',
    'support/rule_oracle.c',
    'support/shell.c',
    'support/swindle.c',
    'support/term.c',
    dependencies: [core, cmocka, vterm],
    build_by_default: false,
  ),
  include_directories: '.',
  dependencies: [core, cmocka, vterm, cc.find_library('dl', required: false)],
)

# The program again, with the games of trial/ at the end of its registry.
trial_registry = static_library(
  'trial',
  'trial/games.c',
  '../src/games/registry.c',
  include_directories: ['trial', '../src'],
  build_by_default: false,
)
trial = executable(
  'nimsum-trial',
  objects: nimsum.extract_all_objects(recursive: false),
  link_whole: trial_registry,
  dependencies: core,
  build_by_default: false,
)
trial_sources = ['games/registry', 'games/search', 'cli/commands', 'ui/piles', 'ui/monkey', 'ai/fairness']

# And again, without the modes whose tests have a folder of their own. The transcripts in golden/
# drive this one, so that they hold with those modes or without.
leaves = ['daily', 'classroom']
subdir('golden/bare')
test_environment += {'NIMSUM_TRIAL': trial.full_path(), 'NIMSUM_BARE': bare.full_path()}
programs = [trial, bare, catalogues]

# A suite for each folder, whose meson.build sets `names`.
folders = ['base', 'state', 'ai', 'coach', 'games', 'characters', 'course', 'store', 'cli', 'ui', 'modes', 'golden', 'released', 'languages']
foreach leaf : leaves
  folders += import('fs').is_dir(leaf) ? [leaf] : []
endforeach
foreach suite : folders
  subdir(suite)
  foreach name : names
    program = executable(
      suite + '-' + name,
      suite / name + '.c',
      dependencies: support,
      build_by_default: false,
    )
    suites = [suite] + (name in slow_tests ? ['slow'] : [])
    test(
      name,
      program,
      suite: suites,
      env: test_environment,
      depends: [nimsum, trial, bare],
      priority: name == 'transcripts' ? 1 : 0, # the longest, which must not begin last
      timeout: 180,
    )
    programs += program
    foreach locale : name == 'monkey' and is_translated ? ['es_ES', 'zh_CN', 'xx_XX'] : []
      environment = test_environment + {'MONKEY_LOCALE': locale}
      test('monkey-' + locale, program, suite: 'slow', env: environment, timeout: 180)
    endforeach
  endforeach
endforeach

subdir('manual')

# The tests that go through the registry meet those games too.
foreach source : trial_sources
  name = 'trial-' + source.split('/')[1]
  program = executable(name, source + '.c', link_whole: trial_registry, dependencies: support, build_by_default: false)
  suites = ['trial'] + (name in slow_tests ? ['slow'] : [])
  test(name, program, suite: suites, env: test_environment + {'NIMSUM': trial.full_path()}, depends: trial, timeout: 180)
  programs += program
endforeach

foreach name : ['interfaces', 'judge', 'latency', 'rules', 'scale']
  program = executable(
    'bench-' + name,
    'bench' / name + '.c',
    'bench/frames.c',
    'bench/report.c',
    'bench/runs.c',
    'support/mex.c',
    override_options: ['optimization=2'], # a slow baseline would flatter the program
    dependencies: support,
    build_by_default: false,
  )
  benchmark(name, program, env: test_environment, depends: nimsum, timeout: 600)
  programs += program
endforeach

# Meson has such a target of its own only from 0.63.
alias_target('test-programs', programs)

# See docs/contributing.md for how to build and run these.
if get_option('fuzzers')
  foreach name : ['lesson', 'reader', 'record']
    executable(
      'fuzz-' + name,
      'fuzz' / name + '.c',
      dependencies: core,
      link_args: '-fsanitize=fuzzer',
    )
  endforeach
endif
