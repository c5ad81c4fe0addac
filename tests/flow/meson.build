names = ['course', 'line', 'menus']
