#include "protocol/match_request.hpp"

#include "protocol/commands.hpp"
#include "protocol/names.hpp"
#include "protocol/save.hpp"
#include "protocol/views.hpp"

namespace ttt {
namespace {

std::string write_reply(const Match& match, std::optional<Refusal> refusal, Instant now) {
  return Json{{"save", write_save(match)},
              {"view", view_json(view(match, Actor::Local, now))},
              {"pending", pending_json(pending(match, now))},
              {"refusal", name_in(refusal_names, refusal)}}
      .text();
}

std::string write_drawing(std::string_view text) {
  const auto position = parse_position(text);
  if (!position) {
    const NotationError& error = position.error();
    return Json{{"fault", name_in(notation_error_names, error.kind)},
                {"move", error.move_number},
                {"text", error.text}}
        .text();
  }
  return Json{{"position", to_string(*position)},
              {"board", board_json(*position, !position->is_finished())}}
      .text();
}

Result<Match, SaveError> open_match(const Fields& fields, Instant now) {
  const Random random(fields.integer("seed"));
  if (fields.has("save")) return read_save(fields.text("save"), random);
  if (fields.has("from")) return practice_match(fields.position("from"), random, now);
  return new_match({}, Shape::classic(), random, now);
}

}  // namespace

std::string answer_match_request(std::string_view request) {
  Document document(request);
  const Fields fields = document.fields();
  if (fields.has("draw")) {
    const std::string_view text = fields.text("draw");
    return fields.are_sound() ? write_drawing(text)
                              : write_error("bad-request", document.problem());
  }

  const Instant now = fields.instant("now");
  const Actor actor = fields.choice("actor", actor_names);
  const auto match = open_match(fields, now);
  const auto command =
      fields.has("command") ? std::optional(read_command(fields.object("command"))) : std::nullopt;
  if (!fields.are_sound()) return write_error("bad-request", document.problem());

  if (!match) {
    const bool is_newer = match.error().kind == SaveError::Kind::Newer;
    return write_error(is_newer ? "newer-save" : "damaged-save", match.error().message);
  }
  if (!command) return write_reply(*match, std::nullopt, now);
  const auto next = step(*match, actor, *command, now);
  return next ? write_reply(*next, std::nullopt, now) : write_reply(*match, next.error(), now);
}

}  // namespace ttt
