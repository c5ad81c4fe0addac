core_sources += files(
  'analysis.c',
  'dealer.c',
  'opponent.c',
  'pairs.c',
  'rounds.c',
  'xor.c',
)
