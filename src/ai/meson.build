core_sources += files(
  'analysis.c',
  'dealer.c',
  'grundy.c',
  'length.c',
  'opponent.c',
  'pairs.c',
  'rounds.c',
  'xor.c',
)
