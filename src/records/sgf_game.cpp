#include "records/sgf_game.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "records/line_content.hpp"
#include "rules/notation_parts.hpp"

namespace ttt::records {
namespace {

/// SGF's numbers for Go and for five in a row. Renju programs use both, and the one after that.
constexpr int go_game = 1;
constexpr int gomoku_game = 4;
constexpr int renju_game = 5;

/// Two letters: the column, and the row from the top. Some programs write a cell's name instead.
std::optional<Cell> take_point(Scanner& text) {
  const std::optional<int> column = text.take_letter();
  if (!column) return std::nullopt;
  if (const std::optional<int> row = text.take_letter()) return Cell{*column, *row};
  if (const std::optional<int> row = text.take_number()) return Cell{*column, *row - 1};
  return std::nullopt;
}

/// Collects the values of one game's main line.
class SgfGame {
 public:
  explicit SgfGame(int line) : draft_{.line = line} {}

  void read(SgfValue value) {
    if (draft_.error) return;
    const std::string_view name = value.name;
    Scanner text(value.text);
    text.skip_blanks();
    if (name == "B" || name == "W") {
      read_move(value, text);
      return;
    }
    if (name == "AB" || name == "AW" || name == "AE") {
      read_set_up(value, text);
      return;
    }
    if (name == "PL") draft_.mover = text.take_any({"w", "2"}) ? Mark::O : Mark::X;
    if (name == "PB" || name == "PW") draft_.names[name == "PB" ? 0 : 1] = clean_text(value.text);
    if (name == "C") add_comment(clean_text(value.text));
    if (name == "GM") read_game_number(value, text);
    // Only Go has komi.
    if (name == "KM" && !is_gomoku_ && text.take_number() > 0) draft_.has_other_rules = true;
    if (name == "SZ") read_size(text);
    if (name == "RU") read_rules(text);
  }

  Draft finish(std::optional<RecordError> syntax_error, const std::optional<Position>& board) && {
    if (syntax_error) draft_.fail(std::move(*syntax_error));
    // Where nothing names a size, SGF's own is 15x15 for five in a row.
    if (!size_ && !board && !own_board_ && is_gomoku_) size_ = {15, 15};
    draft_.board = own_board_ ? own_board_ : board;
    if (size_) draft_.set_size(size_->first, size_->second, draft_.board, 5);

    // On boards up to 19x19, `tt` is a pass.
    const Cell tt{19, 19};
    for (DraftMove& move : draft_.moves) {
      if (move.move == tt && draft_.board && !draft_.board->shape().contains(tt)) move.move = pass;
    }
    return std::move(draft_);
  }

 private:
  void read_move(SgfValue value, Scanner text) {
    if (text.take("resign")) return;
    const std::string word = std::string(value.name) + '[' + text.quote_word() + ']';
    const bool is_pass = text.at_end() || text.take("pass");
    const Move move = is_pass ? pass : take_point(text);
    if (!is_pass && (!move || !is_blank(text.rest()))) {
      draft_.fail_at_move(word, value.line);
      return;
    }
    draft_.add({move, value.line, word, value.name == "B" ? Mark::X : Mark::O});
  }

  /// A value is a point, or a rectangle such as `aa:cc`.
  void read_set_up(SgfValue value, Scanner text) {
    if (text.at_end()) return;
    if (!draft_.moves.empty()) {
      draft_.fail({RecordFault::LateSetUp, value.line});
      return;
    }
    const std::string word = std::string(value.name) + '[' + text.quote_word() + ']';
    const std::optional<Cell> first = take_point(text);
    const std::optional<Cell> last = text.take(":") ? take_point(text) : first;
    if (!first || !last || !is_blank(text.rest())) {
      draft_.fail({RecordFault::BadSgf, value.line, word});
      return;
    }
    for (int row = first->row; row <= last->row && !draft_.error; ++row) {
      for (int column = first->column; column <= last->column; ++column) {
        place({column, row}, value);
      }
    }
  }

  void place(Cell cell, SgfValue value) {
    if (++placed_ > max_record_moves) draft_.fail({RecordFault::TooManyMoves, value.line});
    std::erase_if(draft_.set_up, [&](PlacedMark mark) { return mark.cell == cell; });
    if (value.name != "AE") draft_.set_up.push_back({cell, value.name == "AB" ? Mark::X : Mark::O});
  }

  void add_comment(std::string text) {
    if (text.empty()) return;
    std::vector<Comment>& comments = draft_.comments;
    if (comments.empty() || comments.back().moves != draft_.moves.size()) {
      comments.push_back({draft_.moves.size(), std::move(text)});
    } else if (comments.back().text.size() + text.size() < max_sgf_value_bytes) {
      comments.back().text += '\n' + text;
    }
  }

  void read_game_number(SgfValue value, Scanner text) {
    const int game = text.take_number().value_or(gomoku_game);
    is_gomoku_ = game == gomoku_game || game == renju_game;
    if (game == renju_game) draft_.has_other_rules = true;
    if (!is_gomoku_ && game != go_game) {
      draft_.fail({RecordFault::SgfOfOtherGame, value.line, "GM[" + std::to_string(game) + ']'});
    }
  }

  void read_size(Scanner text) {
    const std::string word = "SZ[" + text.quote_word() + ']';
    const std::optional<int> width = text.take_number();
    const std::optional<int> height = text.take_any({":", "x"}) ? text.take_number() : width;
    if (!width || !height) {
      draft_.fail({RecordFault::BadSgf, draft_.line, word});
      return;
    }
    size_ = {*width, *height};
  }

  /// We write our board here. Editors that are made for Go write its rules, which say nothing.
  void read_rules(Scanner text) {
    if (const auto rules = parse_rules(text.rest())) {
      own_board_ = Position(*rules);
    } else if (!text.at_end() &&
               !text.take_any({"0", "free", "gomoku", "japanese", "chinese", "korean", "aga"})) {
      draft_.has_other_rules = true;
    }
  }

  Draft draft_;
  std::optional<std::pair<int, int>> size_;
  std::optional<Position> own_board_;
  bool is_gomoku_ = false;
  std::size_t placed_ = 0;
};

}  // namespace

Draft take_sgf_game(SgfParser& parser, const std::optional<Position>& board) {
  SgfGame game(parser.line());
  std::optional<RecordError> error = parser.read_game([&](SgfValue value) { game.read(value); });
  return std::move(game).finish(std::move(error), board);
}

}  // namespace ttt::records
