# The engine of the web player. cmake/WebKit.cmake builds this project with Emscripten, beside the native build.
cmake_minimum_required(VERSION 3.22)
project(WendEngine LANGUAGES CXX)

cmake_path(SET root NORMALIZE "${PROJECT_SOURCE_DIR}/../../../..")
include("${root}/cmake/Toolchain.cmake")
add_subdirectory("${root}" wend EXCLUDE_FROM_ALL)

file(GLOB sources CONFIGURE_DEPENDS "${root}/player/controller/*.cpp" "${root}/player/web/engine/*.cpp")
add_executable(engine exports.cpp ${sources})
target_link_libraries(engine PRIVATE wend::runtime)
target_link_options(engine PRIVATE --bind --no-entry -sMODULARIZE=1 -sEXPORT_NAME=createEngine -sENVIRONMENT=web
    -sALLOW_MEMORY_GROWTH=1 -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    # The page hands over the WebAssembly itself. Newer versions of Emscripten ignore that unless it is listed.
    -sINCOMING_MODULE_JS_API=wasmBinary)
set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${WEND_KIT}")
