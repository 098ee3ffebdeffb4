#include "protocol/match_request.hpp"

#include "match/scores.hpp"
#include "protocol/json_reader.hpp"
#include "protocol/json_writer.hpp"
#include "protocol/save.hpp"

namespace ttt {
namespace {

std::string write_error(RequestError::Code code, const std::string& message) {
  return write_json(RequestError{code, message});
}

std::string write_reply(const Match& match, std::optional<Refusal> refusal,
                        const MatchRequest& request) {
  ReplyView shown{view(match, Actor::Local, request.now), request.is_brief.value_or(false)};
  return write_json(
      MatchReply{write_save(match), std::move(shown), pending(match, request.now), refusal});
}

Result<Match, SaveError> open_match(const MatchRequest& request) {
  const Random random(request.seed);
  if (request.save) return read_save(*request.save, random);
  if (request.from) return practice_match(*request.from, random, request.now);
  return new_match({}, Rules(), random, request.now);
}

Result<Match, SaveError> open_with_scores(const MatchRequest& request) {
  auto match = open_match(request);
  if (!match || !request.scores_from) return match;
  auto earlier = read_save(*request.scores_from, match->random);
  if (!earlier) return earlier;
  copy_scores(*earlier, *match);
  return match;
}

std::string answer(const MatchRequest& request) {
  const auto match = open_with_scores(request);
  if (!match) {
    const bool is_newer = match.error().kind == SaveError::Kind::Newer;
    return write_error(is_newer ? RequestError::Code::NewerSave : RequestError::Code::DamagedSave,
                       match.error().message);
  }
  if (!request.command) return write_reply(*match, std::nullopt, request);
  const auto next = step(*match, request.actor, *request.command, request.now);
  return next ? write_reply(*next, std::nullopt, request)
              : write_reply(*match, next.error(), request);
}

std::string answer(const DrawRequest& request) {
  auto position = parse_position(request.notation);
  return position ? write_json(PositionView{std::move(*position)}) : write_json(position.error());
}

template <class Request>
std::string read_and_answer(JsonDocument& document) {
  const auto request = document.read<Request>();
  return document.ok() ? answer(request)
                       : write_error(RequestError::Code::BadRequest, document.error());
}

}  // namespace

std::string answer_match_request(std::string_view request) {
  JsonDocument document(request);
  return document.reader().has("draw") ? read_and_answer<DrawRequest>(document)
                                       : read_and_answer<MatchRequest>(document);
}

}  // namespace ttt
