# The web kit is the runtime as WebAssembly. It is made with Wend, so an author needs no compiler.
# That compiles the runtime a second time, so a debug build leaves it out unless it is asked for.
string(COMPARE NOTEQUAL "${CMAKE_BUILD_TYPE}" Debug is_optimised)
option(WEND_WEB "Build the engine of the web player, which needs Emscripten." ${is_optimised})
find_program(WEND_EMCMAKE emcmake)
if(NOT WEND_WEB OR NOT WEND_EMCMAKE)
    message(STATUS "Export for the web is left out: it needs Emscripten, and WEND_WEB on.")
    return()
endif()

# Debian's Emscripten finds its JavaScript modules only by this path.
set(with_modules "${CMAKE_COMMAND}" -E env NODE_PATH=/usr/share/nodejs "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}")
set(launcher "")
if(WEND_CCACHE)
    set(launcher "-DCMAKE_CXX_COMPILER_LAUNCHER=${WEND_CCACHE}")
endif()
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)

include(ExternalProject)
ExternalProject_Add(wend_web_kit
    SOURCE_DIR "${PROJECT_SOURCE_DIR}/player/web/engine/wasm"
    PREFIX "${PROJECT_BINARY_DIR}/wasm"
    BINARY_DIR "${PROJECT_BINARY_DIR}/wasm/build"
    CONFIGURE_COMMAND ${with_modules} "${WEND_EMCMAKE}" "${CMAKE_COMMAND}" -S <SOURCE_DIR> -G "${CMAKE_GENERATOR}"
        --log-level=WARNING -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_UNITY_BUILD=ON ${launcher}
        "-DWEND_WERROR=${WEND_WERROR}" "-DWEND_KIT=${PROJECT_BINARY_DIR}/share/wend/web-kit"
    BUILD_COMMAND ${with_modules} "${CMAKE_COMMAND}" --build . --parallel ${cores}
    BUILD_ALWAYS ON
    INSTALL_COMMAND "")
