sources += files('judge.c')
