names = ['lessons']
