targets = static_library('fuzz_targets', 'targets.c', 'checking_sink.c', 'layers.c', dependencies: test_dependencies)

seeds = executable('fuzz_seeds', 'replay.c', link_with: [targets, support], dependencies: test_dependencies)
test('fuzz/seeds', seeds, env: test_environment, timeout: 300)

# Only `./dev fuzz` configures this.
if '-fsanitize=fuzzer-no-link' in get_option('c_args')
  executable('fuzzer', 'libfuzzer.c', link_with: targets, link_args: '-fsanitize=fuzzer', dependencies: importers)
endif
