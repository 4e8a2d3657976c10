cmake_minimum_required(VERSION 3.22)
project(Wend VERSION 0.1.0 LANGUAGES CXX)

option(WEND_QT "Build the programs, which need Qt. Without it only the runtime library is built." ${PROJECT_IS_TOP_LEVEL})
option(WEND_TESTS "Build the tests and benchmarks." ${WEND_QT})
option(WEND_WERROR "Treat the compiler's warnings as errors." OFF)
option(WEND_PRECOMPILE "Precompile Qt's headers, for quicker rebuilds." OFF)
set(WEND_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined.")

include(cmake/Toolchain.cmake)
include(cmake/Platform.cmake)
include(cmake/Layers.cmake)

add_subdirectory(runtime)

if(WEND_QT)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Concurrent Test)
    # The runtime has members called "slots".
    add_compile_definitions(QT_NO_KEYWORDS)
    add_subdirectory(player)
    add_subdirectory(editor)
endif()

if(WEND_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN)
    add_subdirectory(tests/transcripts)
    include(packaging/Install.cmake)
endif()
