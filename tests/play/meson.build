names = ['match']
