include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(fmt)
find_dependency(ZLIB)
find_dependency(BZip2)
find_dependency(LibLZMA)

include(${CMAKE_CURRENT_LIST_DIR}/SuffixScopeTargets.cmake)
