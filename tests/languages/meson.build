names = is_translated ? ['speaking', 'wrapping'] : []

foreach name : is_translated ? ['catalogues', 'replay'] : []
  test(name, find_program(name), suite: 'languages', env: test_environment, depends: nimsum, timeout: 180)
endforeach
