sources += files('solve.c')
