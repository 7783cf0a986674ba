anabasis_library(anabasis_ai anabasis_entities fmt::fmt)
