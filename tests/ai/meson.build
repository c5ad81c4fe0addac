names = ['opponents', 'strategy']
