sources += files(
  'analysis.c',
  'dealer.c',
  'grundy.c',
  'opponent.c',
  'pairs.c',
  'search.c',
  'xor.c',
)
