sources += files('stairs.c')
