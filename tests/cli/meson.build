names = ['answers', 'inputs']
