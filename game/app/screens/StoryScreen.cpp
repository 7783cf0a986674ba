#include "app/screens/StoryScreen.hpp"

#include <algorithm>

namespace anabasis {

StoryScreen::StoryScreen(const Services& services, const Story::Chapter& chapter,
                         NextScreen afterwards)
    : Screen(services), story_(services.art, chapter), afterwards_(std::move(afterwards)) {
  // It hangs from the HUD's band, and here it would lie across the picture's frame.
  services.notices.hideSavedMark();
}

void StoryScreen::handle(const PlayerInput& input) {
  using enum MenuInput::Kind;
  if (pages().depth() == 1 && !input.menu && pauses(input)) {
    pages().top()->close();
  }
  if (pages().handle(input)) {
    return;
  }
  if (input.means(Choose) || input.means(More) || input.means(Click)) {
    turnTo(story_.current() + 1);
  } else if (input.means(Less) && story_.current() > 0) {
    turnTo(story_.current() - 1);
  } else if (input.means(Back) || pauses(input)) {
    pause();
  }
}

void StoryScreen::turnTo(std::size_t panel) {
  services().sound.play(Menu::Response::Moved);
  panel < story_.panelCount() ? story_.show(panel) : goTo(afterwards_);
}

void StoryScreen::pause() {
  const auto restart = [this] {
    pages().top()->close();
    story_.show(0);
  };
  pages().open(ChoicePage::question(services().sound, "Paused", "",
                                    {choiceOfGoing("Skip the story", afterwards_),
                                     {"Resume"},
                                     {"Restart the story", restart},
                                     choiceOfGoing("Title screen", {NextScreen::Kind::Title}),
                                     choiceOfQuitting()}));
  services().sound.play("pause");
}

void StoryScreen::update(std::chrono::nanoseconds elapsed) {
  const float seconds = std::chrono::duration<float>{elapsed}.count();
  services().sound.update(story_.music(), showsMenu(), seconds);
  constexpr float longestStep = 0.1F;
  story_.update(showsMenu() ? 0.0F : std::min(seconds, longestStep));
}

void StoryScreen::draw(sf::RenderTarget& target, Canvas& canvas) {
  story_.draw(target, canvas);
  if (const Page* top = page()) {
    top->draw(canvas);
    canvas.paint(target);
  }
}

}  // namespace anabasis
