names = ['disguises', 'picture', 'truth']
