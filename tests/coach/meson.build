names = ['truth']
