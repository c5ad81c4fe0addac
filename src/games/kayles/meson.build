sources += files('kayles.c')
