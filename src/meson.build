# Everything below ui/ builds without curses, and is what the tests link with.
core_sources = []
front_sources = []
foreach layer : ['base', 'state', 'ai', 'coach', 'games', 'rivals', 'course', 'store', 'flow', 'ui', 'cli']
  subdir(layer)
endforeach

core = declare_dependency(
  link_with: static_library('core', core_sources, embedded_assets, dependencies: [intl, unistring]),
  include_directories: '.',
  dependencies: [dependency('iconv'), intl, unistring],
)
