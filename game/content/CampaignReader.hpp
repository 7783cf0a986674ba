#pragma once

#include <string>
#include <vector>

#include "data/ContentFiles.hpp"

namespace anabasis {

/// The names of the campaign's levels, in order.
std::vector<std::string> readCampaign(const Value& file, const ContentFiles& files);

}  // namespace anabasis
