names = is_translated ? ['speaking', 'wrapping'] : []

foreach name, group : is_translated ? {'catalogues': 'words', 'replay': 'slow'} : {}
  test(name, find_program(name), suite: group, env: test_environment, depends: nimsum, timeout: 180)
endforeach
