sources += files(
  'analysis.c',
  'dealer.c',
  'grundy.c',
  'length.c',
  'opponent.c',
  'pairs.c',
  'search.c',
  'xor.c',
)
