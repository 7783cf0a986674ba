#include "app/pages/ChoicePage.hpp"

#include "presentation/ui/pages/Pages.hpp"

namespace anabasis {

std::vector<std::string> labelsOf(const std::vector<Choice>& choices) {
  std::vector<std::string> labels;
  labels.reserve(choices.size());
  for (const Choice& choice : choices) {
    labels.push_back(choice.label);
  }
  return labels;
}

ChoicePage::ChoicePage(GameSound& sound, std::vector<Choice> choices, Look look,
                       std::size_t selected)
    : sound_(sound),
      choices_(std::move(choices)),
      look_(std::move(look)),
      menu_(look_.layOut(labelsOf(choices_))) {
  menu_.select(selected);
}

std::unique_ptr<ChoicePage> ChoicePage::question(GameSound& sound, const std::string& heading,
                                                 const std::string& text,
                                                 std::vector<Choice> answers) {
  const auto draw = [heading, text](Canvas& canvas, const Menu& menu, std::string_view /*about*/) {
    drawQuestionPage(canvas, menu, heading, text);
  };
  return std::make_unique<ChoicePage>(sound, std::move(answers), Look{questionMenu, draw});
}

void ChoicePage::handle(const PlayerInput& input) {
  const bool isRight = input.means(MenuInput::Kind::More);
  if (sideways_ && (isRight || input.means(MenuInput::Kind::Less)) && sideways_(isRight ? 1 : -1)) {
    sound_.play(Menu::Response::Moved);
  }
  if (!input.menu) {
    return;
  }
  const auto perform = [this](const std::function<void()>& action) { action ? action() : close(); };
  if (input.menu->kind == MenuInput::Kind::Back) {
    sound_.play(Menu::Response::Moved);
    perform(back_);
    return;
  }
  const Menu::Response response = menu_.handle(*input.menu);
  sound_.play(response);
  if (response == Menu::Response::Chosen) {
    perform(choices_[menu_.selected()].action);
  }
}

void ChoicePage::draw(Canvas& canvas) const {
  look_.draw(canvas, menu_, choices_[menu_.selected()].about);
}

}  // namespace anabasis
