names = ['challenges', 'classroom', 'contest', 'course', 'help_counts', 'line', 'long_work', 'menus']
