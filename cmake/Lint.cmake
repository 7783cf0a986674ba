# clang-tidy spends most of its time on the library headers of each unit that it is given. So a unity
# build lists these few large units in compile_commands.json, in place of the targets' own. They
# are never built. A target that is in none of them is listed as usual.

function(anabasis_libraries_below folder result)
  get_directory_property(targets DIRECTORY "${folder}" BUILDSYSTEM_TARGETS)
  get_directory_property(subfolders DIRECTORY "${folder}" SUBDIRECTORIES)
  list(FILTER targets INCLUDE REGEX "^anabasis_")
  foreach(subfolder IN LISTS subfolders)
    anabasis_libraries_below("${subfolder}" more)
    list(APPEND targets ${more})
  endforeach()
  set(${result} ${targets} PARENT_SCOPE)
endfunction()

# anabasis_lint_unit(NAME target...)
function(anabasis_lint_unit name)
  add_library(${name} OBJECT EXCLUDE_FROM_ALL)
  set_target_properties(${name} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
  foreach(target IN LISTS ARGN)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    target_sources(${name} PRIVATE ${sources})
    target_include_directories(${name} PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
    target_compile_definitions(${name} PRIVATE $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
    set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  endforeach()
endfunction()

anabasis_libraries_below(game simulation)
anabasis_libraries_below(game/presentation presentation)
anabasis_libraries_below(game/app app)
# Xlib's macros must reach no other file.
list(REMOVE_ITEM simulation ${presentation} ${app} anabasis_display)
anabasis_lint_unit(lint-simulation ${simulation})
anabasis_lint_unit(lint-window ${presentation} ${app})
anabasis_lint_unit(lint-tests anabasis-tests anabasis_test_support)
anabasis_lint_unit(lint-window-tests anabasis-window-tests anabasis-presentation-tests)
