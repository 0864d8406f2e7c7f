find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

add_library(test-support OBJECT)
suffixscope_add_folders(test-support support)
target_link_libraries(test-support PUBLIC SuffixScope::core Qt6::Test)
target_compile_options(test-support PRIVATE $<$<CONFIG:Release>:-O0>)

# One program per folder, since each costs a link; one CTest test per *_test.cpp file in it.
function(suffixscope_add_test_folder folder)
    string(REPLACE "/" "-" name ${folder})
    add_executable(test-${name})
    suffixscope_add_folders(test-${name} ${folder})
    set_target_properties(test-${name} PROPERTIES
        AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_compile_options(test-${name} PRIVATE $<$<CONFIG:Release>:-O0>)
    target_link_libraries(test-${name} PRIVATE test-support ${ARGN})
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(file IN LISTS files)
        cmake_path(GET file STEM suite)
        add_test(NAME ${folder}/${suite} COMMAND test-${name} ${suite})
        set_tests_properties(${folder}/${suite} PROPERTIES
            ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 600)
    endforeach()
endfunction()

file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} core/* ui/*)
foreach(folder IN LISTS folders)
    if(folder MATCHES "^core/")
        suffixscope_add_test_folder(${folder})
    elseif(SUFFIXSCOPE_GUI)
        suffixscope_add_test_folder(${folder} suffixscope-ui)
    endif()
endforeach()

if(SUFFIXSCOPE_GUI)
    add_executable(suffixscope-window-bench)
    suffixscope_add_folders(suffixscope-window-bench window)
    target_compile_options(suffixscope-window-bench PRIVATE $<$<CONFIG:Release>:-O1>)
    target_link_libraries(suffixscope-window-bench PRIVATE suffixscope-ui Qt6::Test)
endif()

if(SUFFIXSCOPE_CLI)
    suffixscope_add_test_folder(cli)
    add_dependencies(test-cli suffixscope)
    target_compile_definitions(test-cli PRIVATE SUFFIXSCOPE_PROGRAM="$<TARGET_FILE:suffixscope>")

    add_executable(suffixscope-bench support/texts.cpp)
    suffixscope_add_folders(suffixscope-bench bench)
    add_dependencies(suffixscope-bench suffixscope)
    target_compile_options(suffixscope-bench PRIVATE $<$<CONFIG:Release>:-O1>)
    target_link_libraries(suffixscope-bench PRIVATE SuffixScope::core Qt6::Core)
endif()

add_test(NAME package/includes_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/includes_test.sh)
add_test(NAME package/example_test
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/example_test.sh ${PROJECT_BINARY_DIR}
        -G ${CMAKE_GENERATOR} -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
        "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}")
