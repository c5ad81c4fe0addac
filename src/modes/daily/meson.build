sources += files(
  'calendar.c',
  'day.c',
  'notebook.c',
  'notebook_page.c',
  'results.c',
  'riddle.c',
)
sources += embed_file.process('daily.txt', 'sphinx.txt')
