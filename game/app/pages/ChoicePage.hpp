#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "app/pages/GameSound.hpp"
#include "app/pages/Page.hpp"

namespace anabasis {

struct Choice {
  std::string label;
  /// Without one, choosing it closes the page.
  std::function<void()> action;
  std::string about;
};

std::vector<std::string> labelsOf(const std::vector<Choice>& choices);

/// A list of things to do.
class ChoicePage final : public Page {
 public:
  struct Look {
    std::function<Menu(const std::vector<std::string>& labels)> layOut;
    /// `about` is the selected choice's.
    std::function<void(Canvas&, const Menu&, std::string_view about)> draw;
  };

  /// `sound` must outlive it.
  ChoicePage(GameSound& sound, std::vector<Choice> choices, Look look, std::size_t selected = 0);

  /// A question with its answers. Going back closes it.
  static std::unique_ptr<ChoicePage> question(GameSound& sound, const std::string& heading,
                                              const std::string& text, std::vector<Choice> answers);

  /// What going back does, in place of closing the page.
  void onBack(std::function<void()> action) { back_ = std::move(action); }
  /// What left (-1) and right (1) do. It returns whether anything moved.
  void onSideways(std::function<bool(int)> action) { sideways_ = std::move(action); }
  void select(std::size_t index) { sound_.play(menu_.select(index)); }

  void handle(const PlayerInput& input) override;
  void draw(Canvas& canvas) const override;
  const Menu& menu() const override { return menu_; }

 private:
  GameSound& sound_;
  std::vector<Choice> choices_;
  Look look_;
  Menu menu_;
  std::function<void()> back_;
  std::function<bool(int)> sideways_;
};

}  // namespace anabasis
