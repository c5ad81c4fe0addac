names = ['challenges', 'classroom', 'contest', 'course', 'line', 'long_work', 'menus']
