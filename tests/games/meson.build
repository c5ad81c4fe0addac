names = ['any_rule', 'ends', 'registry', 'search', 'unlike_nim', 'values']
