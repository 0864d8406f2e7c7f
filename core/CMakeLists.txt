find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
find_package(BZip2 REQUIRED)
find_package(LibLZMA REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_library(XXHASH_LIBRARY xxhash REQUIRED)
find_path(DIVSUFSORT_INCLUDE_DIR divsufsort.h HINTS ${DIVSUFSORT_PREFIX}/include REQUIRED)
find_library(DIVSUFSORT_LIBRARY divsufsort HINTS ${DIVSUFSORT_PREFIX}/lib REQUIRED)
find_library(DIVSUFSORT64_LIBRARY divsufsort64 HINTS ${DIVSUFSORT_PREFIX}/lib REQUIRED)

add_library(suffixscope-core STATIC)
add_library(SuffixScope::core ALIAS suffixscope-core)
suffixscope_add_folders(suffixscope-core
    base io job sorters external lcp verify diagnose query index input trace pipeline)
target_compile_features(suffixscope-core PUBLIC cxx_std_23)
target_compile_definitions(suffixscope-core PUBLIC SUFFIXSCOPE_VERSION="${PROJECT_VERSION}")
target_include_directories(suffixscope-core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_include_directories(suffixscope-core SYSTEM PRIVATE
    ${DIVSUFSORT_INCLUDE_DIR} ${XXHASH_INCLUDE_DIR})
target_link_libraries(suffixscope-core
    PUBLIC Threads::Threads fmt::fmt
    PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
        ${XXHASH_LIBRARY} ${DIVSUFSORT_LIBRARY} ${DIVSUFSORT64_LIBRARY}
        ZLIB::ZLIB BZip2::BZip2 LibLZMA::LibLZMA ${ZSTD_LIBRARY})
