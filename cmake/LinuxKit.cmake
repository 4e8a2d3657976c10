# The Linux kit is an exported bundle without its game. It is made with Wend, so exporting only has to copy it.
find_program(WEND_PATCHELF patchelf)
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR NOT WEND_PATCHELF)
    message(STATUS "Export for Linux is left out: it needs Linux and patchelf.")
    return()
endif()

set(plugin_folder "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}")
set(xcb_plugin "${plugin_folder}/platforms/libqxcb.so")

find_library(WEND_PORTAUDIO portaudio REQUIRED)

set(kit "${PROJECT_BINARY_DIR}/share/wend/linux-kit")
add_custom_command(
    OUTPUT "${kit}/play"
    COMMAND "${CMAKE_COMMAND}" "-DKIT=${kit}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DPLUGINS=${plugin_folder}"
            "-DPATCHELF=${WEND_PATCHELF}" "-DPLAYER=$<TARGET_FILE:wend-player>" "-DTERMINAL=$<TARGET_FILE:wend-terminal>"
            "-DPORTAUDIO=${WEND_PORTAUDIO}" "-DCOMPILER=${CMAKE_CXX_COMPILER}" "-DNM=${CMAKE_NM}" "-DSTRIP=${CMAKE_STRIP}"
            -P "${PROJECT_SOURCE_DIR}/cmake/MakeLinuxKit.cmake"
    DEPENDS wend-player wend-terminal "${xcb_plugin}" "${PROJECT_SOURCE_DIR}/cmake/MakeLinuxKit.cmake"
            "${PROJECT_SOURCE_DIR}/packaging/linux/play" "${PROJECT_SOURCE_DIR}/packaging/linux/NOTICE.txt"
    COMMENT "Gathering the Linux player kit"
    VERBATIM)
add_custom_target(wend_linux_kit ALL DEPENDS "${kit}/play")
