sources += files('wythoff.c')
