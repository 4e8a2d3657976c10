add_compile_definitions(WEND_SOURCE_DIR="${PROJECT_SOURCE_DIR}" WEND_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

# wend_suites(FOLDER USES FOLDER...): one program for a folder, and one test for each NAME_test.cpp in it.
function(wend_suites folder)
    wend_layer(${folder} OBJECT ${ARGN} tests/support)
    string(REPLACE "/" "_" program "${folder}")
    wend_program(${program} ${folder})
    # Test code gains nothing from the optimiser, which would double its time to compile.
    target_compile_options(wend_${program} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
    file(GLOB suites CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*_test.cpp")
    foreach(suite IN LISTS suites)
        cmake_path(GET suite STEM name)
        add_test(NAME ${name} COMMAND ${program} ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "QT_QPA_PLATFORM=offscreen")
    endforeach()
endfunction()

wend_layer(tests/support LINKS Qt6::Test)

wend_suites(tests/runtime USES player/files)
wend_suites(tests/cli USES player/files)
add_dependencies(tests_cli wend)
wend_layer(tests/window USES editor/shell tests/support)
target_compile_options(wend_tests_window PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
wend_suites(tests/editor USES tests/window)
add_dependencies(tests_editor wend_programs)
wend_suites(tests/authoring USES tests/window)
add_subdirectory(benchmarks)
foreach(part player playtest prover importers)
    include(${part}/suites.cmake OPTIONAL)
endforeach()
add_subdirectory(embedding)

get_property(layers GLOBAL PROPERTY WEND_LAYERS)
list(JOIN layers "|" layers)
add_test(NAME layers COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DLAYERS=${layers}"
                             -P "${PROJECT_SOURCE_DIR}/cmake/CheckLayers.cmake")
