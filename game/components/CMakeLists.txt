anabasis_library(anabasis_components anabasis_ai fmt::fmt)
