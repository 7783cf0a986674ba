#include "synth/Layer.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>

#include <fmt/core.h>

#include "data/Fields.hpp"

namespace anabasis {

namespace {

Curve readCurve(const Value* value, float fallback, float min, float max) {
  if (value == nullptr || !value->is(Value::Type::List)) {
    return {{value == nullptr ? fallback : value->number(min, max)}};
  }
  Curve curve{{}};
  for (const Value& point : value->items()) {
    curve.points.push_back(point.number(min, max));
  }
  if (curve.points.empty()) {
    value->fail("a curve needs at least one point");
  }
  return curve;
}

Curve inOctaves(Curve curve, float unison) {
  for (float& point : curve.points) {
    point = std::log2(point / unison);
  }
  return curve;
}

Wobble readWobble(Fields& fields, std::string_view key) {
  const Vec2 pair = fields.vec2(key, {}, 0.0F, 200.0F);
  return {.hertz = pair.x, .depth = pair.y};
}

Partials readPartials(const Value& list) {
  Partials result;
  for (const Value& entry : list.items()) {
    const std::vector<Value>& figures = entry.items();
    if (figures.size() != 2 && figures.size() != 3) {
      entry.fail("a partial is [ratio, gain] or [ratio, gain, life]");
    }
    Partial partial{.ratio = figures[0].number(0.1F, 64.0F),
                    .gain = figures[1].number(0.0F, 10.0F)};
    if (figures.size() == 3) {
      partial.life = figures[2].number(0.01F, 10.0F);
    }
    result.partials.push_back(partial);
  }
  return result;
}

Throat readThroat(const Value& vowels, Fields& fields) {
  constexpr std::string_view letters = "aeioum";
  constexpr std::array<std::array<float, 3>, letters.size()> formants{{{730, 1090, 2440},
                                                                       {530, 1840, 2480},
                                                                       {290, 2250, 3000},
                                                                       {520, 840, 2410},
                                                                       {320, 800, 2240},
                                                                       {250, 1100, 2100}}};
  if (vowels.text().empty() || vowels.text().find_first_not_of(letters) != std::string::npos) {
    vowels.fail(fmt::format("vowels are written with the letters \"{}\"", letters));
  }
  const float size = fields.number("size", 1.0F, 0.25F, 4.0F);
  Throat throat{.rough = fields.number("rough", 0.0F, 0.0F, 1.0F),
                .breath = fields.number("breath", 0.1F, 0.0F, 1.0F)};
  for (std::size_t formant = 0; formant < throat.formantHertz.size(); ++formant) {
    std::vector<float>& points = throat.formantHertz[formant].points;
    points.clear();
    for (const char vowel : vowels.text()) {
      points.push_back(formants[letters.find(vowel)][formant] / size);
    }
  }
  return throat;
}

decltype(Layer::source) readSource(Fields& fields) {
  const std::array sources{fields.optional("partials"), fields.optional("noise"),
                           fields.optional("vowels"), fields.optional("use")};
  if (std::ranges::count(sources, nullptr) != std::ssize(sources) - 1) {
    fields.object().fail(R"(a layer needs exactly one of "partials", "noise", "vowels" and "use")");
  }
  const auto [partials, noise, vowels, use] = sources;
  if (partials != nullptr) {
    return readPartials(*partials);
  }
  if (noise != nullptr) {
    return Noise{noise->number(0.2F, 100.0F)};
  }
  if (vowels != nullptr) {
    return readThroat(*vowels, fields);
  }
  return Reuse{use->text()};
}

std::vector<Stroke> readStrokes(Fields& fields) {
  std::vector<Stroke> strokes;
  if (const Value* notes = fields.optional("notes")) {
    for (const std::string& note : wordsOf(notes->text())) {
      strokes.push_back(note == "." ? Stroke{.gain = 0.0F}
                                    : Stroke{.octaves = octavesOfNote(note, *notes)});
    }
  } else {
    strokes.resize(static_cast<std::size_t>(fields.integer("times", 1, 1, 100)));
  }
  float atSeconds = fields.number("at", 0.0F, 0.0F, longestSoundSeconds);
  const float gain = fields.number("gain", 1.0F, 0.0F, 10.0F);
  const Curve every = readCurve(fields.optional("every"), 0.1F, 0.0F, 10.0F);
  const Curve swell = readCurve(fields.optional("swell"), 1.0F, 0.0F, 10.0F);
  const Curve climb = inOctaves(readCurve(fields.optional("climb"), 1.0F, 0.1F, 10.0F), 1.0F);
  const float scatter = fields.number("scatter", 0.0F, 0.0F, 1.0F);
  Random random{strokes.size()};
  const float progressPerStroke = 1.0F / std::max(1.0F, static_cast<float>(strokes.size()) - 1.0F);
  for (std::size_t index = 0; index < strokes.size(); ++index) {
    const float progress = static_cast<float>(index) * progressPerStroke;
    strokes[index].atSeconds = atSeconds;
    strokes[index].octaves += climb.at(progress) + random.between(-scatter, scatter);
    strokes[index].gain *= gain * swell.at(progress) * (1.0F - random.between(0.0F, scatter));
    atSeconds += every.at(progress) * (1.0F + random.between(-scatter, scatter));
  }
  return strokes;
}

}  // namespace

Layer readLayer(const Value& value) {
  Fields fields{value};
  const Curve hertz = readCurve(fields.optional("hz"), referenceHertz, 10.0F, 16000.0F);
  const Curve pitch = readCurve(fields.optional("pitch"), 1.0F, 0.05F, 20.0F);
  Layer layer{.place = value.place(),
              .source = readSource(fields),
              .octaves = inOctaves(hertz, referenceHertz) + inOctaves(pitch, 1.0F),
              .seconds = fields.number("seconds", 1.0F, 0.002F, longestSoundSeconds) *
                         fields.number("stretch", 1.0F, 0.05F, 10.0F),
              .shape = readCurve(fields.optional("shape"), 1.0F, 0.0F, 1.0F),
              .fallDecibels = fields.number("fall", 0.0F, -100.0F, 100.0F),
              .attackSeconds = fields.number("attack", 0.001F, 0.001F, 10.0F),
              .releaseSeconds = fields.number("release", 0.008F, 0.002F, 10.0F),
              .vibrato = readWobble(fields, "vibrato"),
              .tremolo = readWobble(fields, "tremolo"),
              .strokes = readStrokes(fields)};
  if (layer.vibrato.depth > 0.0F && std::holds_alternative<Reuse>(layer.source)) {
    value.fail(R"("vibrato" belongs in the recipe that is used, not beside "use")");
  }
  fields.finish();
  return layer;
}

float octavesOfNote(std::string_view note, const Value& where) {
  constexpr std::string_view semitones = "C D EF G A B";
  const bool altered = note.size() == 3 && (note[1] == '#' || note[1] == 'b');
  if ((note.size() != 2 && !altered) || note[0] < 'A' || note[0] > 'G' || note.back() < '0' ||
      note.back() > '8') {
    where.fail(fmt::format(R"("{}" is not a note such as "E3", "F#4" or "Bb2")", note));
  }
  const int alteration = altered ? (note[1] == '#' ? 1 : -1) : 0;
  const int aboveA = static_cast<int>(semitones.find(note[0])) + alteration - 9;
  return static_cast<float>(note.back() - '4') + static_cast<float>(aboveA) / 12.0F;
}

std::vector<std::string> wordsOf(const std::string& text) {
  std::istringstream stream{text};
  return {std::istream_iterator<std::string>{stream}, std::istream_iterator<std::string>{}};
}

}  // namespace anabasis
