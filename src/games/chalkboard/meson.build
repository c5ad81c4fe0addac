sources += files('chalkboard.c')
