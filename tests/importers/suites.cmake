wend_layer(tests/importers/trials USES editor/importers)
wend_suites(tests/importers USES tests/importers/trials tests/window)
add_dependencies(tests_importers wend)

wend_layer(tests/benchmarks/importers USES tests/importers/trials)
wend_program(import_benchmark tests/benchmarks/importers)
