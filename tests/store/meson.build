names = ['saving']
