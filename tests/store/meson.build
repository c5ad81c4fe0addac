names = ['odd_files', 'outages', 'saving']
