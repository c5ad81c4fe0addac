core_sources += files(
  'critique.c',
  'hint.c',
  'review.c',
  'sentences.c',
  'table.c',
)
