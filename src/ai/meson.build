core_sources += files(
  'analysis.c',
  'dealer.c',
  'opponent.c',
  'pairs.c',
  'xor.c',
)
