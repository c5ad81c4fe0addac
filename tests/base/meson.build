names = ['dates', 'letters', 'phrases', 'reader']
