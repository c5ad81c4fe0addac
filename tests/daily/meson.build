names = ['claims', 'days', 'riddles']
