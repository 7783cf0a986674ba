#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "app/input/InputReader.hpp"
#include "presentation/ui/widgets/Canvas.hpp"
#include "presentation/ui/widgets/Menu.hpp"

namespace anabasis {

/// A menu that lies over a screen, and takes its input until it is closed.
class Page {
 public:
  virtual ~Page() = default;

  virtual void handle(const PlayerInput& input) = 0;
  virtual void draw(Canvas& canvas) const = 0;
  virtual const Menu& menu() const = 0;

  void close() { closed_ = true; }
  bool isClosed() const { return closed_; }

 private:
  bool closed_ = false;
};

/// Pages on top of each other. Only the top one is seen and heard.
class PageStack {
 public:
  /// A page may open another, or close itself, while it handles input.
  void open(std::unique_ptr<Page> page) { pages_.push_back(std::move(page)); }
  /// Null when there is none.
  Page* top() const { return pages_.empty() ? nullptr : pages_.back().get(); }
  std::size_t depth() const { return pages_.size(); }

  /// Returns whether there was a page to take it.
  bool handle(const PlayerInput& input) {
    Page* page = top();
    if (page != nullptr) {
      page->handle(input);
      std::erase_if(pages_, [](const auto& each) { return each->isClosed(); });
    }
    return page != nullptr;
  }

 private:
  std::vector<std::unique_ptr<Page>> pages_;
};

}  // namespace anabasis
