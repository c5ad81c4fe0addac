names = ['registry', 'values']
