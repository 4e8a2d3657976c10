# Run by LinuxKit.cmake, with KIT, ROOT, PLUGINS, PORTAUDIO, PLAYER, TERMINAL, PATCHELF, COMPILER, NM and STRIP.
cmake_minimum_required(VERSION 3.22)

# These belong to the host: they must match its kernel, graphics drivers, display server, font set-up, bus or sound
# server. Only sound needs ALSA's, so a game starts without it.
set(host_libraries
    "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|stdc\\+\\+|gcc_s|asan|ubsan)\\.so" "^lib(GL|GLX|EGL|GLdispatch|drm|gbm)\\.so"
    "^lib(X11|X11-xcb|xcb|wayland-client|wayland-cursor)\\.so" "^lib(fontconfig|freetype|harfbuzz)\\.so"
    "^lib(dbus-1|asound)\\.so")

function(run)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(output "${output}" PARENT_SCOPE)
endfunction()

# An RPATH, unlike a RUNPATH, wins over LD_LIBRARY_PATH, so no other Qt can slip in. It also holds for every library
# that has no path of its own.
function(add_program source name)
    file(MAKE_DIRECTORY "${KIT}/bin")
    run("${STRIP}" -o "${KIT}/bin/${name}" "${source}")
    run("${PATCHELF}" --force-rpath --set-rpath "$ORIGIN/../lib" "${KIT}/bin/${name}")
endfunction()

function(add_library_file source destination)
    cmake_path(GET destination PARENT_PATH folder)
    file(MAKE_DIRECTORY "${KIT}/${folder}")
    file(COPY_FILE "${source}" "${KIT}/${destination}")
    run("${PATCHELF}" --remove-rpath "${KIT}/${destination}")
endfunction()

# The names that a library takes from others, each after a newline.
function(read_imports library)
    run("${NM}" --dynamic --undefined-only --portability "${library}")
    set(imports "\n${output}" PARENT_SCOPE)
endfunction()

# Has the kit's library `user` take the functions that start with `functions` from a stand-in, in which each gives 0,
# and no longer need the libraries that match `replaced`. The stand-in has a name of its own, so that no library of the
# host takes it for the real one.
function(stand_in name user replaced functions)
    set(user "${KIT}/lib/${user}")
    run("${PATCHELF}" --print-needed "${user}")
    string(REGEX MATCHALL "(${replaced})\\.so[.0-9]*" needed "${output}")
    if(NOT needed)
        return()
    endif()
    read_imports("${user}")
    string(REGEX MATCHALL "\n(${functions})[A-Za-z0-9_]*" symbols "${imports}")
    set(source "${KIT}.${name}.cpp")
    file(WRITE "${source}" "")
    foreach(symbol IN LISTS symbols)
        string(STRIP "${symbol}" symbol)
        set(definition "() { return 0; }")
        # Qt does the work itself once these report U_UNSUPPORTED_ERROR in their last argument.
        if(symbol MATCHES "^u_strTo")
            set(definition "(void*, int, void*, int, void*, int* status) { *status = 16; return 0; }")
        elseif(symbol MATCHES "^ucal_open_")
            set(definition "(void*, int, void*, int, int* status) { *status = 16; return 0; }")
        elseif(symbol MATCHES "^ucnv_open_")
            set(definition "(void*, int* status) { *status = 16; return 0; }")
        endif()
        file(APPEND "${source}" "extern \"C\" long ${symbol}${definition}\n")
    endforeach()
    run("${COMPILER}" -Os -s -shared -fPIC -o "${KIT}/lib/libwend-${name}.so" "${source}")
    file(REMOVE "${source}")
    list(TRANSFORM needed PREPEND "--remove-needed;")
    run("${PATCHELF}" ${needed} "${user}")
    run("${PATCHELF}" --add-needed "libwend-${name}.so" "${user}")
endfunction()

