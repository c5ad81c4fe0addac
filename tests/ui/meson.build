names = ['row', 'splitting', 'stage', 'board', 'keys', 'monkey', 'on_show', 'piles', 'other_boards', 'play', 'terminal']
