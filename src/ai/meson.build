core_sources += files(
  'analysis.c',
  'dealer.c',
  'length.c',
  'opponent.c',
  'pairs.c',
  'rounds.c',
  'xor.c',
)
