#pragma once

#include <string>
#include <vector>

#include "data/ContentFiles.hpp"

namespace anabasis {

/// The names of its levels, in order.
std::vector<std::string> readCampaign(const Value& file, const ContentFiles& files);

}  // namespace anabasis
