names = ['challenges', 'classroom', 'contest', 'course', 'daily_game', 'free_play', 'help_counts', 'homework', 'lamps', 'line', 'long_work', 'menus']
