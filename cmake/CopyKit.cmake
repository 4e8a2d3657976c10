# Makes the folder TO a copy of FROM, if that exists. It runs in every build, and copies only the files that changed.
cmake_minimum_required(VERSION 3.22)

if(IS_DIRECTORY "${FROM}")
    file(GLOB_RECURSE wanted RELATIVE "${FROM}" "${FROM}/*")
    file(GLOB_RECURSE present RELATIVE "${TO}" "${TO}/*")
    if(NOT wanted STREQUAL present)
        file(REMOVE_RECURSE "${TO}")
    endif()
    file(COPY "${FROM}/" DESTINATION "${TO}")
endif()
