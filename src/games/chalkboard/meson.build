core_sources += files('chalkboard.c', 'words.c')
