core_sources += files('kayles.c', 'mirror.c')
