sources += files('main_menu.c')
