#include "engine/ultimate/features.hpp"

#include <algorithm>
#include <bit>

namespace ttt::ultimate {
namespace {

/// A range of features: `kinds` facts, each of which can hold at `places` places (1, 9 or 81).
struct Plane {
  int first;
  int kinds;
  int places;

  constexpr int at(int kind, int place = 0) const { return first + kind * places + place; }
  constexpr int end() const { return at(kinds); }
};

constexpr Plane target_squares{0, 9, cell_count};
constexpr Plane target_boards{target_squares.end(), 16, place_count};
constexpr Plane free_choice{target_boards.end(), 1, 1};
constexpr Plane large_places{free_choice.end(), 19, place_count};
constexpr Plane leads{large_places.end(), 7, 1};
constexpr Plane open_counts{leads.end(), 9, 1};
constexpr Plane squares{open_counts.end(), 9, cell_count};
constexpr Plane boards{squares.end(), 16, place_count};
constexpr std::array planes{target_squares, target_boards, free_choice, large_places,
                            leads,          open_counts,   squares,     boards};
static_assert(squares.first == context_feature_count && boards.end() == feature_count);

/// How near a side is to a row at each open place: 0 if it has no room for one there, and otherwise
/// one more than the marks that it has in its fullest such row.
class Prospects {
 public:
  Prospects(Grid grid, int side) : winning_(grid.winning(side)) {
    const Places own = grid.owned(side);
    for (const Places line : row_masks) {
      if ((line & ~(own | grid.open())) != 0) continue;
      possible_ |= line & ~own;
      if ((line & own) != 0) started_ |= line & ~own;
    }
  }

  int at(int place) const { return within(only(place)); }
  int best() const { return within(all_places); }

 private:
  int within(Places places) const {
    if ((winning_ & places) != 0) return 3;
    if ((started_ & places) != 0) return 2;
    return (possible_ & places) != 0 ? 1 : 0;
  }

  Places possible_ = 0;
  Places started_ = 0;
  Places winning_;
};

void add_grid(int board, Grid grid, Plane of_boards, Plane of_squares, FeatureList& features) {
  if (grid.open() == 0) return;
  const Prospects own(grid, 0);
  const Prospects other(grid, 1);
  features.push_back(of_boards.at(4 * own.best() + other.best(), board));
  for (Places open = grid.open(); open != 0; open = without_first(open)) {
    const int square = first_of(open);
    // The two lowest prospects share a kind, which nearly halves the network.
    const int kind = 3 * std::max(own.at(square) - 1, 0) + std::max(other.at(square) - 1, 0);
    features.push_back(of_squares.at(kind, board * place_count + square));
  }
}

int image_of(int place, int symmetry) {
  const int column = (symmetry & 1) != 0 ? 2 - place % 3 : place % 3;
  const int row = (symmetry & 2) != 0 ? 2 - place / 3 : place / 3;
  return (symmetry & 4) != 0 ? 3 * column + row : 3 * row + column;
}

int image_in(Plane plane, int place, int symmetry) {
  if (plane.places == 1) return 0;
  if (plane.places == place_count) return image_of(place, symmetry);
  return place_count * image_of(place / place_count, symmetry) +
         image_of(place % place_count, symmetry);
}

}  // namespace

void add_board_features(int board, Grid grid, FeatureList& features) {
  add_grid(board, grid, boards, squares, features);
}

void add_target_features(int board, Grid grid, FeatureList& features) {
  if (board == any_board) {
    features.push_back(free_choice.at(0));
  } else {
    add_grid(board, grid, target_boards, target_squares, features);
  }
}

void add_large_features(Grid grid, FeatureList& features) {
  const Prospects own(grid, 0);
  const Prospects other(grid, 1);
  for (int board = 0; board < place_count; ++board) {
    int kind = has(grid.open(), board) ? 4 * own.at(board) + other.at(board) : 16;
    if (has(grid.owned(0), board)) kind = 17;
    if (has(grid.owned(1), board)) kind = 18;
    features.push_back(large_places.at(kind, board));
  }
  const int lead = std::popcount(grid.owned(0)) - std::popcount(grid.owned(1));
  features.push_back(leads.at(std::clamp(lead, -3, 3) + 3));
  features.push_back(open_counts.at(std::popcount(grid.open()) - 1));
}

FeatureList features_of(const State& state) {
  const int side = state.side();
  const int target = target_of(state);
  FeatureList features;
  add_target_features(target, target == any_board ? Grid() : state.small(target).seen_by(side),
                      features);
  add_large_features(state.large().seen_by(side), features);
  for (int board = 0; board < place_count; ++board) {
    add_board_features(board, state.small(board).seen_by(side), features);
  }
  return features;
}

std::vector<FeatureImages> feature_images() {
  std::vector<FeatureImages> images(feature_count);
  for (const Plane plane : planes) {
    for (int feature = plane.first; feature < plane.end(); ++feature) {
      const int place = (feature - plane.first) % plane.places;
      for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
        images[feature][symmetry] =
            static_cast<Feature>(feature - place + image_in(plane, place, symmetry));
      }
    }
  }
  return images;
}

}  // namespace ttt::ultimate
