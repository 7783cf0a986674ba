#pragma once

#include <functional>
#include <vector>

#include "app/pages/ChoicePage.hpp"

namespace anabasis {

/// Any number of things to do, a page at a time. Left and right turn the page, as does moving off
/// its end or clicking an arrow. The last choice is the way back.
class PagedList final : public Page {
 public:
  using Drawing = std::function<void(Canvas&, const PagedList&)>;

  /// `sound` must outlive it.
  PagedList(GameSound& sound, std::vector<Choice> choices, Drawing drawing,
            std::size_t selected = 0);

  void handle(const PlayerInput& input) override;
  void draw(Canvas& canvas) const override { drawing_(canvas, *this); }
  const Menu& menu() const override { return menu_; }

  std::size_t pageShown() const { return page_; }
  const Choice& selectedChoice() const { return choices_[menu_.selected()]; }

 private:
  /// Selects a choice, and turns to its page.
  void show(std::size_t index);
  void turn(bool forwards);

  GameSound& sound_;
  std::vector<Choice> choices_;
  Drawing drawing_;
  std::size_t page_ = 0;
  Menu menu_;
};

}  // namespace anabasis
