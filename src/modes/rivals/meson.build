sources += files(
  'challenge.c',
  'finale.c',
  'map.c',
)
sources += embed_file.process('xor.txt')
