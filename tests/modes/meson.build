names = ['challenges', 'contest', 'course', 'free_play', 'help_counts', 'lamps', 'line', 'long_work', 'menus', 'own_lessons']
