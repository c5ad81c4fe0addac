names = ['contest', 'course', 'line', 'menus']
