#include "presentation/world/EffectBook.hpp"

#include "data/Catalogues.hpp"
#include "data/Fields.hpp"

namespace anabasis {
namespace {

Burst::Range readBurstRange(const Value& value, float min, float max) {
  const Vec2 pair = value.vec2(min, max);
  return {pair.x, pair.y};
}

Burst readBurst(const Value& value, const SpriteSheet& sheet) {
  Fields fields{value};
  Burst burst{.colour = sf::Color::White,
              .count = fields.integer("count", 1, 1, 64),
              .offset = fields.vec2("offset", {}, -16.0F, 16.0F),
              .scatter = fields.vec2("scatter", {}, 0.0F, 16.0F),
              .coversActor = fields.boolean("coversActor", false),
              .direction = fields.number("direction", 90.0F, -360.0F, 360.0F),
              .spread = fields.number("spread", 360.0F, 0.0F, 360.0F),
              .gravity = fields.number("gravity", 0.0F, -100.0F, 100.0F),
              .drag = fields.number("drag", 0.0F, 0.0F, 100.0F),
              .spin = fields.number("spin", 0.0F, 0.0F, 3600.0F),
              .seconds = readBurstRange(fields.required("seconds"), 0.01F, 5.0F),
              .size = readBurstRange(fields.required("size"), 0.0F, 16.0F),
              .flatten = fields.number("flatten", 1.0F, 0.05F, 1.0F),
              .bright = fields.boolean("bright", false)};
  const Value& shape = fields.required("shape");
  if (shape.text() == "streak") {
    burst.shape = Burst::Shape::Streak;
  } else if (shape.text() == "ring") {
    burst.shape = Burst::Shape::Ring;
  } else {
    burst.sprite = sheet.companionNamedBy(fields.optional("sheet")).spriteNamedBy(shape);
  }
  if (const Value* colour = fields.optional("colour")) {
    burst.colour = readColour(*colour);
  }
  if (const Value* speed = fields.optional("speed")) {
    burst.speed = readBurstRange(*speed, 0.0F, 100.0F);
  }
  fields.finish();
  return burst;
}

Rumble readRumble(const Value& value) {
  Fields fields{value};
  const Rumble rumble{.heavy = fields.number("heavy", 0.0F, 0.0F, 1.0F),
                      .light = fields.number("light", 0.0F, 0.0F, 1.0F),
                      .seconds = fields.required("seconds").number(0.01F, 1.0F)};
  fields.finish();
  return rumble;
}

Effect readEffect(const Value& value, const std::vector<std::string>& burstNames,
                  const std::vector<Burst>& bursts) {
  Fields fields{value};
  Effect effect{.shake = fields.number("shake", 0.0F, 0.0F, 1.0F),
                .hitStopFrames = fields.integer("hitStop", 0, 0, 30),
                .flash = fields.boolean("flash", false),
                .squash = fields.number("squash", 0.0F, -0.5F, 0.5F),
                .slowMotion = fields.number("slowMotion", 0.0F, 0.0F, 3.0F)};
  for (const Value& name : fields.items("bursts")) {
    effect.bursts.push_back(bursts[name.indexIn("burst", burstNames)]);
  }
  if (const Value* wash = fields.optional("wash")) {
    effect.wash = readColour(*wash);
  }
  if (const Value* rumble = fields.optional("rumble")) {
    effect.rumble = readRumble(*rumble);
  }
  fields.finish();
  return effect;
}

Streak readStreak(const Value& value) {
  Fields fields{value};
  const Streak streak{
      fields.required("from").vec2(-16.0F, 16.0F), fields.required("to").vec2(-16.0F, 16.0F),
      fields.required("width").number(0.01F, 2.0F), readColour(fields.required("colour"))};
  fields.finish();
  return streak;
}

}  // namespace

EffectBook::EffectBook(const ContentFiles& files, const SpriteSheet& sheet) {
  const Value file = files.read("effects.json");
  Fields fields{file};
  fields.format();
  std::vector<std::string> burstNames;
  std::vector<Burst> bursts;
  for (const Value& burst : fields.members("bursts")) {
    readCatalogueEntry(file, burst, [&] {
      bursts.push_back(readBurst(burst, sheet));
      burstNames.push_back(burst.key());
    });
  }
  for (const Value& effect : fields.members("cues")) {
    readCatalogueEntry(file, effect, [&] {
      effects_.emplace(effect.key(), readEffect(effect, burstNames, bursts));
    });
  }
  for (const Value& streak : fields.members("streaks")) {
    streaks_.emplace(streak.keyName(), readStreak(streak));
  }
  fields.finish();
}

const Effect* EffectBook::find(const Cue& cue) const {
  auto found =
      effects_.find(std::string{cue.name.text()}.append(".").append(usualName(cue.detail.text())));
  if (found == effects_.end()) {
    found = effects_.find(cue.name.text());
  }
  return found != effects_.end() ? &found->second : nullptr;
}

const Streak* EffectBook::streakOf(const Name& clip) const {
  const auto found = streaks_.find(clip);
  return found != streaks_.end() ? &found->second : nullptr;
}

std::optional<Streak> EffectBook::streakOf(const Appearance& appearance) const {
  const Streak* plain = streakOf(appearance.overlay.clip);
  if (plain == nullptr) {
    return std::nullopt;
  }
  Streak streak = *plain;
  streak.to = lerp(streak.from, streak.to, appearance.thrustLength);
  return streak;
}

}  // namespace anabasis
