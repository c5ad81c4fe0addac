sources = files('modes.c')
foreach layer : ['base', 'state', 'ai', 'coach', 'games', 'characters', 'course', 'store', 'cli', 'app', 'ui']
  subdir(layer)
endforeach
foreach row : import('fs').read('modes.def').split('\n')
  if row.startswith('MODE(') or row.startswith('TOOL(')
    subdir((row.startswith('MODE(') ? 'modes' : 'tools') / row.substring(5, -1))
  endif
endforeach

# All but main.c, so that the tests can link with it.
core = declare_dependency(
  link_with: static_library('core', sources, embedded_assets, dependencies: [curses, intl, unistring]),
  include_directories: '.',
  dependencies: [curses, dependency('iconv'), intl, unistring],
)
