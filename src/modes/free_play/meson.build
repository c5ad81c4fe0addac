sources += files(
  'free_play.c',
  'setup_form.c',
)
