#pragma once

#include <memory>

#include "app/input/KeyLatch.hpp"
#include "app/input/ShopKeys.hpp"
#include "app/screens/LevelPresenter.hpp"
#include "app/screens/Playthrough.hpp"
#include "app/screens/StoryScreen.hpp"
#include "app/timing/TickPacer.hpp"
#include "world/save/BestScores.hpp"

namespace anabasis {

/// A level or the campaign: in play, paused, or showing a level's results. Its pages are in
/// PlayScreenPages.cpp and PlayScreenChallenge.cpp.
class PlayScreen final : public Screen {
 public:
  PlayScreen(const Services& services, NextScreen start);

  void handle(const PlayerInput& input) override;
  void update(std::chrono::nanoseconds elapsed) override;
  void draw(sf::RenderTarget& target, Canvas& canvas) override;
  bool coversStage() const override { return true; }
  bool isInPlay() const override { return !showsMenu() && !story_; }
  Rumble takeRumble() override;
  void leave() override;

  const Run& run() const { return playthrough_.run(); }
  const Playthrough& playthrough() const { return playthrough_; }
  const LevelPresenter& presenter() const { return *presenter_; }

  /// The panels between two levels, while they are shown. The later level waits behind them.
  const StoryScreen* story() const { return story_.get(); }

  // For the inspector, in PlayScreenBench.cpp.
  /// The first call in a level builds it: see Playthrough::bench().
  Workbench& bench() { return playthrough_.bench(); }
  /// The level's name or file.
  std::string levelSource() const;
  bool hasEnded() const { return isStopped(); }
  bool saves() const { return start_.saves; }
  /// While it is, a level's end and a lost focus open no page.
  void setInspected(bool isInspected) { isInspected_ = isInspected; }
  /// Call it after anything that may have replaced the workbench's simulation. True if it had.
  bool followBench();
  void step();
  void lookFrom(const std::optional<Vantage>& vantage) { presenter_->lookFrom(vantage); }
  void showLatestTick() { presenter_->advance(1.0F, 0.0F); }

  [[deprecated("use presenter")]] const LevelPresenter& show() const { return presenter(); }

 private:
  bool isStopped() const { return playthrough_.isOver() || playthrough_.isBetweenLevels(); }
  /// Whether the shop is open, and the next tick takes its input from the player.
  bool isShopping() const;
  bool isPlayedByHand() const;
  void play(std::chrono::nanoseconds elapsed);
  void tick();
  void enterNextLevel();
  void keepScore(int score);
  bool save() override;

  void pause();
  std::unique_ptr<ChoicePage> pausePageWithControls();
  std::unique_ptr<ChoicePage> pausePageWithMap();
  std::vector<Choice> pauseChoices();
  void showControls();
  void showResults();
  /// Called on the last tick, so that quitting before the results open loses no record.
  void finishStage(ChallengeRun attempt);
  void showChallengeResults(const ChallengeRun& attempt);
  void openResults(std::vector<Choice> choices, ChoicePage::Look look);
  /// Returns whether the time is the best.
  bool keepRecord(const ChallengeRun& attempt);
  void openStory();
  void handleStory(const PlayerInput& input);
  Choice choiceOfRestarting(std::string levelLabel);
  void addWaysOut(std::vector<Choice>& choices);

  NextScreen start_;
  Playthrough playthrough_;
  std::unique_ptr<LevelPresenter> presenter_;
  std::unique_ptr<StoryScreen> story_;
  TickPacer pacer_;
  KeyLatch keys_;
  ShopKeys shopKeys_;
  /// Read when a level first shows waves.
  std::optional<BestScores> bestScores_;
  /// An assisted run sets no best score, and its records are kept apart.
  bool wasAssisted_ = false;
  /// The challenge with this level counted in, once the level is finished.
  std::optional<ChallengeRun> finishedStage_;
  bool isBestTime_ = false;
  /// Set while the pause page is open: how many pages are open when it is on top.
  std::size_t pauseDepth_ = 0;
  std::chrono::nanoseconds sinceTheEnd_{0};
  bool isInspected_ = false;
  int revisionSeen_ = 0;
};

}  // namespace anabasis
