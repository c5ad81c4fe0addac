names = ['dealt_rows', 'fairness', 'lengths', 'opponents', 'strategy']
