core_sources += files(
  'command_line.c',
  'critique.c',
  'disguise.c',
  'hint.c',
  'picture.c',
  'review.c',
  'sentences.c',
  'survey.c',
  'table.c',
  'unmasked.c',
)
