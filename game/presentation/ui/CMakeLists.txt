anabasis_library(anabasis_ui anabasis_art anabasis_world fmt::fmt)
