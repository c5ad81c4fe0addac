names = ['keys', 'monkey', 'play', 'terminal']
