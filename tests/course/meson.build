names = ['advice', 'lesson_files', 'lessons', 'practice', 'pupils', 'take_away']
