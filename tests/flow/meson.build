names = ['classroom', 'contest', 'course', 'line', 'long_work', 'menus']
