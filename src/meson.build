# Everything below ui/ builds without curses.
quick_sources = []
core_sources = []
front_sources = []
foreach layer : ['base', 'state', 'ai', 'coach', 'games', 'course', 'store', 'flow', 'ui', 'cli']
  subdir(layer)
endforeach

# What reads and solves is built for speed, even where the rest is built for size.
level = get_option('optimization')
quick = static_library(
  'quick',
  quick_sources,
  override_options: ['optimization=' + (level == 's' ? '2' : level)],
)

core = declare_dependency(
  link_with: static_library('core', core_sources, embedded_assets, link_with: quick),
  include_directories: '.',
  dependencies: dependency('iconv'),
)
