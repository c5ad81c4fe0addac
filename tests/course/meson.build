names = ['advice', 'lesson_files', 'lessons', 'practice', 'pupils', 'sheets', 'take_away']
