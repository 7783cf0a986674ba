#include "presentation/figures/FigureDefinition.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "data/Editions.hpp"
#include "data/Fields.hpp"
#include "data/Spelling.hpp"
#include "presentation/figures/ClipReader.hpp"
#include "presentation/figures/RigReader.hpp"

namespace anabasis {
namespace {

constexpr int longestChainOfFiles = 8;

/// Lays `top` over `base`, joining their objects member by member for `depth` levels.
void layOver(Value& base, const Value& top, int depth) {
  for (const Value& member : top.members()) {
    const Value* below = base.find(member.key());
    if (depth > 1 && below != nullptr && below->is(Value::Type::Object) &&
        member.is(Value::Type::Object)) {
      Value joined = *below;
      // Bones and poses can be amended, but a clip is replaced whole.
      layOver(joined, member, member.key() == "clips" ? 1 : depth - 1);
      base.set(member.key(), std::move(joined));
    } else if (member.is(Value::Type::Null)) {
      base.erase(member.key());
    } else {
      base.set(member.key(), member);
    }
  }
}

Value readWithBases(const ContentFiles& files, std::string_view folder, std::string_view name,
                    int filesLeft) {
  Value file = files.read(fmt::format("{}/{}.json", folder, name));
  Fields{file}.format();
  const Value* like = file.find("like");
  const Value* base = like != nullptr ? like : file.find("rig");
  if (base == nullptr) {
    return file;
  }
  if (like != nullptr && file.find("rig") != nullptr) {
    like->fail(R"(give "like" or "rig", not both)");
  }
  if (filesLeft == 0) {
    base->fail("these files build on each other in a circle");
  }
  const std::string_view baseFolder = like != nullptr ? "figures" : "rigs";
  const std::vector<std::string> known = files.namesIn(baseFolder);
  if (std::ranges::find(known, base->text()) == known.end()) {
    base->fail(unknownName(like != nullptr ? "figure" : "rig", base->text(), known));
  }
  Value joined{Value::Type::Object, file.place()};
  // A newer figure's sheet is drawn for the game's own bones, whatever a mod has made of them.
  layOver(joined,
          isLaterAddition(file) ? readWithBases(ContentFiles::shipped(), baseFolder,
                                                usualName(base->text()), filesLeft - 1)
                                : readWithBases(files, baseFolder, base->text(), filesLeft - 1),
          1);
  layOver(joined, file, 3);
  joined.erase(base->key());
  return joined;
}

/// Refuses unknown keys before anything is read. With "rig" misspelt, every bone would be at fault.
Fields figureFieldsOf(const Value& file) {
  Fields fields{file};
  fields.format();
  for (const char* key : {"like", "rig", "sheets", "scale", "sheetScale", "bones", "poses", "clips",
                          "gear", "standOut"}) {
    fields.optional(key);
  }
  fields.finish();
  return fields;
}

StandOut readStandOut(const Value& value) {
  Fields fields{value};
  const auto colour = [&](std::string_view key) {
    const Value* text = fields.optional(key);
    return text != nullptr ? std::optional{readColour(*text)} : std::nullopt;
  };
  const StandOut standOut{colour("figure"), colour("incision"),
                          colour("rim").value_or(sf::Color::Transparent)};
  fields.finish();
  return standOut;
}

/// Gear names its own sheet, so that a figure that is `like` this one can have other `sheets`.
void readGear(const Value& value, FigureDefinition& figure) {
  Fields fields{value};
  if (const Value* sheet = fields.optional("sheet")) {
    figure.sheets.push_back(sheet->text());
  }
  figure.gear = readGearRules(fields.required("rules"), figure.sprites);
  fields.finish();
}

FigureDefinition readBonesAndClips(Fields& fields) {
  FigureDefinition figure;
  figure.scale = fields.number("scale", 1.0F, 0.05F, 20.0F);
  figure.sheetScale = fields.number("sheetScale", 1.0F, 0.05F, 20.0F);
  const Value& bones = fields.required("bones");
  figure.rig = readRig(bones);
  ClipReader reader{figure.rig, bones, fields.members("poses"), figure.sprites};
  for (const Value& clip : fields.members("clips")) {
    figure.clips.push_back(reader.read(clip));
  }
  return figure;
}

}  // namespace

const Clip* FigureDefinition::findClip(const Name& name) const {
  const auto found = std::ranges::find(clips, name, &Clip::name);
  return found != clips.end() ? &*found : nullptr;
}

const Clip& FigureDefinition::clipFor(const Name& name) const {
  const Clip* clip = findClip(name);
  const std::size_t dot = name.text().rfind('.');
  if (clip == nullptr && dot != std::string_view::npos) {
    const auto generic = std::ranges::find_if(clips, [&](const Clip& candidate) {
      const std::string_view text = candidate.name.text();
      return text.starts_with("attack.") && text.ends_with(name.text().substr(dot));
    });
    clip = generic != clips.end() ? &*generic : nullptr;
  }
  if (clip == nullptr && name == "run") {
    clip = findClip("walk");
  }
  return clip != nullptr ? *clip : *findClip("idle");
}

FigureDefinition readFigure(const ContentFiles& files, std::string_view name) {
  const Value file = readWithBases(files, "figures", name, longestChainOfFiles);
  Fields fields = figureFieldsOf(file);
  const Value& sheets = fields.required("sheets");
  FigureDefinition figure = readBonesAndClips(fields);
  for (const Value& sheet : sheets.items()) {
    figure.sheets.push_back(sheet.text());
  }
  if (const Value* gear = fields.optional("gear")) {
    readGear(*gear, figure);
  }
  if (const Value* standOut = fields.optional("standOut")) {
    figure.standOut = readStandOut(*standOut);
  }
  if (figure.findClip("idle") == nullptr) {
    file.fail(R"(every figure needs the clip "idle")");
  }
  return figure;
}

void checkRig(const ContentFiles& files, std::string_view name) {
  const Value file = readWithBases(files, "rigs", name, longestChainOfFiles);
  Fields fields = figureFieldsOf(file);
  readBonesAndClips(fields);
}

}  // namespace anabasis
