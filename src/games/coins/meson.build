sources += files('coins.c')
