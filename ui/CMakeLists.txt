file(GLOB resource_lists CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.qrc)

# An object library, so that the resources' initialisers reach every program that links it.
add_library(suffixscope-ui OBJECT ${resource_lists})
set_target_properties(suffixscope-ui PROPERTIES AUTOMOC ON AUTORCC ON)
suffixscope_add_folders(suffixscope-ui
    common workers charts start progress inspect findings learn shell)
# Nothing here is a hot loop, and full optimisation would double the time of a first build.
target_compile_options(suffixscope-ui PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(suffixscope-ui PUBLIC SuffixScope::core Qt6::Widgets Qt6::Svg)
