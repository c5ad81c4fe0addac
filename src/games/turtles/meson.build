sources += files('turtles.c')
