#include "online/heartbeat.hpp"

#include <algorithm>
#include <utility>

namespace ttt {

Heartbeat::Heartbeat(Store& store, NodeId node, NodeClocks& clocks)
    : store_(store), node_(node), clocks_(clocks), jitter_(static_cast<std::uint64_t>(node)) {}

Millis Heartbeat::next_due(bool is_idle) const {
  const bool is_alone = running_nodes_.size() == 1 && !has_seen_node_join_;
  return sent_at_ + (is_idle && is_alone ? idle_interval : gap_);
}

bool Heartbeat::send() {
  sent_at_ = clocks_.steady();
  // Two nodes' clocks agree best when one's heartbeat comes just after the other's. A random gap
  // makes sure that this sometimes happens.
  gap_ = interval / 2 + Millis(jitter_.below(interval.count()));

  const Millis uptime = clocks_.uptime();
  Membership membership =
      clocks_.time_store_call([&] { return store_.heartbeat(node_, service_clock_.now(uptime)); });
  service_clock_.synchronise(membership.time, uptime, clocks_.uptime());

  if (membership.nodes == running_nodes_) return false;
  has_seen_node_join_ |=
      !running_nodes_.empty() && !std::ranges::includes(running_nodes_, membership.nodes);
  running_nodes_ = std::move(membership.nodes);
  return true;
}

void Heartbeat::leave() {
  send();
  store_.remove_node(node_);
}

NodeContext Heartbeat::context() const {
  return {node_, running_nodes_, service_clock_.now(clocks_.uptime())};
}

}  // namespace ttt
