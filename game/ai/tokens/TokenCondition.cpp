#include "ai/tokens/TokenCondition.hpp"

#include <algorithm>
#include <numbers>

#include <fmt/format.h>

#include "core/StateHash.hpp"
#include "core/Trigonometry.hpp"

namespace anabasis::conditions {
namespace {

template <class Test>
TokenConditionPtr from(std::string words, Test test) {
  struct Condition final : TokenCondition {
    Condition(std::string spelt, Test given) : words(std::move(spelt)), test(std::move(given)) {}
    bool holds(const TokenContext& context) const override { return test(context); }
    std::string spelling() const override { return words; }
    std::string words;
    Test test;
  };
  return std::make_shared<Condition>(std::move(words), std::move(test));
}

std::string formatAsPart(const TokenConditionPtr& part) {
  const std::string words = part->spelling();
  const bool isCompound =
      words.find(" and ") != std::string::npos || words.find(" or ") != std::string::npos;
  return isCompound ? "(" + words + ")" : words;
}

std::string formatJoined(const std::vector<TokenConditionPtr>& parts, std::string_view joint) {
  std::vector<std::string> words(parts.size());
  std::ranges::transform(parts, words.begin(), formatAsPart);
  return fmt::to_string(fmt::join(words, joint));
}

class AllOf final : public TokenCondition {
 public:
  explicit AllOf(std::vector<TokenConditionPtr> parts) : parts_(std::move(parts)) {}

  bool holds(const TokenContext& context) const override { return firstUnmet(context) == nullptr; }
  std::string spelling() const override {
    return parts_.empty() ? "always" : formatJoined(parts_, " and ");
  }
  const TokenCondition& culprit(const TokenContext& context) const override {
    const TokenCondition* unmet = firstUnmet(context);
    return unmet != nullptr ? unmet->culprit(context) : *this;
  }

 private:
  const TokenCondition* firstUnmet(const TokenContext& context) const {
    const auto unmet =
        std::ranges::find_if(parts_, [&](const auto& part) { return !part->holds(context); });
    return unmet != parts_.end() ? unmet->get() : nullptr;
  }

  std::vector<TokenConditionPtr> parts_;
};

Vec2 footOf(const Box& body) {
  return {body.centre().x, body.min.y};
}

}  // namespace

TokenConditionPtr allOf(std::vector<TokenConditionPtr> parts) {
  return std::make_shared<AllOf>(std::move(parts));
}

TokenConditionPtr anyOf(std::vector<TokenConditionPtr> parts) {
  std::string words = parts.empty() ? "never" : formatJoined(parts, " or ");
  return from(std::move(words), [parts = std::move(parts)](const TokenContext& context) {
    return std::ranges::any_of(parts, [&](const auto& part) { return part->holds(context); });
  });
}

TokenConditionPtr negated(TokenConditionPtr part) {
  std::string words = "not " + formatAsPart(part);
  return from(std::move(words), [part = std::move(part)](const TokenContext& context) {
    return !part->holds(context);
  });
}

TokenConditionPtr named(std::string name, TokenConditionPtr part) {
  return from(std::move(name), [part = std::move(part)](const TokenContext& context) {
    return part->holds(context);
  });
}

TokenConditionPtr withinDistance(float tiles) {
  return from(fmt::format("distance {:g}", tiles), [tiles](const TokenContext& context) {
    return withinRange(distance(footOf(context.holder), footOf(context.source)), tiles);
  });
}

TokenConditionPtr inFrontCone(float degrees) {
  const float leastCosine =
      sineAndCosine(degrees / 360.0F * std::numbers::pi_v<float>).cosine - 1e-4F;
  return from(fmt::format("angle {:g}", degrees), [leastCosine](const TokenContext& context) {
    const Vec2 offset = context.holder.centre() - context.source.centre();
    return offset.x * sign(context.sourceFacing) >= leastCosine * length(offset);
  });
}

TokenConditionPtr chance(float probability, Ticks window, std::uint64_t salt) {
  return from(fmt::format("chance {:g}", probability), [=](const TokenContext& context) {
    StateHash roll;
    roll.add(context.chanceSeed, salt, context.now / std::max(window, 1));
    return Random{roll.value()}.chance(probability);
  });
}

TokenConditionPtr recentlyHurt(Ticks within) {
  std::string words = fmt::format("recentlyHurt {:g}", toSeconds(within));
  return from(std::move(words), [within](const TokenContext& context) {
    return context.now - context.holderHurtAt <= within;
  });
}

TokenConditionPtr inFairZone() {
  return from("inFairZone", [](const TokenContext& context) {
    return fairZoneAround(context.source.centre()).contains(context.holder.centre());
  });
}

}  // namespace anabasis::conditions
