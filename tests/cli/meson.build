names = ['answers', 'commands', 'completion', 'hand_in', 'inputs', 'many_cases', 'report']
