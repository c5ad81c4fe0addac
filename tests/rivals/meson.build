names = ['boards', 'figures', 'words']
