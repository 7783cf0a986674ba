#include "presentation/sound/SoundIndex.hpp"

#include "data/Editions.hpp"
#include "data/Fields.hpp"

namespace anabasis {

SoundIndex::SoundIndex(const Value& document) {
  Fields root{document};
  root.format();
  for (const Value& entry : root.members("sounds")) {
    Fields fields{entry};
    sounds_.push_back({.name = entry.keyName(),
                       .seconds = fields.required("seconds").number(0.0F),
                       .peak = fields.required("peak").number(0.0F, 1.0F),
                       .loudSeconds = fields.required("loudSeconds").number(0.0F),
                       .varySemitones = fields.required("vary").number(0.0F, 12.0F),
                       .crowdLimit = fields.required("crowd").integer(1),
                       .duckDecibels = fields.number("duck", 0.0F, 0.0F, 60.0F),
                       .isHeardEverywhere = fields.boolean("everywhere", false)});
    fields.finish();
  }
  root.finish();
}

const SoundInfo* SoundIndex::find(const Name& cue, const Name& detail) const {
  const SoundInfo* plain = nullptr;
  for (const SoundInfo& sound : sounds_) {
    if (!sound.name.text().starts_with(cue.text())) {
      continue;
    }
    const std::string_view rest = sound.name.text().substr(cue.text().size());
    if (rest.empty()) {
      plain = &sound;
    } else if (rest.front() == '.' && rest.substr(1) == usualName(detail.text())) {
      return &sound;
    }
  }
  return plain;
}

}  // namespace anabasis
