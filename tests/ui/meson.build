names = ['board', 'keys', 'monkey', 'on_show', 'play', 'terminal']
