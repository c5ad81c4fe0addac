names = ['row', 'splitting', 'stage', 'board', 'keys', 'monkey', 'on_show', 'piles', 'play', 'terminal']
