anabasis_library(anabasis_physics anabasis_core)
target_link_libraries(anabasis_physics PRIVATE box2d::box2d)

# Sines.cpp replaces functions of the C library, so it must not see their declarations, and it must
# be linked even though only Box2D calls it.
set_source_files_properties(Sines.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_options(anabasis_physics INTERFACE
                    $<$<OR:$<PLATFORM_ID:Linux>,$<BOOL:${MINGW}>>:LINKER:--undefined=sinf>
                    $<$<BOOL:${MINGW}>:LINKER:--wrap=sincosf>)
