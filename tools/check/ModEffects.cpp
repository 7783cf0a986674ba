#include "check/ModEffects.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "check/ContentRecipes.hpp"
#include "data/Fields.hpp"
#include "data/ModFolders.hpp"
#include "presentation/sound/SoundFiles.hpp"
#include "synth/Bake.hpp"

namespace anabasis {
namespace {

/// Tells which recipes sound different for the last mod's being there.
class ModsShare {
 public:
  explicit ModsShare(const ContentFiles& files) : ModsShare(files, readRecipeFiles(files)) {}

  const RecipeBook& book() const { return book_; }

  bool changes(const Recipe& recipe) const {
    return isOwn(recipe.place) || inOwnRoles_.contains(spotOf(recipe.place)) ||
           std::ranges::any_of(recipe.layers, [this](const Layer& layer) {
             const auto* reuse = std::get_if<Reuse>(&layer.source);
             return reuse != nullptr && changes(book_.get(reuse->recipe, layer.place));
           });
  }

 private:
  using Spot = std::tuple<std::string, int, int>;

  ModsShare(const ContentFiles& files, const std::vector<Value>& documents)
      : mods_(files.mods()), book_(documents) {
    std::set<std::string> roles;
    for (const Value& document : documents) {
      for (const Value& role : Fields{document}.members("roles")) {
        if (isOwn(role.place())) {
          roles.insert(role.key());
        }
      }
    }
    for (const Value& document : documents) {
      for (const Value& recipe : Fields{document}.members("recipes")) {
        if (roles.contains(Fields{recipe}.text("role"))) {
          inOwnRoles_.insert(spotOf(recipe.place()));
        }
      }
    }
  }

  static Spot spotOf(const Place& place) { return {*place.file, place.line, place.column}; }
  bool isOwn(const Place& place) const { return precedenceOf(place, mods_) == mods_.size(); }

  std::vector<std::filesystem::path> mods_;
  RecipeBook book_;
  /// Where each recipe is written whose role is the mod's.
  std::set<Spot> inOwnRoles_;
};

}  // namespace

void bakeEffectsOfMod(const ContentFiles& files, const std::filesystem::path& folder) {
  const ModsShare share{files};
  const ContentFiles own{{files.mods().back()}};
  bakeChosenEffects(share.book(), folder, SoundFormat::Wave,
                    [&](const std::string& name, const Recipe& recipe) {
                      return share.changes(recipe) && !findSound(own, "sounds/" + name);
                    });
}

}  // namespace anabasis
