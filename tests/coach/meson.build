names = ['disguises', 'picture', 'truth', 'walls']
