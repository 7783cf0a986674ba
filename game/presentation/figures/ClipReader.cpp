#include "presentation/figures/ClipReader.hpp"

#include <algorithm>

#include "data/Fields.hpp"
#include "data/Spelling.hpp"
#include "presentation/figures/RigReader.hpp"

namespace anabasis {

ClipReader::ClipReader(const Rig& rig, const Value& bones, const std::vector<Value>& poses,
                       std::vector<Value>& sprites)
    : rig_(rig), poses_(poses), sprites_(sprites), rest_(rig.size()) {
  for (const Value& bone : bones.members()) {
    if (const Value* sprite = Fields{bone}.optional("sprite")) {
      rest_[boneKeyedBy(rig, bone)].sprite = spriteIndex(*sprite);
    }
  }
  const auto rest = std::ranges::find(poses, "rest", &Value::key);
  if (rest != poses.end()) {
    apply(*rest, rest_, 0);
  }
}

Clip ClipReader::read(const Value& value) {
  Fields fields{value};
  Clip clip{.name = value.keyName()};
  clip.seconds = fields.number("seconds", clip.seconds, 0.01F, 60.0F);
  clip.blendSeconds = fields.number("blend", clip.blendSeconds, 0.0F, 5.0F);
  clip.legsFree = fields.boolean("legsFree", false);
  clip.needsLegs = fields.boolean("needsLegs", false);
  if (const Value* gait = fields.optional("gait")) {
    clip.gait = readGait(*gait);
  }
  clip.loops = fields.boolean("loop", false) || clip.gait.has_value();
  for (const Value& share : fields.members("aim")) {
    clip.aim.push_back({boneKeyedBy(rig_, share), share.number(-2.0F, 2.0F)});
  }
  const Value& keys = fields.required("keys");
  for (const Value& key : keys.items()) {
    Keyframe keyframe = readKeyframe(key);
    if (!clip.keyframes.empty() && keyframe.phase <= clip.keyframes.back().phase) {
      key.fail(R"("at" must be later than in the key before)");
    }
    clip.keyframes.push_back(std::move(keyframe));
  }
  if (clip.keyframes.empty()) {
    keys.fail("a clip needs at least one key");
  }
  fields.finish();
  return clip;
}

Keyframe ClipReader::readKeyframe(const Value& value) {
  Fields fields{value};
  Keyframe keyframe{.phase = fields.number("at", 0.0F, 0.0F, 1.0F), .pose = rest_};
  if (const Value* ease = fields.optional("ease")) {
    keyframe.ease = ease->choice<Ease>("ease", {{"smooth", Ease::Smooth},
                                                {"linear", Ease::Linear},
                                                {"in", Ease::In},
                                                {"out", Ease::Out},
                                                {"snap", Ease::Snap},
                                                {"overshoot", Ease::Overshoot}});
  }
  Value bones = value;
  bones.erase("at");
  bones.erase("ease");
  apply(bones, keyframe.pose, 0);
  return keyframe;
}

Gait ClipReader::readGait(const Value& value) const {
  Fields fields{value};
  Gait gait;
  gait.stride = fields.required("stride").number(1.0F, 10'000.0F);
  gait.contact = fields.number("contact", gait.contact, 0.05F, 0.95F);
  gait.lift = fields.number("lift", 0.0F, 0.0F, 1000.0F);
  gait.tiltDegrees = fields.number("tilt", 0.0F, -180.0F, 180.0F);
  for (const Value& foot : fields.members("feet")) {
    gait.feet.push_back({boneKeyedBy(rig_, foot), foot.number(0.0F, 1.0F)});
  }
  fields.finish();
  return gait;
}

void ClipReader::apply(const Value& value, Pose& pose, std::size_t depth) {
  if (const Value* base = Fields{value}.optional("pose")) {
    applyNamed(*base, pose, depth);
  }
  for (const Value& member : value.members()) {
    if (member.key() != "pose") {
      applyToBone(member, pose[boneKeyedBy(rig_, member)]);
    }
  }
}

void ClipReader::applyNamed(const Value& name, Pose& pose, std::size_t depth) {
  if (name.is(Value::Type::List)) {
    for (const Value& item : name.items()) {
      applyNamed(item, pose, depth);
    }
    return;
  }
  const auto found = std::ranges::find(poses_, name.text(), &Value::key);
  if (found == poses_.end()) {
    std::vector<std::string> names;
    names.reserve(poses_.size());
    for (const Value& known : poses_) {
      names.push_back(known.key());
    }
    name.fail(unknownName("pose", name.text(), names));
  }
  if (depth > poses_.size()) {
    name.fail("a pose cannot start from itself");
  }
  apply(*found, pose, depth + 1);
}

void ClipReader::applyToBone(const Value& value, BonePose& bone) {
  if (value.is(Value::Type::Number)) {
    bone.turnDegrees = value.number();
  } else if (value.is(Value::Type::Text)) {
    bone.sprite = spriteIndex(value);
  } else if (value.is(Value::Type::List)) {
    const std::vector<Value>& numbers = value.items();
    if (numbers.size() != 2 && numbers.size() != 3) {
      value.fail("expected [x, y] or [x, y, turn]");
    }
    bone.shift = {numbers[0].number(), numbers[1].number()};
    bone.turnDegrees = numbers.size() == 3 ? numbers[2].number() : bone.turnDegrees;
  } else {
    Fields fields{value};
    bone.shift = fields.vec2("shift", bone.shift);
    bone.turnDegrees = fields.number("turn", bone.turnDegrees);
    bone.size = fields.number("size", bone.size, 0.0F, 100.0F);
    if (const Value* sprite = fields.optional("sprite")) {
      bone.sprite = spriteIndex(*sprite);
    }
    fields.finish();
  }
}

std::optional<std::size_t> ClipReader::spriteIndex(const Value& name) {
  if (name.text().empty()) {
    return std::nullopt;
  }
  const auto index = static_cast<std::size_t>(
      std::ranges::find(sprites_, name.text(), &Value::text) - sprites_.begin());
  if (index == sprites_.size()) {
    sprites_.push_back(name);
  }
  return index;
}

}  // namespace anabasis
