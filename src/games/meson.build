sources += files(
  'disguise.c',
  'heap_game.c',
  'heap_splits.c',
  'heap_strategy.c',
  'heap_table.c',
  'lamp_rule.c',
  'moves.c',
  'registry.c',
  'searched_game.c',
  'strip.c',
)
foreach row : import('fs').read('registry.def').split('\n')
  if row.startswith('GAME(')
    subdir(row.substring(5, -1))
  endif
endforeach
