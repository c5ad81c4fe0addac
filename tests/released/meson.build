names = ['seeds']
