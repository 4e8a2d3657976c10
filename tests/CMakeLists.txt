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

wend_suites(tests/runtime USES player/support/files)
wend_layer(tests/editor/manuscript/proofreader USES editor/manuscript)
wend_suites(tests/editor/manuscript USES tests/editor/manuscript/proofreader editor/project)
wend_suites(tests/editor/cli USES player/support/files tests/editor/manuscript/proofreader)
add_dependencies(tests_editor_cli wend_programs)
wend_suites(tests/editor/document USES editor/document)
wend_layer(tests/support/window USES editor/app tests/support)
target_compile_options(wend_tests_support_window PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
wend_suites(tests/editor/app USES tests/support/window)
add_dependencies(tests_editor_app wend_programs)
wend_suites(tests/editor/panels USES tests/support/window)
wend_suites(tests/editor/panels/forms USES tests/support/window)
wend_suites(tests/editor/panels/write USES tests/support/window)
wend_suites(tests/editor/panels/manuscript USES tests/support/window tests/editor/manuscript/proofreader)
wend_suites(tests/manual USES tests/support/window)
add_dependencies(tests_manual wend_programs)
wend_layer(tests/fuzz USES editor/import)
if(WEND_SANITIZE MATCHES "fuzzer")
    wend_program(fuzzer tests/fuzz)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
wend_suites(tests/editor/app/safekeeping USES player/terminal tests/support/window tests/fuzz)
add_dependencies(tests_editor_app_safekeeping wend)
add_subdirectory(benchmarks)

wend_suites(tests/player USES tests/support/window player/desktop player/web/engine)
add_dependencies(tests_player wend_programs)

if(TARGET wend_web_kit)
    add_executable(native_engine "${CMAKE_CURRENT_LIST_DIR}/player/web/native_engine.cpp")
    target_link_libraries(native_engine PRIVATE wend_player_web_engine)
    find_program(WEND_NODE NAMES node nodejs REQUIRED)
    foreach(name browser parity)
        add_test(NAME web_${name}_test COMMAND "${WEND_NODE}" "${CMAKE_CURRENT_LIST_DIR}/player/web/${name}_test.js")
        set_tests_properties(web_${name}_test PROPERTIES
            TIMEOUT 600 SKIP_RETURN_CODE 77 ENVIRONMENT "WEND_BUILD=${PROJECT_BINARY_DIR}")
    endforeach()
endif()

wend_suites(tests/editor/panels/playtest USES tests/support/window)
add_dependencies(tests_editor_panels_playtest wend)

wend_layer(tests/benchmarks/playtest USES tests/benchmarks/editor tests/benchmarks/grid)
wend_program(playtest_benchmark tests/benchmarks/playtest)

wend_layer(tests/editor/import/trials USES editor/import)
wend_suites(tests/editor/import USES tests/editor/import/trials tests/support/window)
add_dependencies(tests_editor_import wend)

wend_layer(tests/benchmarks/importers USES tests/editor/import/trials)
wend_program(import_benchmark tests/benchmarks/importers)

wend_layer(tests/editor/analysis/oracle USES runtime)
wend_layer(tests/editor/analysis/houses USES runtime/base)
wend_suites(tests/editor/analysis USES tests/editor/analysis/oracle tests/editor/analysis/houses editor/analysis/prover editor/analysis/balance editor/analysis/replay player/support/files)
add_dependencies(tests_editor_analysis wend)
wend_suites(tests/editor/panels/proof USES tests/support/window)

add_executable(make_house "${PROJECT_SOURCE_DIR}/tests/benchmarks/prover/main.cpp")
target_link_libraries(make_house PRIVATE wend_tests_editor_analysis_houses)

add_subdirectory(embedding)

get_property(layers GLOBAL PROPERTY WEND_LAYERS)
list(JOIN layers "|" layers)
add_test(NAME layers COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DLAYERS=${layers}"
                             -P "${PROJECT_SOURCE_DIR}/cmake/CheckLayers.cmake")
