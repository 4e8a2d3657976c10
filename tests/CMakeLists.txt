# Qt Test would stop one test function after 300 s, sooner than CTest stops the suite.
set(environment QT_QPA_PLATFORM=offscreen QTEST_FUNCTION_TIMEOUT=600000)
if(CMAKE_CROSSCOMPILING)
    # Wine shows the host's files as this drive. Off the screen, Qt for Windows knows no fonts but those of one folder.
    set(drive Z:)
    list(APPEND environment "WINEPATH=Z:${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" QT_FORCE_STDERR_LOGGING=1
         "QT_PLUGIN_PATH=Z:${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/plugins" "QT_QPA_FONTDIR=Z:${PROJECT_BINARY_DIR}/share/wend/fonts")
    # Wine drops the host's QT_ variables, and hands on those that start with WINEQT_ in their place.
    list(TRANSFORM environment REPLACE "^QT_" WINEQT_)
    set(CMAKE_CROSSCOMPILING_EMULATOR "${CMAKE_CURRENT_LIST_DIR}/support/logged-wine")
endif()
add_compile_definitions(WEND_SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}" WEND_BIN_DIR="${drive}${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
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
        set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "${environment}")
    endforeach()
endfunction()

wend_layer(tests/support LINKS Qt6::Test)

wend_layer(tests/support/translator USES runtime)
wend_suites(tests/runtime USES player/support/files tests/support/translator)
wend_layer(tests/editor/manuscript/proofreader USES editor/manuscript)
wend_suites(tests/editor/manuscript USES tests/editor/manuscript/proofreader editor/manuscript/translation)
wend_suites(tests/editor/cli USES player/support/files tests/editor/manuscript/proofreader)
add_dependencies(tests_editor_cli wend_programs)
wend_suites(tests/editor/export USES editor/export)
add_dependencies(tests_editor_export wend_programs)
wend_suites(tests/editor/document USES editor/document)
# Optimised, or the benchmarks would link its copies of std::string's functions in place of the editor's.
wend_layer(tests/support/window USES editor/app tests/support)
wend_suites(tests/editor/app USES tests/support/window)
add_dependencies(tests_editor_app wend_programs)
wend_suites(tests/editor/app/layout USES tests/support/window)
wend_suites(tests/editor/panels USES tests/support/window)
wend_suites(tests/editor/widgets/forms USES tests/support/window)
wend_suites(tests/editor/panels/export USES tests/support/window)
add_dependencies(tests_editor_panels_export wend-typesetter)
if(TARGET wend_web_kit)
    add_dependencies(tests_editor_panels_export wend_web_kit)
endif()
wend_suites(tests/editor/panels/write USES tests/support/window)
wend_suites(tests/editor/panels/manuscript USES tests/support/window tests/editor/manuscript/proofreader)
add_dependencies(tests_editor_panels_manuscript wend-typesetter)
wend_suites(tests/manual USES tests/support/window)
add_dependencies(tests_manual wend_programs)
wend_layer(tests/fuzz USES editor/import editor/manuscript/translation editor/export/releases)
if(WEND_SANITIZE MATCHES "fuzzer")
    wend_program(fuzzer tests/fuzz)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
wend_suites(tests/editor/app/safekeeping USES player/terminal tests/support/window tests/fuzz)
add_dependencies(tests_editor_app_safekeeping wend)
# The macros of windows.h, such as "near", must not reach its neighbours.
set_source_files_properties(editor/app/safekeeping/disk_steps.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")
add_subdirectory(benchmarks)

wend_suites(tests/player USES tests/support/window player/desktop player/web/engine)
add_dependencies(tests_player wend_programs)

if(TARGET wend_web_kit)
    add_executable(native_engine "${CMAKE_CURRENT_LIST_DIR}/player/web/native_engine.cpp")
    target_link_libraries(native_engine PRIVATE wend_player_web_engine)
    find_program(WEND_NODE NAMES node nodejs REQUIRED)
    add_test(NAME web_parity_test COMMAND "${WEND_NODE}" "${CMAKE_CURRENT_LIST_DIR}/player/web/parity_test.js")
    set_tests_properties(web_parity_test PROPERTIES TIMEOUT 600 ENVIRONMENT "WEND_BUILD=${PROJECT_BINARY_DIR}")
    foreach(browser chromium firefox)
        add_test(NAME web_${browser}_test COMMAND "${WEND_NODE}" "${CMAKE_CURRENT_LIST_DIR}/player/web/browser_test.js")
        set_tests_properties(web_${browser}_test PROPERTIES
            TIMEOUT 900 SKIP_RETURN_CODE 77 ENVIRONMENT "WEND_BUILD=${PROJECT_BINARY_DIR};WEND_BROWSER=${browser}")
    endforeach()
endif()

wend_suites(tests/editor/panels/playtest USES tests/support/window)
add_dependencies(tests_editor_panels_playtest wend)

wend_suites(tests/editor/panels/shapes USES tests/support/window tests/benchmarks/shapes/games player/desktop)

wend_layer(tests/editor/import/trials USES editor/import)
wend_suites(tests/editor/import USES tests/editor/import/trials tests/support/window)
add_dependencies(tests_editor_import wend)

wend_layer(tests/benchmarks/importers USES tests/editor/import/trials)
wend_program(import_benchmark tests/benchmarks/importers)

wend_layer(tests/editor/analysis/oracle USES runtime)
wend_layer(tests/editor/analysis/houses USES runtime/model)
wend_suites(tests/editor/analysis USES tests/support/translator tests/editor/analysis/oracle tests/editor/analysis/houses editor/analysis/prover editor/analysis/balance editor/analysis/replay player/support/files)
add_dependencies(tests_editor_analysis wend)
wend_suites(tests/editor/analysis/proofs USES editor/analysis/proofs player/support/files)
add_dependencies(tests_editor_analysis_proofs wend_programs)
wend_suites(tests/editor/panels/proof USES tests/support/window)
add_dependencies(tests_editor_panels_proof wend_programs)

wend_suites(tests/editor/export/book USES editor/export/book editor/export tests/editor/analysis/oracle)
add_dependencies(tests_editor_export_book wend wend-typesetter)

add_executable(make_house "${PROJECT_SOURCE_DIR}/tests/benchmarks/prover/main.cpp")
target_link_libraries(make_house PRIVATE wend_tests_editor_analysis_houses)

add_subdirectory(embedding)

get_property(layers GLOBAL PROPERTY WEND_LAYERS)
list(JOIN layers "|" layers)
add_test(NAME layers COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DLAYERS=${layers}"
                             -P "${PROJECT_SOURCE_DIR}/cmake/CheckLayers.cmake")
