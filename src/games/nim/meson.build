sources += files(
  'hints.c',
  'reason.c',
  'rules.c',
  'strategy.c',
  'words.c',
)
