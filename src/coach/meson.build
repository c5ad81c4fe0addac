core_sources += files(
  'command_line.c',
  'critique.c',
  'disguise.c',
  'hint.c',
  'lost_map.c',
  'picture.c',
  'review.c',
  'sentences.c',
  'table.c',
  'unmasked.c',
  'who_wins.c',
)
