#include "app/screens/detail/FaultScreen.hpp"

namespace anabasis {

FaultScreen::FaultScreen(const Services& services) : Screen(services) {
  auto question = ChoicePage::question(
      services.sound, "A file is faulty", "Mend it, and then try again. Your saved game is safe.",
      {choiceOfGoing("Try again", {NextScreen::Kind::Title}), choiceOfQuitting()});
  question->onBack([this] { goTo({NextScreen::Kind::Title}); });
  pages().open(std::move(question));
}

void FaultScreen::update(std::chrono::nanoseconds elapsed) {
  services().sound.update({}, false, std::chrono::duration<float>{elapsed}.count());
}

void FaultScreen::draw(sf::RenderTarget& target, Canvas& canvas) {
  page()->draw(canvas);
  canvas.paint(target);
}

}  // namespace anabasis
