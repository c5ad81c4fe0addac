names = is_translated ? ['speaking', 'wrapping'] : []

foreach name : is_translated ? ['catalogues', 'replay'] : []
  suites = ['languages'] + (name in slow_tests ? ['slow'] : [])
  test(name, find_program(name), suite: suites, env: test_environment, depends: nimsum, timeout: 180)
endforeach
