names = ['files', 'seeds']
