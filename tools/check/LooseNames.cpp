#include "check/LooseNames.hpp"

#include <set>

#include "content/LevelFiles.hpp"
#include "data/Fields.hpp"
#include "presentation/sound/SoundFiles.hpp"
#include "presentation/sound/SoundIndex.hpp"

namespace anabasis {
namespace {

using NameSet = std::set<std::string>;

template <class Gather>
std::optional<std::vector<std::string>> namesFrom(const Gather& gather) {
  try {
    const NameSet names = gather();
    return std::vector<std::string>{names.begin(), names.end()};
  } catch (const DataError&) {
    return std::nullopt;
  }
}

void addKeysOf(const Value& file, std::string_view key, NameSet& names) {
  for (const Value& member : Fields{file}.members(key)) {
    names.insert(member.key());
  }
}

/// The clips of every figure and rig, and the poses of every object.
NameSet allClips(const ContentFiles& files) {
  NameSet clips;
  for (const std::filesystem::path folder : {"figures", "rigs"}) {
    for (const std::string& name : files.namesIn(folder)) {
      addKeysOf(files.read(folder / (name + ".json")), "clips", clips);
    }
  }
  const Value sprites = files.read("sprites.json");
  for (const Value* pose : textsUnder(sprites, {"pose"})) {
    clips.insert(pose->text());
  }
  return clips;
}

/// The names of every effect and sound: "<cue>" or "<cue>.<detail>".
NameSet allCues(const ContentFiles& files) {
  NameSet cues;
  addKeysOf(files.read("effects.json"), "cues", cues);
  addKeysOf(files.read(SoundIndex::file), "sounds", cues);
  return cues;
}

/// "bite", if there is a clip such as "bite.windup" or a cue such as "windup.bite".
NameSet allAttackClips(const ContentFiles& files) {
  NameSet names;
  for (const std::string& clip : allClips(files)) {
    if (const std::size_t dot = clip.rfind('.'); dot != std::string::npos) {
      names.insert(clip.substr(0, dot));
    }
  }
  for (const std::string& cue : allCues(files)) {
    if (cue.starts_with("windup.") || cue.starts_with("strike.")) {
      names.insert(cue.substr(cue.find('.') + 1));
    }
  }
  return names;
}

}  // namespace

LooseNames::LooseNames(const ContentFiles& files)
    : sprites_(namesFrom([&] {
        NameSet sprites;
        addKeysOf(files.read("sprites.json"), "objects", sprites);
        return sprites;
      })),
      clips_(namesFrom([&] { return allClips(files); })),
      attackClips_(namesFrom([&] { return allAttackClips(files); })),
      cues_(namesFrom([&] {
        NameSet cues;
        for (const std::string& cue : allCues(files)) {
          cues.insert({cue, cue.substr(0, cue.find('.'))});
        }
        return cues;
      })),
      levels_(levelNames(files)),
      music_(namesFrom([&] {
        NameSet pieces;
        for (const auto& names : {files.namesIn("music"), soundsIn(files, "music")}) {
          pieces.insert(names.begin(), names.end());
        }
        return pieces;
      })) {}

void LooseNames::check(const Value& file, Keys keys, std::string_view what, const Names& valid,
                       Findings& findings) {
  if (valid) {
    findings.attempt([&] { requireNames(file, keys, what, *valid); });
  }
}

void LooseNames::checkDefinition(const Value& file, Findings& findings) const {
  check(file, {"sprite", "projectile", "tool", "thought"}, "sprite", sprites_, findings);
  check(file, {"clip"}, "attack clip", attackClips_, findings);
  // A tree may be written in place.
  checkTree(file, findings);
}

void LooseNames::checkTree(const Value& file, Findings& findings) const {
  check(file, {"pose", "gait", "landingPose"}, "clip", clips_, findings);
  check(file, {"cue", "strokeCue"}, "cue", cues_, findings);
}

void LooseNames::checkStory(const Value& file, Findings& findings) const {
  check(file, {"clip"}, "clip", clips_, findings);
  check(file, {"music"}, "music", music_, findings);
}

void LooseNames::checkTitle(const Value& file, Findings& findings) const {
  check(file, {"level", "backdrop"}, "level", levels_, findings);
  checkStory(file, findings);
}

}  // namespace anabasis
