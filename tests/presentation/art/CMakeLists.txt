target_link_libraries(anabasis-presentation-tests PRIVATE anabasis_art)

# The baker is tested as the build uses it: as a program.
add_dependencies(anabasis-presentation-tests anabasis-bake-art)
target_compile_definitions(anabasis-presentation-tests PRIVATE
                           ANABASIS_BAKE_ART="$<TARGET_FILE:anabasis-bake-art>"
                           ANABASIS_RSVG_CONVERT="${RSVG_CONVERT}")
