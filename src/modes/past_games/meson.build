sources += files('past_games.c')
