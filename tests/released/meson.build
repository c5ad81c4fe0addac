names = ['files', 'hashes']
