cmake_minimum_required(VERSION 4.4)
project(SuffixScope VERSION 0.1.0 LANGUAGES CXX
    DESCRIPTION "Builds, checks and explains suffix arrays of files of any size")

option(SUFFIXSCOPE_CLI "Build the command line" ${PROJECT_IS_TOP_LEVEL})
option(SUFFIXSCOPE_GUI "Build the window (needs Qt 6)" ${PROJECT_IS_TOP_LEVEL})
option(SUFFIXSCOPE_TESTS "Build the tests and the benchmark (needs Qt 6)" ${SUFFIXSCOPE_GUI})
option(SUFFIXSCOPE_FUZZ "Build the libFuzzer targets (use the fuzz preset)" OFF)
option(SUFFIXSCOPE_WERROR "Treat compiler warnings as errors" OFF)
option(SUFFIXSCOPE_UNITY "Compile each folder as one unit: a faster first build" ON)
set(DIVSUFSORT_PREFIX "" CACHE PATH "Where libdivsufsort is installed, if not in a usual place")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "SuffixScope needs GCC 16 or later, but ${CMAKE_CXX_COMPILER} is "
        "${CMAKE_CXX_COMPILER_VERSION}. Name a newer one in CXX, and use a new build folder.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # there are none, and the scan would turn unity builds off
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${SUFFIXSCOPE_WERROR}>:-Werror>)
if(SUFFIXSCOPE_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC takes the sources of a unity unit for headers, and so objects to their file-local types.
    add_compile_options(-Wno-subobject-linkage)
endif()

if(SUFFIXSCOPE_FUZZ)
    # Clang would take the system's older standard library.
    execute_process(COMMAND g++ -print-libgcc-file-name OUTPUT_VARIABLE libgcc
        COMMAND_ERROR_IS_FATAL ANY)
    cmake_path(GET libgcc PARENT_PATH gcc_folder)
    string(APPEND CMAKE_CXX_FLAGS " --gcc-install-dir=${gcc_folder}")
endif()

# Adds every source below the given folders to the target, each folder as one unity group.
function(suffixscope_add_folders target)
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ${SUFFIXSCOPE_UNITY} UNITY_BUILD_MODE GROUP)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

add_subdirectory(core)
if(SUFFIXSCOPE_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
if(SUFFIXSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(SUFFIXSCOPE_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(installer)
endif()
