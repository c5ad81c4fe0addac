names = ['ends', 'registry', 'search', 'values']
