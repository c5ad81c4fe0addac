core_sources += files(
  'picture.c',
  'sentences.c',
  'table.c',
)
later_sources += files(
  'command_line.c',
  'critique.c',
  'disguise.c',
  'hint.c',
  'review.c',
  'survey.c',
  'unmasked.c',
)
