wend_suites(tests/playtest USES tests/window)
add_dependencies(tests_playtest wend)

wend_layer(tests/benchmarks/playtest USES tests/benchmarks/editor tests/benchmarks/grid)
wend_program(playtest_benchmark tests/benchmarks/playtest)
