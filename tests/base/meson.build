names = ['iconv', 'phrases', 'reader']
