# Run by LinuxKit.cmake, with KIT, ROOT, PLUGINS, PATCHELF, PLAYER and TERMINAL.
cmake_minimum_required(VERSION 3.22)

# These belong to the host: they must match its kernel, graphics drivers, display server or font set-up.
set(host_libraries
    "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|stdc\\+\\+|gcc_s|asan|ubsan)\\.so" "^lib(GL|GLX|EGL|GLdispatch|drm|gbm)\\.so"
    "^lib(X11|X11-xcb|xcb|wayland-client|wayland-cursor)\\.so" "^lib(fontconfig|freetype|harfbuzz)\\.so")

# An RPATH, unlike a RUNPATH, wins over LD_LIBRARY_PATH, so no other Qt can slip in.
function(add_binary source destination rpath)
    cmake_path(GET destination PARENT_PATH folder)
    file(MAKE_DIRECTORY "${KIT}/${folder}")
    file(COPY_FILE "${source}" "${KIT}/${destination}")
    execute_process(COMMAND "${PATCHELF}" --force-rpath --set-rpath "${rpath}" "${KIT}/${destination}"
                    COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(add_licences files)
    file(MAKE_DIRECTORY "${KIT}/licences")
    file(COPY_FILE "${ROOT}/LICENSE" "${KIT}/licences/wend.txt")
    find_program(dpkg_query dpkg-query)
    if(NOT dpkg_query)
        message(WARNING "Without dpkg the notices of Qt and its libraries cannot be found; add them to each bundle.")
        return()
    endif()
    set(patterns "/usr/include/nlohmann/json.hpp")
    foreach(file IN LISTS files)
        cmake_path(GET file FILENAME name)
        list(APPEND patterns "*/${name}")
    endforeach()
    execute_process(COMMAND "${dpkg_query}" --search ${patterns} OUTPUT_VARIABLE owners ERROR_QUIET)
    string(REGEX REPLACE ":[^\n]*\n" ";" packages "${owners}")
    list(REMOVE_DUPLICATES packages)
    list(REMOVE_ITEM packages "")
    foreach(package IN LISTS packages)
        if(EXISTS "/usr/share/doc/${package}/copyright")
            file(COPY_FILE "/usr/share/doc/${package}/copyright" "${KIT}/licences/${package}.txt")
        endif()
    endforeach()
    execute_process(COMMAND "${dpkg_query}" --show ${packages} OUTPUT_FILE "${KIT}/licences/packages.txt")
    foreach(licence LGPL-3 GPL-3 LGPL-2.1 GPL-2 Apache-2.0)
        file(COPY_FILE "/usr/share/common-licenses/${licence}" "${KIT}/licences/${licence}.txt")
    endforeach()
endfunction()

function(add_libraries)
    file(GLOB plugins RELATIVE "${PLUGINS}"
         "${PLUGINS}/platforms/libqxcb.so" "${PLUGINS}/platforms/libqoffscreen.so"
         "${PLUGINS}/platforms/libqwayland-generic.so" "${PLUGINS}/wayland-shell-integration/libxdg-shell.so"
         "${PLUGINS}/wayland-decoration-client/*.so" "${PLUGINS}/platforminputcontexts/libcompose*.so"
         "${PLUGINS}/platforminputcontexts/libibus*.so" "${PLUGINS}/imageformats/libqjpeg.so"
         "${PLUGINS}/imageformats/libqgif.so")
    set(modules "")
    foreach(plugin IN LISTS plugins)
        add_binary("${PLUGINS}/${plugin}" "plugins/${plugin}" "$ORIGIN/../../lib")
        list(APPEND modules "${PLUGINS}/${plugin}")
    endforeach()
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${PLAYER}" "${TERMINAL}" MODULES ${modules}
         RESOLVED_DEPENDENCIES_VAR libraries CONFLICTING_DEPENDENCIES_PREFIX ambiguous
         PRE_EXCLUDE_REGEXES ${host_libraries})
    foreach(name IN LISTS ambiguous_FILENAMES)
        list(GET ambiguous_${name} 0 first)
        list(APPEND libraries "${first}")
    endforeach()
    foreach(library IN LISTS libraries)
        cmake_path(GET library FILENAME name)
        add_binary("${library}" "lib/${name}" "$ORIGIN")
    endforeach()
    add_licences("${libraries};${modules}")
endfunction()

# Gathering the libraries takes seconds, so it is done again only when Qt, this script or what the player needs has
# changed.
file(TIMESTAMP "${PLUGINS}/platforms/libqxcb.so" qt_time)
file(SHA1 "${CMAKE_CURRENT_LIST_FILE}" script_hash)
execute_process(COMMAND "${PATCHELF}" --print-needed "${PLAYER}" OUTPUT_VARIABLE needed)
set(stamp "${KIT}.stamp")
if(EXISTS "${stamp}" AND EXISTS "${KIT}/lib")
    file(READ "${stamp}" gathered)
endif()
if(NOT gathered STREQUAL "${qt_time} ${script_hash} ${needed}")
    file(REMOVE_RECURSE "${KIT}")
    add_libraries()
    file(WRITE "${stamp}" "${qt_time} ${script_hash} ${needed}")
endif()

add_binary("${PLAYER}" bin/wend-player "$ORIGIN/../lib")
add_binary("${TERMINAL}" bin/wend-terminal "$ORIGIN/../lib")
file(WRITE "${KIT}/bin/qt.conf" "[Paths]\nPrefix = ..\nPlugins = plugins\n")
file(COPY_FILE "${ROOT}/packaging/linux/NOTICE.txt" "${KIT}/NOTICE.txt")
file(COPY_FILE "${ROOT}/packaging/linux/play" "${KIT}/play")
