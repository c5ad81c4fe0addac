sources += files(
  'challenge.c',
  'finale.c',
  'finale_pictures.c',
  'map.c',
)
sources += embed_file.process('xor.txt')
