sources += files('reviewing.c')
