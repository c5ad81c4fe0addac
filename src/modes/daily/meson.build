sources += files(
  'daily.c',
  'day_log.c',
  'note_pictures.c',
  'notebook.c',
  'notebook_page.c',
  'pairing.c',
  'riddle.c',
  'sphinx.c',
  'warm_up.c',
)
sources += embed_file.process('daily.txt', 'sphinx.txt')
