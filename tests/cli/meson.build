names = ['answers', 'commands', 'completion', 'inputs']
