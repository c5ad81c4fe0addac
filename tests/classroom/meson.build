names = ['hand_in', 'homework', 'report', 'sheets']

test('two_weeks', find_program('two_weeks'), suite: 'classroom', env: test_environment, depends: nimsum, timeout: 120)
trial_sources += 'classroom/sheets'
