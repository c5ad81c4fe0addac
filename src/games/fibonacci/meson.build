sources += files('fibonacci.c')
