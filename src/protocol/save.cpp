#include "protocol/save.hpp"

#include "protocol/json_reader.hpp"
#include "protocol/json_writer.hpp"

namespace ttt {
namespace {

struct Save {
  const Match* match;
};

/// The lowest version that holds all of `match`, so that an older page can go on with it.
std::int64_t version_for(const Match& match) {
  const auto is_newer = [](const Table& table) {
    return table.game.awaits_start || !table.game.position.rules().is_standard() ||
           !table.filed.empty();
  };
  const bool needs_second = is_newer(match.table) ||
                            (match.set_aside && is_newer(*match.set_aside)) || match.discarded ||
                            match.discarded_aside || match.settings.first == FirstMove::X ||
                            match.settings.level == Level::Playmate || match.is_for_little_ones;
  return needs_second ? 2 : 1;
}

}  // namespace

template <>
struct JsonFormat<Save> {
  static void fields(JsonWriter& field, const Save& save) {
    visit_fields(field, *save.match);
    field("version", version_for(*save.match));
  }
};

std::string write_save(const Match& match) { return write_json(Save{&match}); }

Result<Match, SaveError> read_save(std::string_view text, Random random) {
  JsonDocument document(text);
  if (document.read<FormatVersion>().number > save_version) {
    return SaveError{SaveError::Kind::Newer, "a newer version of the game wrote this save"};
  }

  auto match = document.read<Match>();
  match.random = random;
  document.reader().require("opponent", !match.is_online(), "cannot be online without a room");
  if (!document.ok()) return SaveError{SaveError::Kind::Damaged, document.error()};
  return match;
}

}  // namespace ttt
