wend_layer(tests/prover/oracle USES editor/analysis/prover runtime)
wend_layer(tests/prover/houses USES runtime/base)
wend_suites(tests/prover USES tests/prover/oracle tests/prover/houses editor/analysis/balance player/files)
add_dependencies(tests_prover wend)
wend_suites(tests/prover/window USES tests/window)

add_executable(make_house "${PROJECT_SOURCE_DIR}/tests/benchmarks/prover/main.cpp")
target_link_libraries(make_house PRIVATE wend_tests_prover_houses)
