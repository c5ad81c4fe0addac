names = ['lessons', 'truth']
