names = ['picture', 'truth']
