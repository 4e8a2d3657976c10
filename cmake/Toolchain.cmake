set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
# A unity build compiles each folder as one file, so Qt's headers are read once a folder.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# -O3 takes half as long again to compile, and plays no faster.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

if(MSVC)
    add_compile_options(/W4 /we4062 /utf-8 /fp:precise $<$<BOOL:${WEND_WERROR}>:/WX>)
else()
    # Fused multiply-adds would round differently from one processor to the next, and so change recorded games.
    # A switch that lacks an effect or a function is an error in every build, since proofs rest on those switches.
    add_compile_options(-Wall -Wextra -Wpedantic -Werror=switch -Wno-missing-field-initializers -ffp-contract=off
                        $<$<BOOL:${WEND_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 14)
    # These misfire on std::string and std::variant in optimised builds.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(EMSCRIPTEN)
    add_compile_options(-fexceptions)
    add_link_options(-fexceptions)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_compile_options(-fno-semantic-interposition)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC keeps a value in a register that its own copy of an inline function leaves alone, though the linker may take
    # another file's copy, which does not.
    add_compile_options(-fno-ipa-ra)
endif()
if(WEND_SANITIZE)
    add_compile_options(-fsanitize=${WEND_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${WEND_SANITIZE})
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN)
    find_program(WEND_CCACHE ccache)
    if(WEND_CCACHE)
        # The base folder lets a clone in another place reuse the results.
        set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
            CCACHE_SLOPPINESS=pch_defines,time_macros "${WEND_CCACHE}")
    endif()
endif()
if(PROJECT_IS_TOP_LEVEL AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold WEND_HAS_MOLD)
    if(WEND_HAS_MOLD)
        add_link_options(-fuse-ld=mold)
    endif()
endif()
