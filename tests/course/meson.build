names = ['lessons', 'practice', 'pupils']
