sources += files('take_set.c')
