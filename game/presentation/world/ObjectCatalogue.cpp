#include "presentation/world/ObjectCatalogue.hpp"

#include "data/Catalogues.hpp"
#include "data/Fields.hpp"

namespace anabasis {
namespace {

ObjectPart readObjectPart(const Value& value, const SpriteSheet& sheet) {
  using Layout = ObjectPart::Layout;
  using Motion = ObjectPart::Motion;
  Fields fields{value};
  const SpriteSheet& own = sheet.companionNamedBy(fields.optional("sheet"));
  ObjectPart part{.sprite = own.spriteNamedBy(fields.required("sprite")),
                  .at = fields.vec2("at", {}, -16.0F, 16.0F),
                  .pose = fields.name("pose"),
                  .unless = fields.name("unless"),
                  .swingDegrees = fields.vec2("swing", {}, -360.0F, 360.0F),
                  .travel = fields.vec2("travel", {}, -16.0F, 16.0F)};
  if (const Value* layout = fields.optional("layout")) {
    part.layout = layout->choice<Layout>("layout", {{"across", Layout::Across},
                                                    {"ends", Layout::Ends},
                                                    {"upward", Layout::Upward},
                                                    {"top", Layout::Top},
                                                    {"middle", Layout::Middle},
                                                    {"fill", Layout::Fill}});
  }
  if (const Value* motion = fields.optional("motion")) {
    part.motion = motion->choice<Motion>("motion", {{"flame", Motion::Flame},
                                                    {"flip", Motion::Flip},
                                                    {"pulse", Motion::Pulse},
                                                    {"burst", Motion::Burst},
                                                    {"slide", Motion::Slide},
                                                    {"spin", Motion::Spin},
                                                    {"throw", Motion::Throw},
                                                    {"collapse", Motion::Collapse}});
  }
  fields.finish();
  return part;
}

ObjectGlow readObjectGlow(const Value& value) {
  Fields fields{value};
  const ObjectGlow glow{readColour(fields.required("colour")), fields.vec2("at", {}, -16.0F, 16.0F),
                        fields.number("radius", 1.0F, 0.1F, 8.0F), fields.name("pose")};
  fields.finish();
  return glow;
}

HazardLook readHazardLook(const Value& value, const SpriteSheet& sheet) {
  using Strike = HazardLook::Strike;
  Fields fields{value};
  HazardLook look;
  look.strike =
      fields.required("strike").choice<Strike>("strike", {{"flames", Strike::Flames},
                                                          {"hammer", Strike::Hammer},
                                                          {"lightning", Strike::Lightning},
                                                          {"blaze", Strike::Blaze}});
  if (look.strike == Strike::Hammer || look.strike == Strike::Blaze) {
    look.head = sheet.spriteNamedBy(fields.required("head"));
  }
  fields.finish();
  return look;
}

ChainLook readChainLook(const Value& value, const SpriteSheet& sheet) {
  Fields fields{value};
  const ChainLook look{sheet.spriteNamedBy(fields.required("link")),
                       sheet.spriteNamedBy(fields.required("boss"))};
  fields.finish();
  return look;
}

BeltLook readBeltLook(const Value& value, const SpriteSheet& sheet) {
  Fields fields{value};
  const BeltLook look{sheet.spriteNamedBy(fields.required("tread")),
                      sheet.spriteNamedBy(fields.required("wheel"))};
  fields.finish();
  return look;
}

WindLook readWindLook(const Value& value, const SpriteSheet& sheet) {
  Fields fields{value};
  WindLook look{.warning = sheet.spriteNamedBy(fields.required("warning")),
                .source = sheet.spriteNamedBy(fields.required("source"))};
  const Value& marks = fields.required("marks");
  for (const Value& mark : marks.items()) {
    look.marks.push_back(sheet.spriteNamedBy(mark));
  }
  if (look.marks.empty()) {
    marks.fail("a wind needs at least one mark");
  }
  fields.finish();
  return look;
}

ObjectLook readObjectLook(const Value& value, const SpriteSheet& usualSheet) {
  Fields fields{value};
  const SpriteSheet& sheet = usualSheet.companionNamedBy(fields.optional("sheet"));
  ObjectLook look{.inFront = fields.boolean("inFront", false),
                  .aims = fields.boolean("aims", false),
                  .mirrors = fields.boolean("mirrors", false),
                  .scale = fields.number("scale", 1.0F, 0.1F, 8.0F),
                  .bob = fields.number("bob", 0.0F, 0.0F, 1.0F),
                  .sleeps = fields.boolean("sleeps", false)};
  if (const Value* anchor = fields.optional("anchor")) {
    look.anchor = anchor->choice<float>("anchor", {{"foot", 0}, {"centre", 0.5F}, {"top", 1}});
  }
  if (const Value* width = fields.optional("drawnWidth")) {
    look.drawnWidth = width->number(0.1F, 24.0F);
  }
  if (const Value* height = fields.optional("drawnHeight")) {
    look.drawnHeight = height->number(0.1F, 24.0F);
  }
  if (const Value* trail = fields.optional("trail")) {
    look.trail = readColour(*trail);
  }
  if (const Value* glow = fields.optional("glow")) {
    look.glow = readObjectGlow(*glow);
  }
  if (const Value* hazard = fields.optional("hazard")) {
    look.hazard = readHazardLook(*hazard, sheet);
  }
  if (const Value* chain = fields.optional("chain")) {
    look.chain = readChainLook(*chain, sheet);
  }
  if (const Value* belt = fields.optional("belt")) {
    look.belt = readBeltLook(*belt, sheet);
  }
  if (const Value* wind = fields.optional("wind")) {
    look.wind = readWindLook(*wind, sheet);
  }
  if (const Value* cloud = fields.optional("cloud")) {
    look.cloud = sheet.spriteNamedBy(*cloud);
  }
  for (const Value& part : fields.required("parts").items()) {
    look.parts.push_back(readObjectPart(part, sheet));
  }
  fields.finish();
  return look;
}

}  // namespace

ObjectCatalogue::ObjectCatalogue(const ContentFiles& files, ArtLibrary& art,
                                 const Palette& palette) {
  const Value file = files.read("sprites.json");
  Fields fields{file};
  fields.format();
  sheet_ = &art.sheet(fields.required("sheet").text(), palette);
  placeholder_ = readObjectLook(fields.required("standIn"), *sheet_);
  for (const Value& object : fields.members("objects")) {
    readCatalogueEntry(file, object,
                       [&] { looks_.emplace(object.keyName(), readObjectLook(object, *sheet_)); });
  }
  fields.finish();
}

const ObjectLook& ObjectCatalogue::look(const Name& name) const {
  const auto found = looks_.find(name);
  return found != looks_.end() ? found->second : placeholder_;
}

}  // namespace anabasis
