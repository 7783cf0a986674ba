#include "content/RecolouringReader.hpp"

#include <fmt/format.h>

#include "data/Fields.hpp"

namespace anabasis {
namespace {

std::uint32_t opaqueColourOf(const std::string& code, const Value& where) {
  if (code.size() != 7 || code[0] != '#' ||
      code.find_first_not_of("0123456789abcdefABCDEF", 1) != std::string::npos) {
    where.fail(fmt::format(R"(a creature's colour is written "#rrggbb", not "{}")", code));
  }
  return static_cast<std::uint32_t>(std::stoul(code.substr(1) + "ff", nullptr, 16));
}

}  // namespace

Recolouring readRecolouring(const Value& colours) {
  Fields fields{colours};
  const auto named = [&fields](const char* key) {
    const Value* code = fields.optional(key);
    return code != nullptr ? std::optional{opaqueColourOf(code->text(), *code)} : std::nullopt;
  };
  Recolouring result{named("main"), named("figure"), named("incision")};
  for (const Value& member : colours.members()) {
    if (member.key().starts_with('#')) {
      fields.optional(member.key());
      result.swaps.push_back({opaqueColourOf(member.key(), member),
                              opaqueColourOf(member.text(), member), member.place()});
    }
  }
  fields.finish();
  return result;
}

}  // namespace anabasis
