# Everything below ui/ builds without curses.
core_sources = []
front_sources = []
# What reads and solves is built for speed, even where the rest is built for size.
quick_sources = []
# What the first screens do not need is linked last, since the kernel maps a program's
# pages in blocks. A file works the same in any list.
later_sources = []
foreach layer : ['base', 'state', 'ai', 'coach', 'games', 'course', 'store', 'flow', 'ui', 'cli']
  subdir(layer)
endforeach

level = get_option('optimization')
libraries = [
  static_library('core', core_sources),
  static_library(
    'quick',
    quick_sources,
    override_options: ['optimization=' + (level == 's' ? '2' : level)],
  ),
  static_library('later', embedded_assets, later_sources),
]

core = declare_dependency(
  link_with: libraries,
  include_directories: '.',
  dependencies: dependency('iconv'),
)
