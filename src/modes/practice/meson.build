sources += files('practice.c')