# Qt has ICU (36 MB) sort and change case by a language's rules, name time zones and read old encodings. The player
# asks for none of those. A Qt that takes more from ICU than these functions keeps it.
set(icu_functions "u_strTo|ucal_|ucnv_|UCNV_|ucol_|uenum_")
function(find_whether_icu_is_needed libraries)
    list(FILTER libraries INCLUDE REGEX "/libQt6Core\\.so")
    read_imports("${libraries}")
    string(REGEX REPLACE "\n(${icu_functions})[^\n]*" "" others "${imports}")
    string(REGEX MATCH "\n(u[a-z]*_[A-Za-z0-9]+_[0-9]+ |[^\n]*icu_[0-9])" other_use "${others}")
    set(needs_icu "${other_use}" PARENT_SCOPE)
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
    # The packages that are built from one source share its notice.
    foreach(package IN LISTS packages)
        run("${dpkg_query}" --show "--showformat=\${source:Package}\\n" ${package})
        string(REGEX MATCH "^[^\n]+" source "${output}")
        if(EXISTS "/usr/share/doc/${package}/copyright")
            file(COPY_FILE "/usr/share/doc/${package}/copyright" "${KIT}/licences/${source}.txt")
        endif()
    endforeach()
    execute_process(COMMAND "${dpkg_query}" --show "--showformat=\${Package} \${Version} from \${source:Package}\\n" ${packages}
                    OUTPUT_FILE "${KIT}/licences/packages.txt")
    foreach(licence LGPL-3 GPL-3 LGPL-2.1 LGPL-2 GPL-2 Apache-2.0)
        file(COPY_FILE "/usr/share/common-licenses/${licence}" "${KIT}/licences/${licence}.txt")
    endforeach()
endfunction()

function(add_libraries)
    file(GLOB plugins RELATIVE "${PLUGINS}"
         "${PLUGINS}/platforms/libqxcb.so" "${PLUGINS}/platforms/libqoffscreen.so"
         "${PLUGINS}/platforms/libqwayland-generic.so" "${PLUGINS}/wayland-shell-integration/libxdg-shell.so"
         "${PLUGINS}/wayland-decoration-client/*.so" "${PLUGINS}/platforminputcontexts/libcompose*.so"
         "${PLUGINS}/platforminputcontexts/libibus*.so")
    # Without one of these, a picture that `wend check` passes would not show.
    list(APPEND plugins imageformats/libqjpeg.so imageformats/libqgif.so imageformats/libqwebp.so)
    set(modules "${PORTAUDIO}")
    add_library_file("${PORTAUDIO}" lib/libportaudio.so.2)
    foreach(plugin IN LISTS plugins)
        add_library_file("${PLUGINS}/${plugin}" "plugins/${plugin}")
        list(APPEND modules "${PLUGINS}/${plugin}")
    endforeach()
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${PLAYER}" "${TERMINAL}" MODULES ${modules}
         RESOLVED_DEPENDENCIES_VAR libraries CONFLICTING_DEPENDENCIES_PREFIX ambiguous
         PRE_EXCLUDE_REGEXES ${host_libraries} "^libjack\\.so")
    foreach(name IN LISTS ambiguous_FILENAMES)
        list(GET ambiguous_${name} 0 first)
        list(APPEND libraries "${first}")
    endforeach()
    find_whether_icu_is_needed("${libraries}")
    if(NOT needs_icu)
        list(FILTER libraries EXCLUDE REGEX "/libicu[^/]*$")
    endif()
    foreach(library IN LISTS libraries)
        cmake_path(GET library FILENAME name)
        add_library_file("${library}" "lib/${name}")
    endforeach()
    if(NOT needs_icu)
        stand_in(no-icu libQt6Core.so.6 "libicu[a-z0-9]+" "${icu_functions}")
    endif()
    # PortAudio is then told that there is no JACK server, and plays through ALSA.
    stand_in(no-jack libportaudio.so.2 libjack jack_)
    add_licences("${libraries};${modules}")
endfunction()

# Gathering the libraries takes seconds, so it is done again only when Qt, this script or what the player needs has
# changed.
file(TIMESTAMP "${PLUGINS}/platforms/libqxcb.so" qt_time)
file(SHA1 "${CMAKE_CURRENT_LIST_FILE}" script_hash)
run("${PATCHELF}" --print-needed "${PLAYER}")
set(wanted "${qt_time} ${script_hash} ${output}")
set(stamp "${KIT}.stamp")
if(EXISTS "${stamp}" AND EXISTS "${KIT}/lib")
    file(READ "${stamp}" gathered)
endif()
if(NOT gathered STREQUAL wanted)
    file(REMOVE_RECURSE "${KIT}" "${stamp}")
    add_libraries()
    file(WRITE "${stamp}" "${wanted}")
endif()

add_program("${PLAYER}" wend-player)
add_program("${TERMINAL}" wend-terminal)
file(WRITE "${KIT}/bin/qt.conf" "[Paths]\nPrefix = ..\nPlugins = plugins\n")
file(COPY_FILE "${ROOT}/packaging/linux/NOTICE.txt" "${KIT}/NOTICE.txt")
file(COPY_FILE "${ROOT}/packaging/linux/play" "${KIT}/play")
