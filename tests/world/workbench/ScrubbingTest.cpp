#include <algorithm>
#include <functional>
#include <tuple>

#include <gmock/gmock.h>

#include "support/Printing.hpp"
#include "world/workbench/Desk.hpp"

namespace anabasis {

TEST(Workbench, UntouchedItIsTheRunItself) {
  Desk desk{"token-arena"};
  anabasis::Run plain{desk.content,
                      Recording{.level = "token-arena", .settings = {.respawns = true}}};

  desk.sweep(600);
  desk.bench.seek(600);
  desk.bench.takeOver();
  while (plain.ticks() < 600) {
    plain.tick(Desk::sweepAt(plain.ticks()));
  }

  EXPECT_FALSE(desk.bench.isExperiment());
  EXPECT_EQ(desk.run.simulation().hash(), plain.simulation().hash());
}

TEST(Workbench, ScrubbingBackAndPlayingOnReachesTheHashOfNeverHavingScrubbed) {
  Desk straight{"token-arena"};
  Desk scrubbed{"token-arena"};
  straight.sweep(300);
  const std::uint64_t early = straight.hash();
  straight.sweep(1200);

  scrubbed.sweep(900);
  scrubbed.bench.seek(300);
  EXPECT_EQ(scrubbed.hash(), early);
  scrubbed.idle(600);
  EXPECT_FALSE(scrubbed.bench.isReplaying());
  scrubbed.sweep(600);

  EXPECT_EQ(scrubbed.hash(), straight.hash());
  EXPECT_EQ(scrubbed.bench.tape().score, straight.bench.tape().score);
}

TEST(Workbench, ASeekSimulatesOnlyTheTicksFromHereOrFromTheLastSnapshot) {
  Desk desk{"token-arena"};
  desk.sweep(600);
  desk.bench.reload(desk.bench.loadedContent());
  desk.sweep(300);
  // The revision counts each restored snapshot and each simulated tick.
  const auto workToSeek = [&bench = desk.bench](Ticks tick) {
    const int before = bench.revision();
    bench.seek(tick);
    EXPECT_EQ(bench.now(), tick);
    return bench.revision() - before;
  };

  EXPECT_EQ(workToSeek(899), 1 + 299);
  EXPECT_EQ(workToSeek(200), 1 + 200);
  EXPECT_EQ(workToSeek(250), 50);
}

TEST(Workbench, OneThatJoinsARunLateKnowsAllThatOneFromTheStartDoes) {
  Desk early{"token-arena"};
  anabasis::Run run{early.content,
                    Recording{.level = "token-arena", .settings = {.respawns = true}}};
  InputScript played;
  while (run.ticks() < 1500) {
    played.hold(run.ticks(), Desk::sweepAt(run.ticks()));
    run.tick(played.at(run.ticks()));
  }
  early.sweep(1500);
  const auto historyOf = [](const Workbench& bench) {
    std::vector<std::tuple<Ticks, AIToken::State, Name, Name>> history;
    for (const auto& interval : bench.timeline().find("AIToken.Attack.Melee", 0)->spells) {
      history.emplace_back(interval.from, interval.state, interval.holder, interval.victim);
    }
    return history;
  };

  Workbench late{borrowContent(early.content, run.simulation().level()), run, played};

  EXPECT_FALSE(late.isExperiment());
  EXPECT_EQ(late.tape().inputs, early.bench.tape().inputs);
  ASSERT_GT(late.tape().score.attacksFaced, 5);
  EXPECT_EQ(late.tape().score, early.bench.tape().score);
  ASSERT_GT(historyOf(late).size(), 5U);
  EXPECT_EQ(historyOf(late), historyOf(early.bench));
  late.seek(700);
  early.bench.seek(700);
  EXPECT_EQ(late.simulation().hash(), early.hash());
}

TEST(Workbench, TakingOverForgetsTheRecordedFuture) {
  Desk desk;
  desk.sweep(200);
  desk.bench.seek(10);
  const float start = desk.entity("hero").position().x;

  desk.bench.takeOver();
  for (int tick = 0; tick < 20; ++tick) {
    desk.bench.tick({Button::Left});
  }

  EXPECT_EQ(desk.bench.length(), 30);
  EXPECT_LT(desk.entity("hero").position().x, start);
}

TEST(Workbench, ASpawnedCreatureFightsAndComesAgainWhenScrubbedOver) {
  Desk desk;
  desk.idle(100);
  ASSERT_EQ(desk.bench.spawn(desk.kind("cyclops"), {17.0F, 0.7F}), Name{"new-cyclops-1"});
  EXPECT_EQ(desk.entity("new-cyclops-1").position(), (Vec2{17.0F, 1.0F}));
  desk.idle(300);
  const std::uint64_t hash = desk.hash();
  const TokenTimeline::Lane* ranged = desk.bench.timeline().find("AIToken.Attack.Ranged", 0);
  ASSERT_NE(ranged, nullptr);
  EXPECT_THAT(ranged->spells, testing::Contains(testing::Field(&TokenTimeline::Interval::holder,
                                                               Name{"new-cyclops-1"})));

  desk.bench.seek(99);
  EXPECT_EQ(desk.bench.simulation().scene().findByLabel("new-cyclops-1"), nullptr);
  desk.bench.seek(400);

  EXPECT_EQ(desk.hash(), hash);
}

TEST(Workbench, NobodyIsSpawnedInsideTheRock) {
  Desk desk;

  EXPECT_EQ(desk.bench.spawn(desk.kind("skeleton"), {0.5F, 2.0F}), std::nullopt);
  EXPECT_EQ(desk.bench.spawn(desk.kind("skeleton"), {-40.0F, 2.0F}), std::nullopt);
  EXPECT_FALSE(desk.bench.isExperiment());
}

TEST(Workbench, TheTimelineShowsEachTheftOfTheLastThirtySecondsWithItsVictim) {
  Desk desk{"token-arena"};
  using Theft = std::pair<Ticks, Name>;
  std::vector<Theft> journalled;
  while (desk.bench.now() < 2 * TokenTimeline::window || journalled.empty()) {
    ASSERT_LT(desk.bench.now(), 36000);
    desk.sweep(1);
    for (const journal::Entry& entry : desk.bench.simulation().journal()) {
      const auto* token = std::get_if<journal::TokenChanged>(&entry);
      if (token != nullptr && token->change == "stolen") {
        journalled.emplace_back(desk.bench.now(), token->entity);
      }
    }
    std::erase_if(journalled, [&](const Theft& theft) {
      return theft.first <= desk.bench.now() - TokenTimeline::window;
    });
  }
  const Ticks end = desk.bench.now();
  desk.bench.seek(0);
  desk.bench.seek(end);

  std::vector<Theft> shown;
  for (const Name tag : {"AIToken.Attack.Melee", "AIToken.Attack.Ranged"}) {
    for (std::size_t index = 0; desk.bench.timeline().find(tag, index) != nullptr; ++index) {
      for (const auto& spell : desk.bench.timeline().find(tag, index)->recent(end)) {
        if (!spell.victim.empty() && spell.from > end - TokenTimeline::window) {
          shown.emplace_back(spell.from, spell.victim);
        }
      }
    }
  }
  EXPECT_THAT(shown, testing::UnorderedElementsAreArray(journalled));
}

TEST(Workbench, NoCheatReachesTheCampaignsSave) {
  const Content content{ContentFiles::shipped()};
  anabasis::Run run{content, campaignFrom({})};
  Workbench bench{content, run};
  const auto play = [&bench](Ticks ticks) {
    for (Ticks tick = 0; tick < ticks; ++tick) {
      bench.tick({Button::Right});
    }
  };
  play(60);
  const SavedGame honest = run.savedGame();
  const Vec2 overhead = run.simulation().scene().hero()->position() + Vec2{0.0F, 0.5F};
  const std::vector<std::function<void()>> cheats{
      [&] { bench.seek(10); }, [&] { bench.reload(bench.loadedContent()); },
      [&] { bench.replayWithChanges(); }, [&] { bench.protectHero(true); },
      [&] { bench.spawn(*content.definitions().at("skeleton"), overhead); }};

  for (const auto& cheat : cheats) {
    cheat();
    play(300);

    EXPECT_TRUE(bench.isExperiment());
    EXPECT_TRUE(run.savedGame() == honest);
    bench.returnToTheRun();
    EXPECT_EQ(&bench.simulation(), &run.simulation());
    EXPECT_EQ(bench.length(), 60);
  }
}

TEST(Workbench, ACampaignThatWentOnFromASaveIsScrubbedFromThere) {
  const Content content{ContentFiles::shipped()};
  SavedGame save{.level = content.campaign().front()};
  save.progress.belongings.gold = 77;
  for (const Spawn& spawn : content.loadLevel(save.level).spawns) {
    if (spawn.definition->identity.kind == "checkpoint") {
      save.checkpoint = spawn.label;
    } else if (spawn.definition->identity.kind == "skeleton") {
      save.progress.gone[save.level].insert(spawn.label);
    }
  }
  ASSERT_FALSE(save.checkpoint.empty());
  anabasis::Run run{content, campaignFrom(save)};
  Workbench bench{content, run};
  while (bench.now() < 200) {
    bench.tick(Desk::sweepAt(bench.now()));
  }

  InputScript played;
  for (Ticks tick = 0; tick < 200; ++tick) {
    played.hold(tick, Desk::sweepAt(tick));
  }
  Workbench late{bench.loadedContent(), run, played};

  for (Workbench* each : {&bench, &late}) {
    each->seek(0);
    each->seek(200);

    EXPECT_EQ(each->simulation().hash(), run.simulation().hash());
  }
}

}  // namespace anabasis
