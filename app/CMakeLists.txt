
if(SUFFIXSCOPE_GUI)
    add_executable(suffixscope-gui)
    suffixscope_add_folders(suffixscope-gui gui)
    target_link_libraries(suffixscope-gui PRIVATE suffixscope-ui)
endif()
