names = ['registry']
