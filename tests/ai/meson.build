names = ['fairness', 'opponents', 'strategy']
