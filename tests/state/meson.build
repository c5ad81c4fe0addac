names = ['edits', 'match']
