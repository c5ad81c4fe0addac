names = ['challenges', 'classroom', 'contest', 'course', 'help_counts', 'lamps', 'line', 'long_work', 'menus']
