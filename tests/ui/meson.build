names = ['row', 'splitting', 'board', 'keys', 'monkey', 'on_show', 'piles', 'play', 'terminal']
