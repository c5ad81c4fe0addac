sources += files(
  'critique.c',
  'hint.c',
  'ideas.c',
  'picture.c',
  'reach.c',
  'review.c',
  'sentences.c',
  'table.c',
  'who_wins.c',
)
