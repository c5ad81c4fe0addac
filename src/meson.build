core_sources = files(
  'base/fields.c',
  'base/lexical.c',
  'base/list.c',
  'base/memory.c',
  'base/number.c',
  'base/random.c',
  'base/reader.c',
  'base/source.c',
  'base/strings.c',
  'base/text.c',
  'base/utf8.c',
)

static_library('core', core_sources)
