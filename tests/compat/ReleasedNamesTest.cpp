#include <type_traits>

#include <gmock/gmock.h>

#include "app/input/KeyMap.hpp"
#include "app/pages/SettingsPage.hpp"
#include "app/screens/PlayScreen.hpp"
#include "compat/ReleasedPaths.hpp"
#include "components/attacks/ChargeComponent.hpp"
#include "components/behavior/leaves/Fighting.hpp"
#include "components/fixtures/CrumbleComponent.hpp"
#include "components/hero/HeroClimb.hpp"
#include "components/hero/HeroDash.hpp"
#include "components/hero/HeroMotor.hpp"
#include "components/navigation/NavigatorComponent.hpp"
#include "components/planning/PlannerComponent.hpp"
#include "components/tasks/CreatureTask.hpp"
#include "content/PlanReader.hpp"
#include "presentation/inspector/Theme.hpp"
#include "presentation/scenery/Scenery.hpp"
#include "presentation/world/Pen.hpp"
#include "support/Scenario.hpp"
#include "world/inspection/CreatureReport.hpp"
#include "world/inspection/TokenWording.hpp"
#include "world/inspection/Wording.hpp"
#include "world/workbench/Desk.hpp"
#include "world/workbench/TokenTimeline.hpp"
#include "world/workbench/Tuning.hpp"

