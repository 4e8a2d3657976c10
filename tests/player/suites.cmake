wend_suites(tests/player USES tests/window player/desktop)
add_dependencies(tests_player wend_programs)

if(TARGET wend_web_kit)
    add_executable(native_engine "${CMAKE_CURRENT_LIST_DIR}/web/native_engine.cpp")
    target_link_libraries(native_engine PRIVATE wend_player_engine)
    find_program(WEND_NODE NAMES node nodejs REQUIRED)
    foreach(name browser parity)
        add_test(NAME web_${name}_test COMMAND "${WEND_NODE}" "${CMAKE_CURRENT_LIST_DIR}/web/${name}_test.js")
        set_tests_properties(web_${name}_test PROPERTIES
            TIMEOUT 600 SKIP_RETURN_CODE 77 ENVIRONMENT "WEND_BUILD=${PROJECT_BINARY_DIR}")
    endforeach()
endif()
