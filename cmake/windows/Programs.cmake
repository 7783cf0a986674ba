# What every target needs on Windows.

enable_language(RC)

function(anabasis_configure_for_windows target)
  target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
  get_target_property(type ${target} TYPE)
  if(NOT type STREQUAL "EXECUTABLE")
    return()
  endif()
  target_sources(${target} PRIVATE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/manifest.rc")
  # The limits on how deeply a file may nest are made for the stack that Linux gives.
  set(stack 8388608)
  if(MSVC)
    target_link_options(${target} PRIVATE /STACK:${stack} /MANIFEST:NO /ENTRY:mainCRTStartup)
  else()
    target_link_options(${target} PRIVATE LINKER:--stack,${stack})
  endif()
endfunction()

# anabasis_windowed_program(NAME): it opens no console, and its file has our icon and version.
function(anabasis_windowed_program target)
  set_target_properties(${target} PROPERTIES WIN32_EXECUTABLE ON)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}")
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/version.rc.in" "${folder}/version.rc")
  target_sources(${target} PRIVATE "${folder}/version.rc")

  find_program(ICOTOOL icotool)
  if(NOT ICOTOOL)
    message(STATUS "icotool was not found: the window has its icon, but ${target}.exe has none")
    return()
  endif()
  set(drawing "${PROJECT_SOURCE_DIR}/assets/icon.svg")
  foreach(size 16 24 32 48 256)
    list(APPEND draw COMMAND "${RSVG_CONVERT}" -w ${size} -h ${size} -o ${size}.png "${drawing}")
  endforeach()
  add_custom_command(OUTPUT "${folder}/icon.ico" DEPENDS "${drawing}" VERBATIM ${draw}
    COMMAND "${ICOTOOL}" --create --output icon.ico 16.png 24.png 32.png 48.png --raw 256.png)
  file(CONFIGURE OUTPUT "${folder}/icon.rc" CONTENT "1 ICON \"${folder}/icon.ico\"\n")
  set_source_files_properties("${folder}/icon.rc" PROPERTIES OBJECT_DEPENDS "${folder}/icon.ico")
  target_sources(${target} PRIVATE "${folder}/icon.rc" "${folder}/icon.ico")
endfunction()
