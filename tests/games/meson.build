names = ['any_rule', 'ends', 'registry', 'search', 'values']
