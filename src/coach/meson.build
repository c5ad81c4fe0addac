core_sources += files(
  'critique.c',
  'hint.c',
  'picture.c',
  'review.c',
  'sentences.c',
  'table.c',
)
