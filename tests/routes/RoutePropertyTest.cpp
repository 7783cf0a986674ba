#include <cstdlib>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "Trip.hpp"

namespace anabasis {
namespace {

/// Rocks, platforms, ladders, pits, spikes, rivers, a lift, a cloud and scrolls, thrown together.
class Jumble {
 public:
  explicit Jumble(std::uint64_t seed) : random_(seed) {
    paint(0, 0, width, 2, '#');
    for (const char pit : {'.', '~'}) {
      paint(random_.between(5, width - 3), 0, random_.between(1, 8), 2, pit);
    }
    scatter(16, '#', 6, 4);
    scatter(7, '=', 5, 1);
    scatter(2, 'H', 1, 9);
    scatter(4, '^', 2, 1);
    paint(0, 2, 3, 3, '.');
    paint(1, 2, 1, 1, '@');
    place("cloud");
    place("lift",
          fmt::format(R"("with": {{"lift": {{"travel": [{}, 3]}}}})", random_.between(-3, 3)));
    for (int scroll = 0; scroll < 4; ++scroll) {
      place("scroll");
    }
  }

  Layout layout{.map = std::vector<std::string>(height, std::string(width, '.'))};

 private:
  static constexpr int width = 40;
  static constexpr int height = 18;

  char& cell(int x, int y) {
    return layout.map[static_cast<std::size_t>(height - 1 - y)][static_cast<std::size_t>(x)];
  }
  void paint(int left, int bottom, int wide, int high, char tile) {
    for (int y = bottom; y < std::min(bottom + high, height); ++y) {
      for (int x = left; x < std::min(left + wide, width); ++x) {
        cell(x, y) = tile;
      }
    }
  }
  void scatter(int count, char tile, int widest, int highest) {
    for (int done = 0; done < count; ++done) {
      const int x = random_.between(3, width - 1);
      const int y = random_.between(2, height - 4);
      const int wide = random_.between(1, widest);
      paint(x, y, wide, random_.between(1, highest), tile);
    }
  }
  void place(const char* kind, const std::string& more = {}) {
    while (true) {
      const int x = random_.between(5, width - 3);
      const int y = random_.between(2, height - 3);
      if (cell(x, y) == '.') {
        layout.spawns.push_back(
            spawn(kind, static_cast<float>(x) + 0.5F, static_cast<float>(y), more));
        return;
      }
    }
  }

  Random random_;
};

/// Sends the real hero to each goal that the survey reaches, and adds its findings to `seen`.
void visitAllInReach(std::uint64_t seed, std::map<LevelSurvey::Reach, int>& seen) {
  const Layout layout = Jumble{seed}.layout;
  const Level level = levelFrom(layout);
  for (const LevelSurvey::Goal& goal : surveyLevel(shippedContent(), level).goals) {
    ++seen[goal.reach];
    if (goal.reach == LevelSurvey::Reach::Never) {
      continue;
    }
    Trip trip{level, goal.reach == LevelSurvey::Reach::WithSandals};
    const bool arrived = trip.reaches(goal.id);

    EXPECT_TRUE(arrived && trip.mishaps == 0) << fmt::format(
        "seed {}, {}: {} mishaps, and he is at {}, {}\n{}\n{}", seed, goal.id.text(), trip.mishaps,
        trip.foot().x, trip.foot().y, fmt::join(layout.map, "\n"), fmt::join(layout.spawns, ",\n"));
  }
}

}  // namespace

TEST(Routes, WhatTheSurveySaysCanBeReachedTheRealHeroReachesUnhurt) {
  const char* asked = std::getenv("ANABASIS_ROUTE_MAPS");
  const std::uint64_t maps = asked != nullptr ? std::stoull(asked) : 30;
  std::map<LevelSurvey::Reach, int> seen;
  for (std::uint64_t seed = 0; seed < maps; ++seed) {
    visitAllInReach(seed, seen);
  }
  EXPECT_GT(seen[LevelSurvey::Reach::OnFoot], 40);
  EXPECT_GT(seen[LevelSurvey::Reach::WithSandals], 5);
}

TEST(Routes, TheRealHeroDashesUnderACornerToALift) {
  std::map<LevelSurvey::Reach, int> seen;
  visitAllInReach(179, seen);
  EXPECT_EQ(seen[LevelSurvey::Reach::Never], 0);
}

TEST(Routes, TheRealHeroRidesALiftPastAnOverhang) {
  std::map<LevelSurvey::Reach, int> seen;
  visitAllInReach(324, seen);
  EXPECT_EQ(seen[LevelSurvey::Reach::Never], 0);
}

}  // namespace anabasis
