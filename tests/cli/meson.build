names = ['answers', 'completion', 'inputs']
