names = ['challenges', 'classroom', 'contest', 'course', 'daily_game', 'help_counts', 'homework', 'lamps', 'line', 'long_work', 'menus']
