names = ['kills', 'odd_files', 'outages', 'players', 'progress_file', 'saving']

test('random_kills', find_program('random_kills'), suite: 'store', env: test_environment, depends: nimsum, timeout: 400)
