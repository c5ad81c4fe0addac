sources += files(
  'class_table.c',
  'hand_in.c',
  'html.c',
  'missed_steps.c',
  'pupil_page.c',
  'report.c',
  'roster.c',
  'roster_search.c',
  'sheet.c',
  'sheet_words.c',
  'standing.c',
  'svg.c',
  'worksheet.c',
)
sources += embed_file.process('worksheet.css')
