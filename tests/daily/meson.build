names = ['days', 'riddles']
