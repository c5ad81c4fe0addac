names = ['board', 'keys', 'monkey', 'play', 'terminal']
