core_sources += files(
  'fields.c',
  'lexical.c',
  'list.c',
  'memory.c',
  'number.c',
  'random.c',
  'reader.c',
  'source.c',
  'strings.c',
  'text.c',
  'utf8.c',
)
