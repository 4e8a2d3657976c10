wend_layer(tests/benchmarks/grid USES runtime/base)

# These ask the kernel for their peak memory.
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
endif()

add_executable(languages_benchmark languages/main.cpp)
target_link_libraries(languages_benchmark PRIVATE wend_editor_manuscript_translation)
