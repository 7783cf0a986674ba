#include "ai/behavior/TreeBench.hpp"

#include <optional>
#include <utility>

#include <fmt/format.h>

#include "content/trees/TreeComponentRow.hpp"
#include "content/trees/TreeReader.hpp"
#include "data/Json.hpp"
#include "support/TemporaryFolder.hpp"

namespace anabasis {
namespace {

class ScriptedStep final : public TreeAction {
 public:
  ScriptedStep(Fields& fields, std::vector<std::string>& calls)
      : id_(fields.required("id").text()),
        takes_(fields.integer("takes", 1'000'000)),
        ending_(fields.boolean("fails", false) ? NodeStatus::Failure : NodeStatus::Success),
        refuses_(fields.boolean("refuses", false)),
        calls_(calls) {}

  bool canStart(const Entity& /*entity*/) const override { return !refuses_; }
  void start(Entity& /*entity*/) const override { calls_.push_back("+" + id_); }
  NodeStatus update(Entity& /*entity*/, Memory& elapsed) const override {
    return elapsed++ < takes_ ? NodeStatus::Running : ending_;
  }
  void stop(Entity& /*entity*/) const override { calls_.push_back("-" + id_); }

 private:
  std::string id_;
  int takes_;
  NodeStatus ending_;
  bool refuses_;
  std::vector<std::string>& calls_;
};

Vocabulary benchVocabulary(std::vector<std::string>& calls) {
  Vocabulary vocabulary;
  vocabulary.treeActions = {{"step", {}, [&calls](Fields& fields, TreeNeeds& /*needs*/) {
                               return std::make_unique<ScriptedStep>(fields, calls);
                             }}};
  vocabulary.treeComponents.push_back(
      TreeComponentRow<DialsComponent>{"Dials"}
          .field("level", [](auto& it) { return it.level; })
          .field("limit", [](auto& it) { return it.limit; })
          .field("on", [](auto& it) { return it.on; })
          .field("mood", [](auto& it) { return it.mood; })
          .field("pet", [](auto& it) { return objectField(it.pet); })
          .field("coins", [](auto& it) { return Contents{it.coins}; }));
  return vocabulary;
}

}  // namespace

TreeBench::TreeBench(const std::string& tree, const Files& others)
    : scene_(TileMap{1, 1}, 1),
      entity_(scene_.spawn({.label = "actor"}, {}, {1.0F, 1.0F})),
      dials_(entity_.add<DialsComponent>()) {
  scene_.flush();
  TreeShelf shelf{ContentFiles{std::vector<std::filesystem::path>{}}};
  std::optional<TemporaryFolder> folder;
  if (!others.empty()) {
    folder.emplace().write("main.behavior", tree);
    for (const auto& [name, text] : others) {
      folder->write(name + ".behavior", text);
    }
    shelf.add(ContentFiles{std::vector{folder->path()}}, "");
  }
  const Value file = parseJson(tree, "main.behavior", Dialect::Behavior);
  tree_ = readTree("main", file, benchVocabulary(calls_), shelf).tree;
  run_ = std::make_unique<TreeRun>(*tree_, entity_);
}

std::string TreeBench::ticks(int count) {
  std::string letters;
  for (int done = 0; done < count; ++done) {
    letters += std::string_view{"RSF"}.at(static_cast<std::size_t>(tick()));
  }
  return letters;
}

std::string TreeBench::takeCalls() {
  return fmt::format("{}", fmt::join(std::exchange(calls_, {}), " "));
}

std::string randomTree(Random& random, int depth, const std::function<std::string()>& leaf,
                       const std::function<std::string()>& condition) {
  const auto oneOf = [&random](const std::vector<std::string>& options) {
    return options[random.next() % options.size()];
  };
  if (depth == 0 || random.chance(0.1F)) {
    return random.chance(0.7F)
               ? leaf()
               : oneOf({"success", "failure", "running", "{sleep: {time: 0.05}}",
                        "{log: {message: hello}}", "{condition: {" + condition() + "}}"});
  }
  if (random.chance(0.4F)) {
    const std::string opening =
        oneOf({"loop: {", "invert: {", "success: {", "failure: {", "counter: {count: 2, ",
               "timeout: {time: 0.4, ", "guard: {" + condition() + ", ",
               "guard: {" + condition() + ", "});
    return "{" + opening + "child: " + randomTree(random, depth - 1, leaf, condition) + "}}";
  }
  std::string text = "{" + oneOf({"sequence", "selector", "dynamic", "dynamic", "parallel"}) + ":[";
  for (int left = random.between(1, 4); left > 0; --left) {
    text += randomTree(random, depth - 1, leaf, condition) + ",";
  }
  return text + "]}";
}

}  // namespace anabasis
