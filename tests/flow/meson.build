names = ['classroom', 'contest', 'course', 'line', 'menus']
