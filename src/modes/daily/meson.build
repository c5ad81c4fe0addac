sources += files(
  'calendar.c',
  'day.c',
  'gate.c',
  'note_pictures.c',
  'note_words.c',
  'notebook.c',
  'notebook_page.c',
  'pairing.c',
  'results.c',
  'sphinx.c',
  'warm_up.c',
)
sources += embed_file.process('daily.txt', 'sphinx.txt')
