# A project of a library user's: it builds the example in docs/library.md as it is written there.
# With SUFFIXSCOPE_GIT_URL it fetches SuffixScope; otherwise it finds the installed package.
cmake_minimum_required(VERSION 4.4)
project(Example LANGUAGES CXX)

if(SUFFIXSCOPE_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(SuffixScope GIT_REPOSITORY ${SUFFIXSCOPE_GIT_URL} GIT_TAG main)
    FetchContent_MakeAvailable(SuffixScope)
else()
    find_package(SuffixScope 0.1 REQUIRED)
endif()

file(READ ../../docs/library.md manual)
string(REGEX MATCH "```cpp\n([^`]*)```" example "${manual}")
file(WRITE ${PROJECT_BINARY_DIR}/example.cpp "${CMAKE_MATCH_1}")

add_executable(example ${PROJECT_BINARY_DIR}/example.cpp)
target_link_libraries(example PRIVATE SuffixScope::core)
