# All that the build does differently for Windows and macOS. What the code does differently is in player/support/platform.

if(MINGW)
    # A folder that is compiled as one file has more sections than the usual object format holds.
    add_compile_options(-Wa,-mbig-obj)
    # The limits on nesting are set for a stack of the size that Linux gives. Threads take this size too.
    add_link_options(-Wl,--stack,8388608)
    # On such files GNU's linker and archiver take many times as long as LLVM's.
    find_program(WEND_LLD ld.lld)
    if(WEND_LLD)
        file(REAL_PATH "${WEND_LLD}" lld)
        cmake_path(GET lld PARENT_PATH lld_folder)
        # Debian's MinGW ignores -fuse-ld=lld, but links with whatever it finds under this name.
        set(linker_folder "${PROJECT_BINARY_DIR}/linker")
        file(CONFIGURE OUTPUT "${linker_folder}/collect2" CONTENT "#!/bin/sh\nexec '@WEND_LLD@' \"$@\"\n" @ONLY)
        file(CHMOD "${linker_folder}/collect2" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
        add_link_options("-B${linker_folder}" -fno-use-linker-plugin)
        find_program(WEND_LLVM_AR llvm-ar HINTS "${lld_folder}" REQUIRED)
        set(CMAKE_AR "${WEND_LLVM_AR}")
        # llvm-ar writes the index itself.
        set(CMAKE_CXX_ARCHIVE_FINISH "")
    endif()
endif()

# wend_dress_program(NAME [WINDOWS] [OPENS_PROJECTS] [DESCRIPTION TEXT]): gives it what the system expects of a program:
# its icon, its version, and a manifest. One with WINDOWS opens no console.
function(wend_dress_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WINDOWS;OPENS_PROJECTS" DESCRIPTION "")
    if(WIN32)
        set(folder "${PROJECT_SOURCE_DIR}/packaging/windows")
        configure_file("${folder}/program.rc.in" "${name}.rc" @ONLY)
        set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/${name}.rc" PROPERTIES
            OBJECT_DEPENDS "${folder}/wend.ico;${folder}/program.manifest")
        target_sources(${name} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${name}.rc")
        set_target_properties(${name} PROPERTIES WIN32_EXECUTABLE ${arg_WINDOWS})
        if(MINGW)
            target_sources(${name} PRIVATE "${PROJECT_SOURCE_DIR}/player/support/platform/windows/exit.cpp")
            target_link_options(${name} PRIVATE -Wl,--wrap=exit)
        endif()
    elseif(APPLE AND arg_OPENS_PROJECTS)
        set_target_properties(${name} PROPERTIES MACOSX_BUNDLE ON MACOSX_BUNDLE_BUNDLE_VERSION "${PROJECT_VERSION}"
            MACOSX_BUNDLE_INFO_PLIST "${PROJECT_SOURCE_DIR}/packaging/macos/Info.plist.in")
    endif()
endfunction()
