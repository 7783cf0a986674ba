#include "ai/tokens/TokenCondition.hpp"

#include <algorithm>
#include <numbers>

#include "core/StateHash.hpp"

namespace anabasis::conditions {
namespace {

template <class Test>
TokenConditionPtr from(Test test) {
  struct Condition final : TokenCondition {
    explicit Condition(Test given) : test(std::move(given)) {}
    bool holds(const TokenContext& context) const override { return test(context); }
    Test test;
  };
  return std::make_shared<Condition>(std::move(test));
}

Vec2 footOf(const Box& body) {
  return {body.centre().x, body.min.y};
}

}  // namespace

TokenConditionPtr allOf(std::vector<TokenConditionPtr> parts) {
  return from([parts = std::move(parts)](const TokenContext& context) {
    return std::ranges::all_of(parts, [&](const auto& part) { return part->holds(context); });
  });
}

TokenConditionPtr anyOf(std::vector<TokenConditionPtr> parts) {
  return from([parts = std::move(parts)](const TokenContext& context) {
    return std::ranges::any_of(parts, [&](const auto& part) { return part->holds(context); });
  });
}

TokenConditionPtr negated(TokenConditionPtr part) {
  return from(
      [part = std::move(part)](const TokenContext& context) { return !part->holds(context); });
}

TokenConditionPtr withinDistance(float tiles) {
  return from([tiles](const TokenContext& context) {
    return withinRange(distance(footOf(context.holder), footOf(context.source)), tiles);
  });
}

TokenConditionPtr inFrontCone(float degrees) {
  const float leastCosine = std::cos(degrees / 360.0F * std::numbers::pi_v<float>) - 1e-4F;
  return from([leastCosine](const TokenContext& context) {
    const Vec2 offset = context.holder.centre() - context.source.centre();
    return offset.x * sign(context.sourceFacing) >= leastCosine * length(offset);
  });
}

TokenConditionPtr chance(float probability, Ticks window, std::uint64_t salt) {
  return from([=](const TokenContext& context) {
    StateHash roll;
    roll.add(context.luck, salt, context.now / std::max(window, 1));
    return Random{roll.value()}.chance(probability);
  });
}

TokenConditionPtr recentlyHurt(Ticks within) {
  return from([within](const TokenContext& context) {
    return context.now - context.holderHurtAt <= within;
  });
}

TokenConditionPtr inFairZone() {
  return from([](const TokenContext& context) {
    return fairZoneAround(context.source.centre()).contains(context.holder.centre());
  });
}

}  // namespace anabasis::conditions
