#include <string>

#include <nlohmann/json.hpp>

#include "fuzz/targets.hpp"
#include "protocol/match_request.hpp"
#include "protocol/save.hpp"

namespace ttt::fuzz {
namespace {

void check_reply(const Tree& reply, const std::string& save_before, bool may_overflow) {
  const std::string save = reply.at("save");
  const auto after = read_save(save, Random(0));
  if (!after && may_overflow) return;
  require(after && write_save(*after) == save, "a save reads back as it was written");

  const Tree& clock = reply.at("view").at("clock");
  require(clock.is_null() || (clock.at("left") >= 0 && clock.at("left") <= clock.at("limit")),
          "the clock stays between zero and its limit");

  const auto before = read_save(save_before, Random(0));
  if (!before) return;
  require(after->revision >= before->revision && after->turn_id >= before->turn_id,
          "the counters never go back");
  require(reply.at("refusal").is_null() || save == write_save(*before),
          "a refusal changes nothing");
}

}  // namespace

void match(std::string_view input) {
  std::string save;
  for (const std::string_view line : lines_of(input)) {
    Tree request = read_json(line);
    if (request.contains("version")) {
      save = request.dump();
      continue;
    }
    const bool goes_on = !save.empty() && request.is_object() && !request.contains("save");
    if (goes_on) request["save"] = save;

    const Tree reply = read_answer(answer_match_request(goes_on ? request.dump() : line));
    if (!reply.contains("save")) continue;
    check_reply(reply, goes_on ? save : "", has_huge_number(input));
    save = reply.at("save");
  }
}

}  // namespace ttt::fuzz
