names = ['kills', 'odd_files', 'outages', 'players', 'progress_file', 'saving']
