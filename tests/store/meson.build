names = ['kills', 'odd_files', 'outages', 'progress_file', 'saving']
