# The Windows kit is the player with all that it needs; exporting adds the game. Only a build for Windows can make it,
# and only a build on Linux can make the other two kits, so each build copies from the other what it finds there.
set(shared "${PROJECT_BINARY_DIR}/share/wend")
set(copy_kit -P "${PROJECT_SOURCE_DIR}/cmake/CopyKit.cmake")

if(NOT DEFINED WEND_LIBRARIES)
    add_custom_target(wend_windows_kit ALL
        COMMAND "${CMAKE_COMMAND}" "-DFROM=${PROJECT_SOURCE_DIR}/build-windows/share/wend/windows-kit"
                "-DTO=${shared}/windows-kit" ${copy_kit}
        COMMENT "Looking for the Windows player kit"
        VERBATIM)
    return()
endif()

set(WEND_LINUX_KITS "${PROJECT_SOURCE_DIR}/build/share/wend" CACHE PATH "The folder that holds linux-kit and web-kit.")
set(script "${PROJECT_SOURCE_DIR}/cmake/MakeWindowsKit.cmake")
file(GLOB notices CONFIGURE_DEPENDS "${WEND_LIBRARIES}/licences/*")
add_custom_command(
    OUTPUT "${shared}/windows-kit/wend-player.exe"
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DBIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" "-DSHARED=${shared}"
            "-DLIBRARIES=${WEND_LIBRARIES}" "-DCOMPILER=${CMAKE_CXX_COMPILER}" "-DOBJDUMP=${CMAKE_OBJDUMP}"
            "-DSTRIP=${CMAKE_STRIP}" -P "${script}"
    DEPENDS wend wend-editor wend-player "${script}" "${PROJECT_SOURCE_DIR}/packaging/windows/NOTICE.txt" ${notices}
    COMMENT "Gathering the Windows player kit, and what the programs need to run"
    VERBATIM)
add_custom_target(wend_windows_kit ALL
    COMMAND "${CMAKE_COMMAND}" "-DFROM=${WEND_LINUX_KITS}/linux-kit" "-DTO=${shared}/linux-kit" ${copy_kit}
    COMMAND "${CMAKE_COMMAND}" "-DFROM=${WEND_LINUX_KITS}/web-kit" "-DTO=${shared}/web-kit" ${copy_kit}
    DEPENDS "${shared}/windows-kit/wend-player.exe"
    COMMENT "Looking for the Linux and web player kits"
    VERBATIM)
