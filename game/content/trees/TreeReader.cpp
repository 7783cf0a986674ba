#include "content/trees/TreeReader.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "content/trees/TreeConditionReader.hpp"
#include "data/Editions.hpp"

namespace anabasis {
namespace {

using NodeKind = TreeNode::Kind;

/// How a node's children are written: `name: [node, ...]`, or `name: {child: node, ...}`.
enum class NodeChildren : std::uint8_t { List, One, OneOrNone, None };

struct NodeType {
  std::string name;
  NodeKind kind;
  NodeChildren children;
  const TreeActionType* action = nullptr;
};

std::vector<NodeType> nodeTypes(const std::vector<TreeActionType>& actions) {
  using enum NodeChildren;
  std::vector<NodeType> types{
      {"sequence", NodeKind::Sequence, List},    {"selector", NodeKind::Selector, List},
      {"dynamic", NodeKind::Dynamic, List},      {"parallel", NodeKind::Parallel, List},
      {"guard", NodeKind::Guard, One},           {"loop", NodeKind::Loop, One},
      {"invert", NodeKind::Invert, One},         {"counter", NodeKind::Counter, One},
      {"timeout", NodeKind::Timeout, One},       {"success", NodeKind::Success, OneOrNone},
      {"failure", NodeKind::Failure, OneOrNone}, {"lookup", NodeKind::Lookup, None},
      {"running", NodeKind::Running, None},      {"condition", NodeKind::Condition, None},
      {"sleep", NodeKind::Sleep, None},          {"log", NodeKind::Log, None},
      {"random", NodeKind::Random, List},        {"cooldown", NodeKind::Cooldown, One},
  };
  for (const TreeActionType& action : actions) {
    types.push_back({action.name, NodeKind::Action, None, &action});
  }
  return types;
}

std::shared_ptr<const std::string> readLogMessage(const Value& message) {
  constexpr std::size_t longest = 1000;
  if (message.text().size() > longest) {
    message.fail(fmt::format("a message must be at most {} bytes long", longest));
  }
  return std::make_shared<const std::string>(message.text());
}

/// Appends nodes depth first. A fault in one node hides none in the others.
class TreeReader {
 public:
  TreeReader(const Vocabulary& vocabulary, TreeShelf& shelf)
      : components_(testableComponents(vocabulary)),
        types_(nodeTypes(vocabulary.treeActions)),
        shelf_(shelf) {}

  LoadedTree read(const std::string& name, const Value& file) {
    openTrees_ = {name};
    readFile(file);
    if (isFull()) {
      faults_.add(file.place(),
                  fmt::format("with its lookups, this tree has more than {} nodes", maxTreeNodes));
    }
    faults_.throwIfAny();
    return {std::make_shared<const BehaviorTree>(std::move(tree_)), std::move(needs_)};
  }

 private:
  bool isFull() const { return tree_.nodes.size() > maxTreeNodes; }
  TreeNode& current() { return tree_.nodes[path_.back()]; }

  template <class Step>
  bool attempt(Step step) {
    const bool sound = faults_.attempt(step);
    failures_ += sound ? 0 : 1;
    return sound;
  }

  void readFile(Value file) {
    if (file.is(Value::Type::Object)) {
      file.erase(editionKey);
    }
    readNode(file);
  }

  void readNode(const Value& node) {
    if (isFull()) {
      return;
    }
    tree_.nodes.push_back({.parent = path_.empty() ? BehaviorTree::root : path_.back()});
    path_.push_back(static_cast<NodeIndex>(tree_.nodes.size() - 1));
    attempt([&] {
      if (path_.size() > maxTreeDepth) {
        node.fail(fmt::format("with its lookups, the tree is more than {} deep", maxTreeDepth));
      } else if (node.is(Value::Type::Text)) {
        readNamedNode(node, Value{Value::Type::Object, node.place()});
      } else if (node.is(Value::Type::Object) && node.members().size() == 1) {
        const Value& body = node.members().front();
        readNamedNode(Value{Value::Type::Text, body.place(), 0.0, body.key()}, body);
      } else {
        node.fail("a node is a name, or an object with one key: its name");
      }
    });
    current().end = static_cast<NodeIndex>(tree_.nodes.size());
    path_.pop_back();
  }

