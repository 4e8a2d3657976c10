# Run by WindowsKit.cmake, with ROOT, BIN, SHARED, LIBRARIES, COMPILER, OBJDUMP and STRIP. It makes the kit, and puts
# beside the programs what Debian would install for them: libraries, fonts and a dictionary.
cmake_minimum_required(VERSION 3.22)

set(plugins platforms/qwindows.dll platforms/qoffscreen.dll imageformats/qgif.dll imageformats/qjpeg.dll
            imageformats/qwebp.dll)
# Source packages that only the editor uses, so that a game needs no notice of them.
set(editor_only "^(hunspell|libarchive|libxml2)\\.txt$")

function(copy_stripped source destination)
    cmake_path(GET destination PARENT_PATH folder)
    file(MAKE_DIRECTORY "${folder}")
    execute_process(COMMAND "${STRIP}" -o "${destination}" "${source}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# Copies into `folder` the DLLs that a file needs, at any depth. One that neither the cache nor MinGW has is Windows's.
# GET_RUNTIME_DEPENDENCIES would not do: before CMake 3.27 it looks for "qt6core.dll", in small letters.
function(add_needed file folder)
    execute_process(COMMAND "${OBJDUMP}" -p "${file}" COMMAND grep "DLL Name:" OUTPUT_VARIABLE imports
                    COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCHALL "[^ ]+\\.dll" names "${imports}")
    foreach(name IN LISTS names)
        set(source "${LIBRARIES}/bin/${name}")
        if(NOT EXISTS "${source}")
            execute_process(COMMAND "${COMPILER}" -print-file-name=${name} OUTPUT_VARIABLE source
                            OUTPUT_STRIP_TRAILING_WHITESPACE)
        endif()
        if(IS_ABSOLUTE "${source}" AND NOT EXISTS "${folder}/${name}")
            copy_stripped("${source}" "${folder}/${name}")
            add_needed("${folder}/${name}" "${folder}")
        endif()
    endforeach()
endfunction()

function(add_libraries folder programs)
    # Like the plugins, it is loaded by name, so nothing lists it.
    copy_stripped("${LIBRARIES}/bin/portaudio.dll" "${folder}/portaudio.dll")
    add_needed("${folder}/portaudio.dll" "${folder}")
    foreach(plugin IN LISTS plugins)
        copy_stripped("${LIBRARIES}/plugins/${plugin}" "${folder}/plugins/${plugin}")
        add_needed("${folder}/plugins/${plugin}" "${folder}")
    endforeach()
    foreach(program IN LISTS programs)
        add_needed("${folder}/${program}" "${folder}")
    endforeach()
    file(WRITE "${folder}/qt.conf" "[Paths]\nPrefix = .\nPlugins = plugins\n")
endfunction()

function(add_fonts folder)
    foreach(style Regular Italic Medium SemiBold Bold BoldItalic)
        file(COPY "/usr/share/fonts/opentype/inter/Inter-${style}.otf" DESTINATION "${folder}")
    endforeach()
    foreach(style Regular Italic Bold BoldItalic)
        file(COPY "/usr/share/fonts/truetype/noto/NotoSerif-${style}.ttf" DESTINATION "${folder}")
    endforeach()
endfunction()

# add_licences(FOLDER NOTICES [PACKAGE...]): those of the cache's libraries, and of what comes ready-made from Debian.
function(add_licences folder notices)
    file(MAKE_DIRECTORY "${folder}")
    file(COPY_FILE "${ROOT}/LICENSE" "${folder}/wend.txt")
    foreach(notice IN LISTS notices)
        file(COPY_FILE "${LIBRARIES}/licences/${notice}" "${folder}/${notice}")
    endforeach()
    foreach(package gcc-mingw-w64-base mingw-w64-common libz-mingw-w64 nlohmann-json3-dev fonts-inter fonts-noto-core ${ARGN})
        file(COPY_FILE "/usr/share/doc/${package}/copyright" "${folder}/${package}.txt")
    endforeach()
    foreach(licence LGPL-3 GPL-3 LGPL-2.1 GPL-2 Apache-2.0 MPL-1.1)
        file(COPY_FILE "/usr/share/common-licenses/${licence}" "${folder}/${licence}.txt")
    endforeach()
    file(COPY_FILE "${ROOT}/packaging/windows/NOTICE.txt" "${folder}/NOTICE.txt")
endfunction()

set(kit "${SHARED}/windows-kit")
file(GLOB notices RELATIVE "${LIBRARIES}/licences" "${LIBRARIES}/licences/*")
file(GLOB old_libraries "${BIN}/*.dll")
file(REMOVE_RECURSE ${old_libraries} "${BIN}/plugins" "${SHARED}/fonts" "${SHARED}/licences" "${kit}" "${kit}.new")

file(GLOB programs RELATIVE "${BIN}" "${BIN}/*.exe")
add_libraries("${BIN}" "${programs}")
# For the tests, which find their DLLs here too.
copy_stripped("${LIBRARIES}/bin/Qt6Test.dll" "${BIN}/Qt6Test.dll")
add_fonts("${SHARED}/fonts")
file(COPY /usr/share/hunspell/en_US.aff /usr/share/hunspell/en_US.dic DESTINATION "${SHARED}/dictionaries")
file(COPY /usr/share/hunspell/en_GB.aff /usr/share/hunspell/en_GB.dic DESTINATION "${SHARED}/dictionaries")
add_licences("${SHARED}/licences" "${notices}" hunspell-en-us hunspell-en-gb)

# Made under another name, so that half a kit is never taken for a whole one.
copy_stripped("${BIN}/wend-player.exe" "${kit}.new/wend-player.exe")
add_libraries("${kit}.new" wend-player.exe)
add_fonts("${kit}.new/resources/fonts")
list(FILTER notices EXCLUDE REGEX "${editor_only}")
add_licences("${kit}.new/licences" "${notices}")
file(RENAME "${kit}.new" "${kit}")
