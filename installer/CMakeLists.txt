include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Debian wants manuals and changelogs compressed, with no time inside.
function(suffixscope_install_compressed source destination)
    cmake_path(GET source FILENAME name)
    configure_file(${source} ${name} @ONLY)
    execute_process(COMMAND gzip -9nf ${CMAKE_CURRENT_BINARY_DIR}/${name} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()

# The library.
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/SuffixScope)
set_target_properties(suffixscope-core PROPERTIES EXPORT_NAME core)
install(TARGETS suffixscope-core EXPORT SuffixScopeTargets COMPONENT library
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/suffixscope)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/suffixscope
    COMPONENT library FILES_MATCHING PATTERN *.h)
install(EXPORT SuffixScopeTargets NAMESPACE SuffixScope:: DESTINATION ${package_dir} COMPONENT library)
write_basic_package_version_file(SuffixScopeConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES SuffixScopeConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/SuffixScopeConfigVersion.cmake
    DESTINATION ${package_dir} COMPONENT library)

# The programs.
set(data_dir ${CMAKE_INSTALL_DATADIR})
if(SUFFIXSCOPE_CLI)
    install(TARGETS suffixscope)
    install(FILES linux/completion.bash DESTINATION ${data_dir}/bash-completion/completions
        RENAME suffixscope)
    suffixscope_install_compressed(linux/suffixscope.1 ${CMAKE_INSTALL_MANDIR}/man1)
endif()
if(SUFFIXSCOPE_GUI)
    install(TARGETS suffixscope-gui)
    install(FILES linux/suffixscope.desktop DESTINATION ${data_dir}/applications)
    install(FILES linux/org.suffixscope.suffixscope.metainfo.xml DESTINATION ${data_dir}/metainfo)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/suffixscope.svg
        DESTINATION ${data_dir}/icons/hicolor/scalable/apps)
    suffixscope_install_compressed(linux/suffixscope-gui.1 ${CMAKE_INSTALL_MANDIR}/man1)
endif()

# The manual.
set(doc_dir ${data_dir}/doc/suffixscope)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${doc_dir} RENAME copyright)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${doc_dir} OPTIONAL)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${doc_dir})
set(maintainer "The SuffixScope authors <maintainers@users.noreply.suffixscope.example>")
suffixscope_install_compressed(debian/changelog ${doc_dir})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME suffixscope)
set(CPACK_PACKAGE_CONTACT ${maintainer})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "suffix array builder and inspector for files of any size")
set(CPACK_PACKAGE_DESCRIPTION "\
SuffixScope builds the suffix and LCP arrays of a file inside a memory budget,
checks them, and lets you browse and search them. It explains why another
tool's array fails its check, and steps through the algorithms on your own
text.

This package holds the window, the command line and the C++ library.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(SUFFIXSCOPE_GUI)
    # Qt loads these at run time, so the linker does not know of them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6svg6, qt6-qpa-plugins, fonts-dejavu-core")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-inter)
endif()
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, libbz2-dev, libdivsufsort-dev, libfmt-dev, \
liblzma-dev, libxxhash-dev, libzstd-dev, zlib1g-dev")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
