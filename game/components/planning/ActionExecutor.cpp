#include "components/planning/ActionExecutor.hpp"

#include "ai/behavior/TreeRun.hpp"
#include "components/behavior/leaves/Leaf.hpp"
#include "components/combat/AttackComponent.hpp"
#include "components/navigation/NavigatorComponent.hpp"
#include "components/planning/BatteryComponent.hpp"

namespace anabasis {
namespace {

Vec2 heroFoot(const ExecutorContext& context) {
  return context.self.get<PerceptionComponent>().target()->position();
}

void standAndFaceHero(const ExecutorContext& context) {
  context.self.get<PhysicsMovementComponent>().standFacing(heroFoot(context));
}

class Approach final : public ActionExecutor {
 public:
  explicit Approach(std::vector<FactTest> until) : until_(std::move(until)) {}

  void act(const ExecutorContext& context) override {
    context.self.get<NavigatorComponent>().travelTo(heroFoot(context), Pace::Run);
  }
  State check(const ExecutorContext& context) override {
    return allHold(until_, context.facts) ? State::Succeeded : State::Running;
  }

 private:
  std::vector<FactTest> until_;
};

class Attack final : public ActionExecutor {
 public:
  Attack(const Name& event, bool discharges) : event_{event}, discharges_(discharges) {}

  void start(const ExecutorContext& /*context*/) override { woundUp_ = false; }
  void act(const ExecutorContext& context) override {
    standAndFaceHero(context);
    if (!woundUp_) {
      context.self.events().trigger(event_,
                                    {context.self.get<PerceptionComponent>().target()->id()});
    }
  }
  State check(const ExecutorContext& context) override {
    const auto& attacker = context.self.get<AttackerComponent>();
    const AttackComponent* attack = attacker.running();
    if (!woundUp_ && attack != nullptr && attack->phase() > AttackPhase::Claim) {
      woundUp_ = true;
      if (discharges_) {
        context.self.get<BatteryComponent>().discharge();
      }
    }
    if (!woundUp_ || attack != nullptr) {
      return State::Running;
    }
    return attacker.isStaggered() ? State::Failed : State::Succeeded;
  }

 private:
  Event<AttackRequest> event_;
  bool discharges_;
  bool woundUp_ = false;
};

class Load final : public ActionExecutor {
 public:
  explicit Load(Ticks duration) : duration_(duration) {}

  void start(const ExecutorContext& context) override {
    spent_ = 0;
    context.self.cue("recharge");
  }
  void act(const ExecutorContext& context) override {
    standAndFaceHero(context);
    if (++spent_ >= duration_) {
      context.self.get<BatteryComponent>().loadLaser();
    }
  }
  State check(const ExecutorContext& context) override {
    return context.self.get<BatteryComponent>().isLaserLoaded() ? State::Succeeded : State::Running;
  }
  void describe(Appearance& appearance) const override {
    appearance.offer(PoseRank::Action, "recharge", fractionOf(spent_, duration_));
  }

 private:
  Ticks duration_;
  Ticks spent_ = 0;
};

class Fetch final : public ActionExecutor {
 public:
  explicit Fetch(Supply type) : type_(type) {}

  void reserve(const ExecutorContext& context) override {
    context.sensor.finder(type_).claim(context.self);
  }
  void start(const ExecutorContext& context) override {
    taken_ = false;
    sought_ = idOfFind(context);
  }
  void act(const ExecutorContext& context) override {
    SupplyComponent* supply = context.sensor.finder(type_).found();
    if (supply == nullptr) {
      return;
    }
    auto& navigator = context.self.get<NavigatorComponent>();
    const bool arrived =
        navigator.travelTo(supply->entity().position()) == NavigatorComponent::Progress::Arrived;
    if (arrived || context.self.bounds().overlaps(supply->entity().bounds())) {
      supply->giveTo(context.self);
      taken_ = true;
    }
  }
  State check(const ExecutorContext& context) override {
    if (taken_) {
      return State::Succeeded;
    }
    return sought_ && idOfFind(context) == sought_ ? State::Running : State::Failed;
  }

 private:
  EntityId idOfFind(const ExecutorContext& context) const {
    const SupplyComponent* supply = context.sensor.finder(type_).found();
    return supply != nullptr ? supply->entity().id() : EntityId{};
  }

  Supply type_;
  EntityId sought_;
  bool taken_ = false;
};

class RunTree final : public ActionExecutor {
 public:
  explicit RunTree(std::shared_ptr<const BehaviorTree> tree) : tree_(std::move(tree)) {}

  void create(Entity& self) override { run_.emplace(*tree_, self); }
  void start(const ExecutorContext& context) override {
    state_ = State::Running;
    if (const std::optional<NodeIndex> blocker = run_->blockerOf(BehaviorTree::root)) {
      const auto* leaf = dynamic_cast<const leaves::Leaf*>(tree_->nodes[*blocker].action.get());
      const bool isDone = leaf != nullptr && leaf->whyCannotStart(context.self).cause ==
                                                 Rejection::Cause::AlreadyThere;
      state_ = isDone ? State::Succeeded : State::CouldNotStart;
    }
  }
  void act(const ExecutorContext& /*context*/) override {
    if (const NodeStatus status = state_ == State::Running ? run_->tick() : NodeStatus::Running;
        status != NodeStatus::Running) {
      state_ = status == NodeStatus::Success ? State::Succeeded : State::Failed;
    }
  }
  State check(const ExecutorContext& /*context*/) override { return state_; }
  void addTo(StateHash& hash) const override { run_->addTo(hash); }
  void stop(const ExecutorContext& /*context*/) override { run_->stop(); }

 private:
  std::shared_ptr<const BehaviorTree> tree_;
  std::optional<TreeRun> run_;
  State state_ = State::Running;
};

}  // namespace

ExecutorMaker approachExecutor(std::vector<FactTest> until) {
  return [until = std::move(until)] { return std::make_unique<Approach>(until); };
}

ExecutorMaker attackExecutor(const Name& event, bool discharges) {
  return [=] { return std::make_unique<Attack>(event, discharges); };
}

ExecutorMaker loadExecutor(Ticks duration) {
  return [=] { return std::make_unique<Load>(duration); };
}

ExecutorMaker fetchExecutor(Supply type) {
  return [=] { return std::make_unique<Fetch>(type); };
}

ExecutorMaker treeExecutor(std::shared_ptr<const BehaviorTree> tree) {
  return [tree = std::move(tree)] { return std::make_unique<RunTree>(tree); };
}

}  // namespace anabasis
