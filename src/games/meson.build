core_sources += files('registry.c', 'rule_text.c')
foreach row : import('fs').read('registry.def').split('\n')
  if row.startswith('GAME(')
    subdir(row.substring(5, -1))
  endif
endforeach
