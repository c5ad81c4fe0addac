names = ['answers']
