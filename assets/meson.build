embedded_assets = custom_target(
  'assets',
  output: 'assets.c',
  depfile: 'assets.d',
  command: [find_program('embed'), meson.current_source_dir(), '@OUTPUT@', '@DEPFILE@'],
)
