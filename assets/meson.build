embedded_assets = custom_target(
  'assets',
  output: 'assets.c',
  depfile: 'assets.d',
  command: [find_program('embed'), meson.current_source_dir(), '@OUTPUT@', '@DEPFILE@'],
)

# For a mode's own file, which becomes asset_NAME.
embed_file = generator(find_program('embed'), output: '@PLAINNAME@.c', arguments: ['@INPUT@', '@OUTPUT@'])

install_man(
  configure_file(
    input: 'nimsum.6.in',
    output: 'nimsum.6',
    configuration: {'VERSION': meson.project_version()},
  ),
)

data = get_option('datadir')
install_data('completions/nimsum.bash', install_dir: data / 'bash-completion/completions', rename: 'nimsum')
install_data('completions/_nimsum', install_dir: data / 'zsh/site-functions')
install_data('completions/nimsum.fish', install_dir: data / 'fish/vendor_completions.d')
install_data('nimsum.desktop', install_dir: data / 'applications')
install_data('nimsum.svg', install_dir: data / 'icons/hicolor/scalable/apps')
install_data('examples/take-away.txt', install_dir: data / 'doc/nimsum')
