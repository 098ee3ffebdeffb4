#include "protocol/match_request.hpp"

#include <nlohmann/json.hpp>

#include "protocol/commands.hpp"
#include "protocol/names.hpp"
#include "protocol/save.hpp"
#include "protocol/views.hpp"

namespace ttt {
namespace {

std::string write_reply(const Match& match, std::optional<Refusal> refusal, Instant now) {
  return write_json({{"save", write_save(match)},
                     {"view", view_json(view(match, Actor::Local, now))},
                     {"pending", pending_json(pending(match, now))},
                     {"refusal", refusal ? Json(name_in(refusal_names, *refusal)) : Json()}});
}

}  // namespace

std::string answer_match_request(std::string_view request) {
  const Json json = parse_json(request);
  std::string problem;
  const Fields fields(json, problem);
  const Instant now = fields.instant("now");
  const Random random(fields.integer("seed"));
  const Actor actor = fields.choice("actor", actor_names);
  const auto save = fields.has("save") ? std::optional(fields.text("save")) : std::nullopt;
  const auto command =
      fields.has("command") ? std::optional(read_command(fields.object("command"))) : std::nullopt;
  if (!problem.empty()) return write_error("bad-request", problem);

  const auto match = save ? read_save(*save, random) : new_match({}, Shape::classic(), random, now);
  if (!match) {
    const bool is_newer = match.error().kind == SaveError::Kind::Newer;
    return write_error(is_newer ? "newer-save" : "damaged-save", match.error().message);
  }
  if (!command) return write_reply(*match, std::nullopt, now);
  const auto next = step(*match, actor, *command, now);
  return next ? write_reply(*next, std::nullopt, now) : write_reply(*match, next.error(), now);
}

}  // namespace ttt
