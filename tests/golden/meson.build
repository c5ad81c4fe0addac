names = ['transcripts']

test('reach', find_program('reach'), suite: 'words')
