wend_layer(tests/benchmarks/grid USES runtime/base)

if(UNIX)
    find_package(Threads REQUIRED)
    wend_layer(tests/benchmarks/play USES tests/benchmarks/grid runtime LINKS Threads::Threads)
    wend_program(play_benchmark tests/benchmarks/play)
endif()

wend_layer(tests/benchmarks/editor USES tests/support/window)
wend_program(editor_benchmark tests/benchmarks/editor)

wend_layer(tests/benchmarks/manuscript USES tests/benchmarks/editor tests/editor/manuscript/proofreader)
wend_program(manuscript_benchmark tests/benchmarks/manuscript)
