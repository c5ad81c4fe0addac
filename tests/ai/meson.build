names = ['fairness', 'lengths', 'opponents', 'strategy']
