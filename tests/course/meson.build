names = ['lesson_files', 'lessons', 'practice', 'pupils']
