names = ['boards', 'days', 'figures', 'words']
