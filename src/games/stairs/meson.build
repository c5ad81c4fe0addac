core_sources += files('stairs.c', 'words.c')
