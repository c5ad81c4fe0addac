names = ['answers', 'commands', 'completion', 'hand_in', 'inputs', 'many_cases', 'report']

test('two_weeks', find_program('two_weeks'), suite: 'cli', env: test_environment, depends: nimsum, timeout: 120)
