anabasis_program(anabasis-bake-art anabasis_sheet_baker fmt::fmt PNG::PNG)
target_sources(anabasis-bake-art PRIVATE
               "${PROJECT_SOURCE_DIR}/game/platform/system/${ANABASIS_SYSTEM}/Subprocess.cpp"
               "${PROJECT_SOURCE_DIR}/game/presentation/art/Shelves.cpp"
               "${PROJECT_SOURCE_DIR}/game/presentation/art/WritePng.cpp")
