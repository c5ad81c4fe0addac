names = ['challenges', 'classroom', 'contest', 'course', 'daily_game', 'help_counts', 'lamps', 'line', 'long_work', 'menus']
