anabasis_library(anabasis_synth anabasis_data)
target_include_directories(anabasis_synth PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/..")
# It runs in every build, and is several times slower unoptimised.
target_compile_options(anabasis_synth PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O2>)
target_link_libraries(anabasis_synth PRIVATE nlohmann_json::nlohmann_json vorbis::vorbis)
