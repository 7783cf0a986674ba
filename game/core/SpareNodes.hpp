#pragma once

#include <utility>
#include <vector>

namespace anabasis {

/// Nodes for a std::set or a std::map, made ahead of time, so that adding a key allocates nothing
/// while they last.
template <class Container>
class SpareNodes {
 public:
  explicit SpareNodes(std::size_t count) {
    nodes_.reserve(count);
    for (Container scratch; nodes_.size() < count;) {
      nodes_.push_back(scratch.extract(scratch.emplace().first));
    }
  }

  /// Like emplace(), with a map's new value zeroed.
  auto add(Container& container, const typename Container::key_type& key) {
    if (const auto known = container.find(key); known != container.end()) {
      return std::pair{known, false};
    }
    if (nodes_.empty()) {
      *this = SpareNodes{1};
    }
    typename Container::node_type node = std::move(nodes_.back());
    nodes_.pop_back();
    if constexpr (requires { typename Container::mapped_type; }) {
      node.key() = key;
    } else {
      node.value() = key;
    }
    return std::pair{container.insert(std::move(node)).position, true};
  }

 private:
  std::vector<typename Container::node_type> nodes_;
};

}  // namespace anabasis
