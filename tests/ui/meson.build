names = ['monkey', 'play', 'terminal']
