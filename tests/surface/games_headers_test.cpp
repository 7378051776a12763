// The public C++ of games. Add to this record; never change or drop a line.

#include "qipan/game.hpp"
#include "qipan/octal.hpp"
#include "qipan/octal_game.hpp"
#include "qipan/placement.hpp"
#include "qipan/position.hpp"
#include "surface/record.hpp"

namespace qipan::surface {
namespace {

TEST(PublicHeaders, Position) {
  static_assert(std::same_as<decltype(kMaxRowLength), const std::uint64_t>);
  static_assert(std::same_as<decltype(kMaxRuns), const std::size_t>);
  enumerators({Player::First, Player::Second});
  FUNCTION(other, 1, Player(Player));
  fields<Stones>(field<std::size_t>(&Stones::row), field<std::uint64_t>(&Stones::first),
                 field<std::uint64_t>(&Stones::count));
  METHOD(Stones, last, 0, std::uint64_t() const);
  static_assert(std::equality_comparable<Stones>);
  static_assert(std::same_as<Move, Stones>);
  fields<Position::Site>(field<Stones>(&Position::Site::run),
                         field<std::uint64_t>(&Position::Site::offset));
  static_assert(std::is_constructible_v<Position, std::vector<std::uint64_t>>);
  METHOD(Position, holds, 1, bool(const Stones&) const);
  METHOD(Position, remove, 1, void(const Stones&));
  METHOD(Position, split_after, 2, void(std::size_t, std::uint64_t));
  METHOD(Position, bend_into_rings, 0, void());
  METHOD(Position, is_ring, 0, bool() const);
  METHOD(Position, is_closed, 1, bool(const Stones&) const);
  METHOD(Position, place, 2, std::uint64_t(const Stones&, std::uint64_t) const);
  METHOD(Position, locate, 1, Position::Site(const Stones&) const);
  METHOD(Position, row_lengths, 0, const std::vector<std::uint64_t>&() const);
  METHOD(Position, runs, 0, const std::vector<Stones>&() const);
  static_assert(std::equality_comparable<Position>);
  FUNCTION(parse_position, 1, Position(std::string_view));
}

TEST(PublicHeaders, OctalGame) {
  static_assert(std::same_as<decltype(kMaxOctalDigits), const std::size_t>);
  fields<OctalGame>(field<std::vector<std::uint8_t>>(&OctalGame::digits),
                    field<std::uint64_t>(&OctalGame::padding));
  METHOD(OctalGame, allows, 2, bool(std::uint64_t, unsigned int) const);
  METHOD(OctalGame, most_taken, 0, std::uint64_t() const);
  static_assert(std::equality_comparable<OctalGame>);
  FUNCTION(parse_octal, 1, OctalGame(std::string_view));
  FUNCTION(parse_take, 1, OctalGame(std::string_view));
  FUNCTION(require_valid, 1, void(const OctalGame&));
  FUNCTION(to_string, 1, std::string(const OctalGame&));
  FUNCTION(name_of, 1, Message(const OctalGame&));
  FUNCTION(describe, 1, Message(const OctalGame&));
}

TEST(PublicHeaders, Game) {
  static_assert(std::same_as<Nimber, std::uint32_t>);
  static_assert(std::same_as<decltype(kMaxListedMoves), const std::uint64_t>);
  static_assert(std::same_as<decltype(kMaxSimulatedStones), const std::uint64_t>);
  fields<GameRules>(field<OctalGame>(&GameRules::game), field<bool>(&GameRules::misere));
  static_assert(std::equality_comparable<GameRules>);
  FUNCTION(describe, 2, Message(const GameRules&, const Position&));
  fields<GameProblem>(field<Position>(&GameProblem::position),
                      field<std::uint64_t>(&GameProblem::max_moves),
                      field<GameRules>(&GameProblem::rules));
  fields<Period>(field<std::uint64_t>(&Period::period), field<std::uint64_t>(&Period::preperiod),
                 field<std::uint64_t>(&Period::checked_to));
  enumerators(
      {GameMethod::NimValues, GameMethod::SibertConway, GameMethod::Quotient, GameMethod::Search});
  fields<Analysis, Outcome>(
      field<GameProblem>(&Analysis::problem), field<Player>(&Analysis::winner),
      field<Nimber>(&Analysis::nimber), field<std::vector<Nimber>>(&Analysis::run_nimbers),
      field<Number>(&Analysis::winning_move_count),
      field<std::vector<Move>>(&Analysis::winning_moves), field<Period>(&Analysis::period),
      field<bool>(&Analysis::decided), field<GameMethod>(&Analysis::method),
      field<std::uint64_t>(&Analysis::method_size));
  FUNCTION(analyze, 1, Analysis(const GameProblem&, const Limits&));
  FUNCTION(write, 2, Outcome(const Analysis&, Output&, const WriteOptions&, const Limits&));
  fields<Simulation>(field<std::uint64_t>(&Simulation::stones),
                     field<std::uint64_t>(&Simulation::seed),
                     field<std::uint64_t>(&Simulation::games));
  fields<Tally, Outcome>(field<std::uint64_t>(&Tally::first_wins),
                         field<std::uint64_t>(&Tally::second_wins),
                         field<std::uint64_t>(&Tally::moves));
  static_assert(std::same_as<MoveVisitor, std::function<void(Player, const Move&)>>);
  FUNCTION(simulate, 1, Tally(const Simulation&, const MoveVisitor&, const Limits&));
  FUNCTION(write, 2, Outcome(const Simulation&, Output&, const WriteOptions&, const Limits&));
  fields<Advice, Outcome>(field<Move>(&Advice::move), field<bool>(&Advice::wins));
  static_assert(std::is_constructible_v<Match, const Position&>);
  static_assert(std::is_constructible_v<Match, const Position&, std::uint64_t>);
  static_assert(std::is_constructible_v<Match, const Position&, std::uint64_t, GameRules>);
  METHOD(Match, rules, 0, const GameRules&() const);
  METHOD(Match, position, 0, const Position&() const);
  METHOD(Match, history, 0, const std::vector<Move>&() const);
  METHOD(Match, to_move, 0, Player() const);
  METHOD(Match, winner, 0, std::optional<Player>() const);
  METHOD(Match, advise, 0, Advice(const Limits&) const);
  METHOD(Match, best_move, 0, Move() const);
  METHOD(Match, play, 1, void(const Move&));
  METHOD(Match, undo, 0, void());
  FUNCTION(parse_move, 2, Move(std::string_view, const Position&));
  FUNCTION(parse_move, 3, Move(std::string_view, const Position&, const GameRules&));
  FUNCTION(describe, 2, Message(const Move&, const Position&));
  FUNCTION(to_text, 2, std::string(const Position&, Language, std::size_t));
  FUNCTION(write, 2, void(const Match&, Output&, const WriteOptions&));
}

TEST(PublicHeaders, Octal) {
  static_assert(std::same_as<decltype(kMaxValuesRow), const std::uint64_t>);
  fields<ValuesResult, Outcome>(field<OctalGame>(&ValuesResult::game),
                                field<std::uint64_t>(&ValuesResult::count),
                                field<std::vector<std::uint16_t>>(&ValuesResult::low_bits),
                                field<std::vector<std::uint16_t>>(&ValuesResult::high_bits),
                                field<std::optional<Period>>(&ValuesResult::period));
  METHOD(ValuesResult, operator[], 1, Nimber(std::uint64_t) const);
  FUNCTION(values, 2,
           ValuesResult(const OctalGame&, std::uint64_t, const Limits&, const Checkpoint&));
  FUNCTION(write, 2, Outcome(const ValuesResult&, Output&, const WriteOptions&, const Limits&));
  fields<PeriodResult, Outcome>(field<OctalGame>(&PeriodResult::game),
                                field<Period>(&PeriodResult::period));
  FUNCTION(period, 1,
           PeriodResult(const OctalGame&, std::uint64_t, const Limits&, const Checkpoint&));
  FUNCTION(write, 2, Outcome(const PeriodResult&, Output&, const WriteOptions&));
  static_assert(std::same_as<decltype(kMaxQuotientRow), const std::uint64_t>);
  fields<QuotientResult, Outcome>(field<OctalGame>(&QuotientResult::game),
                                  field<std::uint64_t>(&QuotientResult::order),
                                  field<std::vector<std::string>>(&QuotientResult::generators),
                                  field<std::vector<std::string>>(&QuotientResult::relations),
                                  field<std::vector<std::string>>(&QuotientResult::p_positions),
                                  field<std::vector<std::string>>(&QuotientResult::rows),
                                  field<std::optional<Period>>(&QuotientResult::period));
  FUNCTION(quotient, 1,
           QuotientResult(const OctalGame&, std::optional<std::uint64_t>, const Limits&));
  FUNCTION(write, 2, Outcome(const QuotientResult&, Output&, const WriteOptions&));
}

TEST(PublicHeaders, Placement) {
  static_assert(std::same_as<decltype(kMaxGamePlaces), const std::int64_t>);
  static_assert(std::same_as<decltype(kMaxSearchedGamePlaces), const int>);
  fields<PlacementGame>(field<Board>(&PlacementGame::board),
                        field<std::vector<Piece>>(&PlacementGame::pieces),
                        field<Turns>(&PlacementGame::turns), field<bool>(&PlacementGame::misere),
                        field<std::uint64_t>(&PlacementGame::max_moves));
  fields<PlacementMove>(field<std::vector<Cell>>(&PlacementMove::cells),
                        field<std::string>(&PlacementMove::piece));
  static_assert(std::equality_comparable<PlacementMove>);
  fields<PlacementAnalysis, Outcome>(
      field<PlacementGame>(&PlacementAnalysis::game),
      field<std::optional<Player>>(&PlacementAnalysis::winner),
      field<std::optional<Nimber>>(&PlacementAnalysis::nimber),
      field<std::optional<std::uint64_t>>(&PlacementAnalysis::winning_move_count),
      field<std::vector<PlacementMove>>(&PlacementAnalysis::winning_moves),
      field<Message>(&PlacementAnalysis::why), field<std::uint64_t>(&PlacementAnalysis::positions));
  FUNCTION(analyze_placement, 1, PlacementAnalysis(const PlacementGame&, const Limits&));
  FUNCTION(write, 2,
           Outcome(const PlacementAnalysis&, Output&, const WriteOptions&, const Limits&));
  FUNCTION(describe, 1, Message(const PlacementGame&));
  FUNCTION(describe, 2, Message(const PlacementMove&, const PlacementGame&));
  fields<PlacementAdvice>(field<PlacementMove>(&PlacementAdvice::move),
                          field<std::optional<bool>>(&PlacementAdvice::wins));
  static_assert(std::is_constructible_v<PlacementMatch, PlacementGame>);
  static_assert(std::is_constructible_v<PlacementMatch, PlacementGame, std::uint64_t>);
  METHOD(PlacementMatch, game, 0, const PlacementGame&() const);
  METHOD(PlacementMatch, history, 0, const std::vector<PlacementMove>&() const);
  METHOD(PlacementMatch, to_move, 0, Player() const);
  METHOD(PlacementMatch, winner, 0, std::optional<Player>() const);
  METHOD(PlacementMatch, advise, 0, PlacementAdvice(const Limits&) const);
  METHOD(PlacementMatch, play, 1, void(std::vector<Cell>));
  METHOD(PlacementMatch, undo, 0, void());
  FUNCTION(parse_placement, 1, std::vector<Cell>(std::string_view));
  FUNCTION(to_text, 2, std::string(const PlacementMatch&, Language));
  FUNCTION(write, 2, void(const PlacementMatch&, Output&, const WriteOptions&));
  FUNCTION(check_placement, 2, Verdict(const PlacementGame&, Input&, const Limits&));
}

}  // namespace
}  // namespace qipan::surface
