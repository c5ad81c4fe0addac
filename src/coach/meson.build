core_sources += files(
  'critique.c',
  'hint.c',
  'picture.c',
  'review.c',
  'sentences.c',
  'survey.c',
  'table.c',
)
