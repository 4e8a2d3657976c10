# It needs no Qt, so that CI can build it for Windows without building Qt first.
add_executable(transcript main.cpp)
target_link_libraries(transcript PRIVATE wend::runtime)
set_target_properties(transcript PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
if(MINGW)
    target_link_options(transcript PRIVATE -static)
endif()
