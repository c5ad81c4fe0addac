names = ['registry', 'search', 'values']
