#pragma once

// The field `nodes` of a stored player, in a room or in a tournament: `[{"id": 7}]`.

#include <vector>

#include "protocol/json_reader.hpp"
#include "protocol/json_writer.hpp"
#include "room/ids.hpp"

namespace ttt {

struct StoredNode {
  NodeId id;
};

template <>
struct JsonFormat<StoredNode> {
  static void fields(auto& field, auto& node) { field("id", node.id); }
};

inline void nodes_field(JsonWriter& field, const std::vector<NodeId>& nodes) {
  std::vector<StoredNode> stored;
  stored.reserve(nodes.size());
  for (const NodeId id : nodes) stored.push_back({id});
  field("nodes", stored);
}

inline void nodes_field(JsonReader& field, std::vector<NodeId>& nodes) {
  std::vector<StoredNode> stored;
  field("nodes", stored);
  for (const StoredNode node : stored) nodes.push_back(node.id);
}

}  // namespace ttt
