names = ['row', 'board', 'keys', 'monkey', 'on_show', 'piles', 'play', 'terminal']
