sources += files(
  'hand_in.c',
  'report.c',
  'roster.c',
  'sheet.c',
  'worksheet.c',
)
sources += embed_file.process('worksheet.css')
