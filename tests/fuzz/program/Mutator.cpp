#include "Mutator.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <nlohmann/json.hpp>

#include "core/Random.hpp"

namespace anabasis {
namespace {

using Json = nlohmann::json;

std::vector<Json*> nodesOf(Json& root) {
  std::vector<Json*> nodes{&root};
  for (std::size_t next = 0; next < nodes.size(); ++next) {
    if (Json& node = *nodes[next]; node.is_structured()) {
      for (Json& child : node) {
        nodes.push_back(&child);
      }
    }
  }
  return nodes;
}

template <class List>
auto& anyOf(List& list, Random& random) {
  return list[random.next() % list.size()];
}

/// One of the same type from an earlier input, so that the parts of different files get to meet.
Json donorLike(const Json& node, Random& random) {
  static std::array<std::vector<Json>, 16> byType;
  std::vector<Json>& donors = byType.at(static_cast<std::size_t>(node.type()));
  (donors.size() < 2000 ? donors.emplace_back() : anyOf(donors, random)) = node;
  return anyOf(donors, random);
}

void mutate(Json& node, Random& random) {
  static constexpr std::array extremes{0.0,   -1.0,  1e-9,   0.001, 0.01, 0.05, 0.1,
                                       0.5,   1.0,   2.0,    5.0,   20.0, 50.0, 64.0,
                                       100.0, 999.0, 3600.0, 1e4,   1e6,  -1e6, 2147483647.0};
  if (node.is_number()) {
    node = random.chance(0.6F) ? anyOf(extremes, random)
                               : node.get<double>() * random.between(0.0F, 2.0F);
  } else if (node.is_boolean()) {
    node = !node.get<bool>();
  } else if (node.is_string() && !node.get_ref<std::string&>().empty() && random.chance(0.4F)) {
    constexpr std::string_view letters = "#=^~H.@sKEo*123-<>!09";
    anyOf(node.get_ref<std::string&>(), random) = anyOf(letters, random);
  } else if (node.is_structured() && !node.empty() && random.chance(0.3F)) {
    node.erase(std::next(node.begin(), random.between(0, static_cast<int>(node.size()) - 1)));
  } else if (node.is_structured() && random.chance(0.7F)) {
    if (const Json donor = donorLike(node, random); !donor.empty()) {
      const auto part =
          std::next(donor.begin(), random.between(0, static_cast<int>(donor.size()) - 1));
      (node.is_array() ? node.emplace_back() : node[part.key()]) = *part;
    }
  } else {
    node = donorLike(node, random);
  }
}

}  // namespace

std::string mutateJson(const std::string& text, unsigned seed) {
  const auto nesting = std::ranges::count(text, '[') + std::ranges::count(text, '{');
  Json root = Json::parse(text, nullptr, false, true);
  if (root.is_discarded() || nesting > 500) {
    return {};
  }
  Random random{seed};
  const std::vector<Json*> nodes = nodesOf(root);
  mutate(*anyOf(nodes, random), random);
  return root.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace anabasis
