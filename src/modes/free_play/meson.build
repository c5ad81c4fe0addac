sources += files(
  'free_play.c',
  'number_edits.c',
  'setup_form.c',
)
