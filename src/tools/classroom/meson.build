sources += files(
  'hand_in.c',
  'report.c',
  'report_pages.c',
  'roster.c',
  'sheet.c',
  'standing.c',
  'svg.c',
  'worksheet.c',
)
sources += embed_file.process('worksheet.css')
