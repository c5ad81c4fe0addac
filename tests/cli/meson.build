names = ['answers', 'commands', 'completion', 'inputs', 'many_cases']
