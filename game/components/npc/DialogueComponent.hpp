#pragma once

#include <span>
#include <string>
#include <vector>

#include "entities/Component.hpp"
#include "entities/Events.hpp"

namespace anabasis {

using Lines = std::vector<std::string>;

namespace events {
/// The hero has come to talk. A listener may call DialogueComponent::say() before a word is shown.
inline constexpr Event<> talkStart{"talkStart"};
}  // namespace events

/// Speaks while its creature stands to talk. Each line stays long enough to be read, or until the
/// interact key skips it, and a talk that was broken off goes on where it stopped.
class DialogueComponent final : public Component {
 public:
  /// `outcries` are said in turn, each time the creature is hurt.
  DialogueComponent(Lines lines, Lines outcries)
      : Component{Phase::Attacks}, ownLines_(std::move(lines)), outcries_(std::move(outcries)) {}

  /// Switches to these lines, unless they are the current ones.
  void say(const Lines& lines);
  /// Like say(), but without a copy, so `lines` must outlive the component.
  void sayBorrowed(const Lines& lines);

  void create() override;
  void update(Phase phase) override;
  void describe(Appearance& appearance) const override;

 private:
  void beginTalk();
  void showLine(std::size_t index);
  bool isCryingOut() const;

  Lines ownLines_;
  std::span<const std::string> lines_{ownLines_};
  Lines outcries_;
  bool talking_ = false;
  std::size_t line_ = 0;
  Ticks lineShownAt_ = 0;
  std::size_t timesHurt_ = 0;
  Ticks hurtAt_ = longAgo;
};

}  // namespace anabasis
