sources += files('tabulate.c')
