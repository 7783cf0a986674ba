anabasis_library(anabasis_timing anabasis_core fmt::fmt)
