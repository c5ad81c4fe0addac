sources += files('two_players.c')
