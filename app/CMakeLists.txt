if(SUFFIXSCOPE_CLI)
    find_package(CLI11 2.1 REQUIRED)
    find_package(nlohmann_json REQUIRED)

    add_executable(suffixscope)
    suffixscope_add_folders(suffixscope cli)
    # Nothing here is a hot loop, and CLI11 is slow to optimise.
    target_compile_options(suffixscope PRIVATE $<$<CONFIG:Release>:-O1>)
    target_link_libraries(suffixscope PRIVATE
        SuffixScope::core CLI11::CLI11 nlohmann_json::nlohmann_json)
endif()

if(SUFFIXSCOPE_GUI)
    add_executable(suffixscope-gui)
    suffixscope_add_folders(suffixscope-gui gui)
    target_link_libraries(suffixscope-gui PRIVATE suffixscope-ui)
endif()