  void readNamedNode(const Value& name, const Value& body) {
    const NodeType* type = nullptr;
    if (!attempt([&] { type = &lookUp(types_, "node or action", name); })) {
      readBelowUnknownNode(body);
      return;
    }
    current().kind = type->kind;
    current().name = Name{type->name};
    if (type->kind == NodeKind::Random && body.is(Value::Type::Object)) {
      readWeightedChildren(body);
      return;
    }
    if (type->children == NodeChildren::List) {
      readChildren(body);
      return;
    }
    Fields fields{body};
    const bool sound = attempt([&] { readKeys(*type, fields); });
    if (type->children == NodeChildren::One ||
        (type->children == NodeChildren::OneOrNone && fields.optional("child") != nullptr)) {
      readNode(fields.required("child"));
    }
    if (sound) {
      fields.finish();
    }
  }

  void readChildren(const Value& list) {
    for (const Value& child : list.items()) {
      readNode(child);
    }
  }

  void readWeightedChildren(const Value& body) {
    Fields fields{body};
    const std::vector<Value>& children = fields.required("children").items();
    const Value& weights = fields.required("weights");
    fields.finish();
    if (weights.items().size() != children.size()) {
      weights.fail(
          fmt::format("there must be a weight for each of the {} children", children.size()));
    }
    for (std::size_t index = 0; index < children.size() && !isFull(); ++index) {
      const std::size_t child = tree_.nodes.size();
      readNode(children[index]);
      tree_.nodes[child].weight = weights.items()[index].number(0.001F);
    }
  }

  void readBelowUnknownNode(const Value& body) {
    if (body.is(Value::Type::List)) {
      readChildren(body);
    } else if (body.is(Value::Type::Object) && body.find("child") != nullptr) {
      readNode(*body.find("child"));
    }
  }

  void readKeys(const NodeType& type, Fields& fields) {
    if (type.kind == NodeKind::Condition || type.kind == NodeKind::Guard) {
      current().condition = readTreeCondition(fields, components_, needs_);
    } else if (type.kind == NodeKind::Sleep || type.kind == NodeKind::Cooldown ||
               type.kind == NodeKind::Timeout) {
      current().duration = fields.required("time").duration();
    } else if (type.kind == NodeKind::Counter) {
      current().count = fields.required("count").integer(0);
    } else if (type.kind == NodeKind::Log) {
      current().message = readLogMessage(fields.required("message"));
    } else if (type.kind == NodeKind::Lookup) {
      readLookup(fields.required("tree"));
    } else if (type.kind == NodeKind::Action) {
      current().action = type.action->read(fields, needs_);
      for (const std::string& part : type.action->parts) {
        needs_.parts.push_back({part, fields.object().place()});
      }
    }
  }

  void readLookup(const Value& name) {
    const std::string tree = shelf_.resolve(name);
    if (const auto again = std::ranges::find(openTrees_, tree); again != openTrees_.end()) {
      name.fail(fmt::format("these lookups form a cycle: {} -> {}",
                            fmt::join(again, openTrees_.end(), " -> "), tree));
    }
    if (faultyTrees_.contains(tree)) {
      return;
    }
    current().name = Name{std::string_view{tree}.substr(0, Name::maxBytes)};
    const int failuresBefore = failures_;
    openTrees_.push_back(tree);
    attempt([&] { readFile(shelf_.open(tree)); });
    openTrees_.pop_back();
    if (failures_ != failuresBefore) {
      faultyTrees_.insert(tree);
    }
  }

  std::vector<TreeComponentType> components_;
  std::vector<NodeType> types_;
  TreeShelf& shelf_;

  BehaviorTree tree_;
  TreeNeeds needs_;
  /// The nodes from the root to the one being read, and the files on the way.
  std::vector<NodeIndex> path_;
  std::vector<std::string> openTrees_;

  Faults faults_;
  int failures_ = 0;
  /// Trees that have failed to read. Reading one again would only repeat its faults.
  std::set<std::string> faultyTrees_;
};

}  // namespace

LoadedTree readTree(const std::string& name, const Value& file, const Vocabulary& vocabulary,
                    TreeShelf& shelf) {
  return TreeReader{vocabulary, shelf}.read(name, file);
}

}  // namespace anabasis
