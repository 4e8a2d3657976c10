wend_layer(tests/benchmarks/grid USES runtime/base)
wend_layer(tests/benchmarks/shapes/games USES runtime/base)

# These ask the kernel for their peak memory or processor time.
if(UNIX)
    find_package(Threads REQUIRED)
    wend_layer(tests/benchmarks/play USES tests/benchmarks/grid runtime LINKS Threads::Threads)
    wend_program(play_benchmark tests/benchmarks/play)

    wend_layer(tests/benchmarks/editor USES tests/support/window)
    wend_program(editor_benchmark tests/benchmarks/editor)

    wend_layer(tests/benchmarks/manuscript USES tests/benchmarks/editor tests/editor/manuscript/proofreader)
    wend_program(manuscript_benchmark tests/benchmarks/manuscript)

    wend_layer(tests/benchmarks/playtest USES tests/benchmarks/editor tests/benchmarks/grid)
    wend_program(playtest_benchmark tests/benchmarks/playtest)

    wend_layer(tests/benchmarks/shapes USES tests/benchmarks/editor tests/benchmarks/shapes/games player/desktop)
    wend_program(shapes_benchmark tests/benchmarks/shapes)

    wend_layer(tests/benchmarks/languages USES tests/benchmarks/editor)
    wend_program(languages_benchmark tests/benchmarks/languages)
endif()
