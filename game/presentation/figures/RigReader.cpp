#include "presentation/figures/RigReader.hpp"

#include <string>
#include <vector>

#include "data/Fields.hpp"
#include "data/Spelling.hpp"

namespace anabasis {
namespace {

Flutter readFlutter(const Value& value) {
  Fields fields{value};
  Flutter flutter;
  flutter.swayDegrees = fields.number("sway", 0.0F, -180.0F, 180.0F);
  flutter.hertz = fields.number("hertz", flutter.hertz, 0.0F, 30.0F);
  flutter.phase = fields.number("phase", 0.0F, -10.0F, 10.0F);
  flutter.trailDegrees = fields.number("trail", 0.0F, -180.0F, 180.0F);
  fields.finish();
  return flutter;
}

/// Makes the newest bone a planted foot, which controls the two bones above it.
void plantNewestBone(Rig& rig, const Value& spot, const Value* knee) {
  Plant plant{spot.vec2()};
  if (knee != nullptr) {
    plant.knee = knee->choice<Knee>("knee", {{"forward", Knee::Forward}, {"back", Knee::Back}});
  }
  rig.back().plant = plant;
  std::optional<std::size_t> above = rig.back().parent;
  for (int count = 0; count < 2; ++count) {
    if (!above || rig[*above].foot || rig[*above].plant) {
      spot.fail("a planted bone needs two bones of its own above it");
    }
    rig[*above].foot = rig.size() - 1;
    above = rig[*above].parent;
  }
}

void addBone(Rig& rig, const Value& value, std::optional<std::size_t> parent) {
  Fields fields{value};
  fields.optional("parent");
  fields.optional("sprite");
  Bone bone{.name = value.keyName(), .parent = parent};
  bone.joint = fields.vec2("at", {});
  bone.layer = fields.number("layer", parent ? rig[*parent].layer : 0.0F);
  bone.level = fields.boolean("level", false);
  bone.upperBody = fields.boolean("upperBody", parent && rig[*parent].upperBody);
  if (const Value* flutter = fields.optional("flutter")) {
    bone.flutter = readFlutter(*flutter);
  }
  rig.push_back(bone);
  if (const Value* spot = fields.optional("plant")) {
    plantNewestBone(rig, *spot, fields.optional("knee"));
  }
  fields.finish();
}

std::size_t addWithAncestors(Rig& rig, const Value& bones, const Value& bone, std::size_t depth) {
  if (const std::optional<std::size_t> added = findBone(rig, bone.keyName())) {
    return *added;
  }
  std::optional<std::size_t> parent;
  if (const Value* parentName = Fields{bone}.optional("parent")) {
    const Value* parentBone = bones.find(parentName->text());
    if (parentBone == nullptr) {
      std::vector<std::string> names;
      for (const Value& other : bones.members()) {
        names.push_back(other.key());
      }
      parentName->fail(unknownName("bone", parentName->text(), names));
    }
    if (depth > bones.members().size()) {
      parentName->fail("a bone cannot hang from itself");
    }
    parent = addWithAncestors(rig, bones, *parentBone, depth + 1);
  }
  addBone(rig, bone, parent);
  return rig.size() - 1;
}

}  // namespace

Rig readRig(const Value& bones) {
  constexpr std::size_t mostBones = 256;
  if (bones.members().size() > mostBones) {
    bones.fail("a figure can have at most 256 bones");
  }
  Rig rig;
  for (const Value& bone : bones.members()) {
    addWithAncestors(rig, bones, bone, 0);
  }
  return rig;
}

std::size_t boneKeyedBy(const Rig& rig, const Value& member) {
  if (const std::optional<std::size_t> bone = findBone(rig, member.keyName())) {
    return *bone;
  }
  std::vector<std::string> names;
  for (const Bone& bone : rig) {
    names.emplace_back(bone.name.text());
  }
  member.fail(unknownName("bone", member.key(), names));
}

}  // namespace anabasis
