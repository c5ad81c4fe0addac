core_sources += files(
  'disguise.c',
  'heap_moves.c',
  'heap_notation.c',
  'heap_strategy.c',
  'heap_values.c',
  'lamp_rule.c',
  'registry.c',
  'rule_text.c',
)
foreach row : import('fs').read('registry.def').split('\n')
  if row.startswith('GAME(')
    subdir(row.substring(5, -1))
  endif
endforeach
