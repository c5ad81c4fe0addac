names = ['files', 'folders', 'hashes']
