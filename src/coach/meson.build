core_sources += files(
  'chalkboard.c',
  'critique.c',
  'hint.c',
  'nim.c',
  'nim_hint.c',
  'review.c',
  'sentences.c',
  'table.c',
)
