project(
  'nimsum',
  'c',
  version: '2.0.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')

# Strict C11 hides POSIX and the wide half of curses. _XOPEN_SOURCE is left to ncurses' own flags.
add_project_arguments(
  '-D_GNU_SOURCE',
  '-D_DARWIN_C_SOURCE',
  '-D_TIME_BITS=64', # there are daily games after 2038
  '-DNCURSES_WIDECHAR=1',
  '-DNIMSUM_VERSION="@0@"'.format(meson.project_version()),
  cc.get_supported_arguments(
    '-Wconversion',
    '-Wshadow',
    '-Wformat=2',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wvla',
    '-Wundef',
  ),
  language: 'c',
)

# The curses that macOS ships is too old to know NCURSES_WIDECHAR.
if host_machine.system() == 'darwin'
  add_project_arguments('-D_XOPEN_SOURCE_EXTENDED', language: 'c')
endif

if get_option('fuzzers')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

# Asked for by name, because dependency('curses') may pick a narrow library. Where there is no
# ncursesw, as on macOS, the plain one must have the wide functions.
curses = dependency('ncursesw', required: false)
foreach name : ['ncursesw', 'ncurses']
  if not curses.found()
    # With no .pc file, nothing says whether terminfo is a library of its own.
    parts = [cc.find_library(name, required: false)]
    if parts[0].found() and not cc.has_function('tigetstr', dependencies: parts)
      parts += cc.find_library('tinfo', required: false)
    endif
    if parts[0].found() and cc.has_function('waddnwstr', dependencies: parts)
      curses = declare_dependency(dependencies: parts)
    endif
  endif
endforeach
if not curses.found()
  error('wide ncurses is needed; on Debian, install libncurses-dev and pkg-config')
endif

# It has no .pc file.
unistring = cc.find_library('unistring', has_headers: 'unistr.h', required: false)
if not unistring.found()
  error('libunistring is needed; on Debian, install libunistring-dev')
endif

# Without these two, the program is in English.
intl = dependency('intl', required: false)
is_translated = intl.found() and find_program('msgfmt', required: false).found()
catalogues = []
if is_translated
  locale_dir = get_option('prefix') / get_option('localedir')
  add_project_arguments('-DNIMSUM_LOCALE_DIR="@0@"'.format(locale_dir), language: 'c')
  subdir('assets/po')
endif

subdir('assets')
subdir('src')

nimsum = executable('nimsum', 'src/main.c', dependencies: core, install: true)

subdir('tests')
