sources += files(
  'kayles.c',
  'mirror.c',
)
