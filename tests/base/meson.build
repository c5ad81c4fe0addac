names = ['phrases', 'reader']