namespace anabasis {
namespace {

template <class Old, class New>
constexpr bool same = std::is_same_v<Old, New>;

static_assert(same<Holdup, Rejection> && same<Stance, StandingPose> && same<Slab, KinematicBody>);
static_assert(same<Deed, ActionExecutor> && same<DeedContext, ExecutorContext> &&
              same<DeedMaker, ExecutorMaker>);
static_assert(same<Haunt, CachedDestination> && same<Draft, DefinitionBuilder> &&
              same<Flight::Side, Team>);
static_assert(same<NavigatorComponent::Journey, NavigatorComponent::Travel>);
static_assert(same<Edition, LoadedContent> && same<Opening, Snapshot> && same<Guest, DebugSpawn> &&
              same<Take, Sandbox>);
static_assert(same<TokenTimeline::Spell, TokenTimeline::Interval> &&
              same<tuning::Figure, tuning::TunedNumber>);
static_assert(same<routes::Course, routes::LevelModel> &&
              same<routes::Deck, routes::MovingPlatform>);
static_assert(same<routes::Sightings::SeenDeck, routes::FixtureTracker::SeenPlatform>);
static_assert(same<routes::Link, routes::MoveLink> && same<routes::Stage, routes::RouteLeg>);
static_assert(same<routes::Rehearsal, routes::ScriptPlanner> &&
              same<routes::Flight, routes::ScriptedLeap>);
static_assert(same<bot::Wayfinder, bot::Navigator> && same<bot::Openings, bot::AttackWindows>);
static_assert(same<Performer, ActorVisual> && same<Cast, ActorVisuals> &&
              same<Trappings, StatusIcons>);
static_assert(same<inspector::Chalk, inspector::DebugDraw> && same<Programme, TitleMenuData>);

static_assert(same<LevelShow, LevelPresenter> && same<InspectorDesk, InspectorUi>);
static_assert(same<SettingsDesk, SettingsContext> &&
              same<Opening::Standing, Snapshot::EntityState>);

/// Drawing needs a display, so these are only compiled and linked.
[[maybe_unused]] void drawAsReleased(Cast& cast, Scenery& scenery, Canvas& canvas,
                                     sf::RenderTarget& target, const Menu& menu,
                                     const Sprite& tondo, LevelShow& show, InspectorDesk& desk,
                                     PlayScreen& screen) {
  show.cut();
  desk.attend(screen, screen.show().view().actors.empty());
  cast.rehearse("hero");
  scenery.drawBehind(target, {}, 0.0F);
  drawResultsPage(canvas, menu, "", View{});
  drawTitlePage(canvas, tondo, menu, "");
}

/// Opens what AttackComponent offers to its heirs.
struct ReleasedAttack : AttackComponent {
  using AttackComponent::checkEligibility;
  using AttackComponent::checkToken;
};

/// The hero's part as a program could write it, with each component given its own figures.
void readHeroByHand(const Value& /*part*/, Draft& draft) {
  draft.add<PhysicsComponent>();
  draft.add<HeroControls>();
  draft.add<HeroDash>(DashSettings{.length = 6.0F});
  draft.add<HeroClimb>(3.0F);
  draft.add<HeroJump>(JumpSettings{.heldHeight = 2.0F});
  draft.add<HeroMotor>(MotorSettings{.speed = 5.0F});
  draft.definition.builders.emplace_back([](Entity& entity, const SpawnContext& context) {
    entity.add<InventoryComponent>(context.items, context.belongings);
    entity.add<AITokenSource>(context.tokenPools);
  });
}

}  // namespace

TEST(ReleasedNames, AHeroBuiltOfComponentsWithTheirOwnSettingsMovesByThem) {
  Vocabulary words = Vocabulary::standard();
  std::ranges::find(words.parts, "hero", &PartType::name)->read = readHeroByHand;
  const Content content{ContentFiles::shipped(), words};
  Scenario scenario{Layout{.spawns = {spawn("hero", 5)}, .content = &content}};
  const Entity& hero = scenario.hero();

  scenario.run(30, {Button::Dash});
  EXPECT_NEAR(hero.position().x, 11.0F, 0.02F);
  scenario.run(22, {Button::Jump, Button::Right});
  EXPECT_NEAR(hero.position().y, 3.0F, 0.05F);
  EXPECT_NEAR(hero.get<PhysicsComponent>().velocity().x, 5.0F, 0.01F);
}

TEST(ReleasedNames, TheHerosJumpAndClimbCanStillBeDrivenOneCallAtATime) {
  Scenario scenario{Layout{.map = {"#...#", "#.H.#", "#.H.#", "#.H.#", "#####"},
                           .spawns = {spawn("hero", 2.5F)}}};
  scenario.run(5, {Button::Up});
  auto& climb = scenario.hero().get<HeroClimb>();
  auto& jump = scenario.hero().get<HeroJump>();

  EXPECT_NEAR(climb.velocity().y, 6.0F, 0.01F);
  climb.letGo();
  EXPECT_FALSE(climb.isActive());
  scenario.hero().get<HeroControls>().feed({Button::Jump});
  jump.heedControls();
  EXPECT_GT(jump.advance(), 15.0F);
  jump.setSpeed(0.0F);
  EXPECT_LT(jump.advance(), 0.0F);
  EXPECT_FALSE(jump.isDropping());
  EXPECT_FALSE(inspection::creatureAt(scenario.simulation(), scenario.hero().centre()));
}

TEST(ReleasedNames, ACreatureGivesItsReasonsUnderTheOldNames) {
  using enum Holdup::Cause;
  Scenario scenario{
      Layout{.spawns = {spawn("hero", 5), spawn("minotaur", 50), spawn("talos", 55)}}};
  scenario.run(1);
  const Entity& minotaur = scenario.entity("minotaur");
  const auto& perception = minotaur.get<PerceptionComponent>();
  const AttackComponent& charge = minotaur.get<ChargeComponent>();
  const auto& task =
      dynamic_cast<const CreatureTask&>(*minotaur.get<AITaskComponent>().candidates().front().task);

  EXPECT_EQ(perception.checkRange(3).cause, OutOfRange);
  EXPECT_EQ(perception.checkSight().cause, None);
  EXPECT_EQ(perception.checkRangeAndSight(50).cause, None);
  EXPECT_EQ(perception.checkPlace(50).cause, OutsideFairZone);
  EXPECT_EQ(minotaur.get<ChargeComponent>().checkReadiness().cause, OutOfRange);
  EXPECT_EQ((charge.*&ReleasedAttack::checkEligibility)().cause, None);
  EXPECT_EQ((charge.*&ReleasedAttack::checkToken)().cause, TokenCondition);
  EXPECT_EQ(leaves::Attack({}, "charge").checkPlace(minotaur).cause, OutOfRange);
  EXPECT_EQ(task.holdup().cause, OutOfRange);
  EXPECT_THAT(inspection::wordHoldupOf(task, minotaur), testing::HasSubstr("out of range"));
  EXPECT_EQ(inspection::wordTokenHoldup(TokenCondition, minotaur, charge.spec().tag),
            inspection::wordTokenRejection(TokenCondition, minotaur, charge.spec().tag));
  EXPECT_EQ(TokenContext{.luck = 7}.chanceSeed, 7U);

  const auto& planner = scenario.entity("talos").get<PlannerComponent>();
  EXPECT_EQ(planner.checkPlan().cause, OutOfRange);
  EXPECT_EQ(inspection::spellGoal(planner.domain()),
            spell(planner.domain().goal.at(0), planner.domain()));
  EXPECT_EQ(FactSensor::facts().size(), planner.domain().facts.size());
  EXPECT_EQ(inspection::spellTime(72), "1.2 s");
  EXPECT_EQ(inspection::spellList({"a", "b"}), "a and b");
  for (const DeedMaker& make :
       {approachDeed({}), attackDeed("a", false), loadDeed(1), fetchDeed(Supply::Battery)}) {
    EXPECT_NE(make(), nullptr);
  }
  EXPECT_EQ(scenario.hero().get<InventoryComponent>().whyNoRoomFor("health_potion"), "");
  EXPECT_TRUE(CrumbleComponent(10, 20).runsIn(Phase::Hits));
}

TEST(ReleasedNames, TheTravellerAndTheJourneyGetTheHeroThere) {
  const Layout layout{.spawns = {spawn("hero", 5)}};
  Scenario byTraveller{layout};
  Scenario byJourney{layout};
  Traveller traveller{byTraveller.simulation().level()};
  routes::Journey journey{byJourney.simulation().level()};
  traveller.setHasSandals(true);
  const Vec2 goal{15.5F, 1.0F};

  for (int tick = 0; tick < 150; ++tick) {
    byTraveller.run(1, traveller.towards(byTraveller.simulation().view(), goal));
    journey.look(byJourney.simulation().view());
    byJourney.run(1, journey.stepTowards(goal));
  }

  EXPECT_NEAR(byTraveller.hero().position().x, goal.x, 0.1F);
  EXPECT_NEAR(byJourney.hero().position().x, goal.x, 0.1F);
  EXPECT_TRUE(traveller.canStop(byTraveller.simulation().view()) && journey.canStop());
  EXPECT_EQ(traveller.routeLength(byTraveller.simulation().view(), {5.5F, 1}),
            journey.lengthOfRoute({5.5F, 1}));
}

TEST(ReleasedNames, TheRoutesKnowALiftAsADeck) {
  Scenario scenario{
      Layout{.spawns = {spawn("hero", 5, 3.5F), spawn("lift", 5, 3), spawn("exit", 30)}}};
  const Level& level = scenario.simulation().level();
  const routes::Course course{level};
  routes::Sightings sightings{course};
  sightings.observe(scenario.simulation().view());
  routes::MoveGraph graph{course};
  routes::HeroModel model{
      .course = &graph.course(), .sightings = &sightings, .foot = course.start, .deck = 7};

  model.findDeck();
  EXPECT_EQ(model.deck, 0);
  EXPECT_EQ(model.trodden.front().deck, routes::none);
  EXPECT_TRUE(course.deck(0).isLift() && sightings.deck(0).inView);
  EXPECT_EQ(graph.spots()[graph.spots().onDeck(0)].deck, 0);
  EXPECT_EQ(routes::markerRoleOf(*level.spawns.back().definition), "exit");
  EXPECT_EQ(routes::axisOf({Button::Left}, Button::Left, Button::Right), -1.0F);
}

TEST(ReleasedNames, TheBotsLoreAndFootworkAnswerAsBefore) {
  Scenario scenario{Layout{.spawns = {spawn("hero", 10), spawn("ranged_skeleton", 16)}}};
  const Level& level = scenario.simulation().level();
  const Definition& hero = *level.spawns.front().definition;
  const bot::Bestiary bestiary{shippedContent(), level};
  bot::Senses senses{bestiary, level.map};
  const routes::Course course{level};
  const routes::Sightings sightings{course};
  bot::Footwork footwork{hero, course, sightings};
  scenario.runUntil(windupOf("arrow"));
  const View view = scenario.simulation().view();
  const ActorView& archer = *view.find(scenario.entity("ranged_skeleton").id());

  const bot::Lore& lore = bestiary.of(archer);
  const bot::AttackLore shot = lore.attackShowing(Warning::Shape::Shot);
  EXPECT_EQ(shot.speed, 14.0F);
  EXPECT_EQ(bot::loreOf(*lore.definition).role, bot::Role::Foe);
  EXPECT_EQ(bot::settingOf(*lore.definition, "sight", "view")->number(), 11.0F);
  EXPECT_EQ(bot::heroFigure(hero, "spear", "reach").number(), 2.0F);
  std::vector<bot::Threat> threats;
  bot::foresee(bot::Glimpse{archer, archer, lore}, level.map, threats);
  EXPECT_EQ(threats.size(), 1U);

  const bot::Situation& situation = senses.perceive(view);
  const bot::Stance end = bot::rehearse({.direction = -1, .steersFor = 20, .begins = situation.now},
                                        footwork.feel(situation), footwork, situation, 0,
                                        [](const bot::Stance&, Ticks) { return true; });
  EXPECT_NEAR(end.foot.x, 7.0F, 0.1F);
}

TEST(ReleasedNames, TheWorkbenchAnswersToItsOldWords) {
  Desk desk;
  desk.idle(30);
  const int cuts = desk.bench.cuts();

  Take take{middleOf(desk.bench.simulation(), desk.bench.edition(), {})};
  EXPECT_NE(take.admit({.label = "guest", .kind = "skeleton", .foot = {5, 1}}), nullptr);
  EXPECT_EQ(startOf(take.simulation(), take.edition()).edition, desk.bench.edition());
  EXPECT_TRUE(desk.live.createHeir("first", desk.kind("skeleton"), desk.bench));
  EXPECT_THAT(desk.live.news(), testing::HasSubstr("first"));
  EXPECT_GT(desk.bench.cuts(), cuts);
  desk.live.editor().createHeir("second", desk.kind("skeleton"));
  EXPECT_TRUE(desk.live.editor().isTheUsers("creatures/second.json"));
}

TEST(ReleasedNames, ATraceLineCanStillBeWrittenFromText) {
  EXPECT_EQ(trace::line(3, R"("mine")"), trace::startLine(3, "mine").finish());
}

TEST(ReleasedNames, TheColoursKeepTheirOldHomes) {
  EXPECT_EQ(inks::gold, ink::gold);
  EXPECT_EQ(inspector::tint::faded(0xFFFFFFFF, 0.0F), 0x00FFFFFFU);
}

TEST(KeyMap, AKeyThatSfmlDoesNotKnowDoesNothing) {
  EXPECT_EQ(buttonOf(Key::Unknown), std::nullopt);
}

TEST(KeyMap, FInteractsAndDoesNotThrowTheJavelin) {
  EXPECT_EQ(buttonOf(Key::F), Button::Interact);
  EXPECT_EQ(keyNames().at("interact"), "F");
}

TEST(KeyMap, SidewaysMovesThroughAPlainColumnOfChoices) {
  const auto meaningOf = [](Key key) -> std::optional<MenuInput::Kind> {
    sf::Event event{};
    event.type = sf::Event::KeyPressed;
    event.key.code = key;
    const std::optional<MenuInput> input = menuInputOf(event, {1280, 720});
    return input ? std::optional{input->kind} : std::nullopt;
  };

  EXPECT_EQ(meaningOf(Key::Left), MenuInput::Kind::Previous);
  EXPECT_EQ(meaningOf(Key::D), MenuInput::Kind::Next);
  EXPECT_EQ(meaningOf(Key::Enter), MenuInput::Kind::Choose);
  EXPECT_EQ(meaningOf(Key::Delete), std::nullopt);
}

}  // namespace anabasis
