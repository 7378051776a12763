// The public C++ of the basics, tiling and checking. Add to this record; never change or drop a
// line.

#include "qipan/basics.hpp"
#include "qipan/board.hpp"
#include "qipan/check.hpp"
#include "qipan/count.hpp"
#include "qipan/encoding.hpp"
#include "qipan/export.hpp"
#include "qipan/parse.hpp"
#include "qipan/pieces.hpp"
#include "qipan/stream.hpp"
#include "qipan/tile.hpp"
#include "surface/record.hpp"

namespace qipan::surface {
namespace {

TEST(PublicHeaders, Basics) {
  FUNCTION(version, 0, std::string_view());
  static_assert(std::same_as<Number, __uint128_t>);
  FUNCTION(to_string, 1, std::string(Number));
  enumerators({Language::English, Language::Chinese});
  fields<Message>(field<std::string>(&Message::english), field<std::string>(&Message::chinese));
  METHOD(Message, in, 1, const std::string&(Language) const);
  METHOD(Message, empty, 0, bool() const);
  static_assert(std::derived_from<Error, std::runtime_error>);
  static_assert(std::is_constructible_v<Error, Message>);
  METHOD(Error, message, 0, const Message&() const);
  static_assert(std::derived_from<IoError, Error>);
  static_assert(std::is_constructible_v<IoError, Message, std::errc>);
  METHOD(IoError, cause, 0, std::errc() const);
  enumerators({Status::Solved, Status::Impossible, Status::Stopped});
  fields<Outcome>(field<Status>(&Outcome::status), field<Message>(&Outcome::reason),
                  field<Message>(&Outcome::hint));
  fields<Progress>(field<std::uint64_t>(&Progress::done), field<std::uint64_t>(&Progress::total));
  fields<Limits>(field<unsigned int>(&Limits::threads),
                 field<std::optional<double>>(&Limits::seconds),
                 field<std::optional<std::uint64_t>>(&Limits::memory_bytes),
                 field<std::function<bool()>>(&Limits::should_stop),
                 field<std::function<void(const Progress&)>>(&Limits::on_progress),
                 field<std::function<void(const Message&)>>(&Limits::on_log));
  fields<Checkpoint>(field<std::string>(&Checkpoint::saved),
                     field<std::function<void(std::string_view)>>(&Checkpoint::save),
                     field<double>(&Checkpoint::seconds_between),
                     field<std::string>(&Checkpoint::name));
}

TEST(PublicHeaders, Stream) {
  static_assert(std::has_virtual_destructor_v<Input>);
  METHOD(Input, read, 1, std::size_t(std::span<char>));
  METHOD(Input, name, 0, std::string() const);
  static_assert(std::has_virtual_destructor_v<Output>);
  METHOD(Output, write, 1, void(std::string_view));
  static_assert(std::derived_from<StringInput, Input>);
  static_assert(std::is_constructible_v<StringInput, std::string>);
  static_assert(std::is_constructible_v<StringInput, std::string, std::string>);
  METHOD(StringInput, read, 1, std::size_t(std::span<char>));
  METHOD(StringInput, name, 0, std::string() const);
  static_assert(std::derived_from<StringOutput, Output>);
  METHOD(StringOutput, write, 1, void(std::string_view));
  METHOD(StringOutput, text, 0, const std::string&() const);
  static_assert(std::derived_from<FileInput, Input>);
  static_assert(std::is_constructible_v<FileInput, std::string>);
  static_assert(std::is_constructible_v<FileInput, std::string, std::function<bool()>>);
  METHOD(FileInput, read, 1, std::size_t(std::span<char>));
  METHOD(FileInput, name, 0, std::string() const);
  static_assert(std::derived_from<FileOutput, Output>);
  static_assert(std::is_constructible_v<FileOutput, std::string>);
  static_assert(std::is_constructible_v<FileOutput, std::string, std::function<bool()>>);
  METHOD(FileOutput, write, 1, void(std::string_view));
  METHOD(FileOutput, commit, 0, void());
  METHOD(FileOutput, is_replacing, 0, bool() const);
  enumerators({Format::Text, Format::Classic, Format::Json, Format::Npy, Format::Svg, Format::Png,
               Format::Pdf, Format::Csv, Format::Xlsx});
  FUNCTION(is_picture, 1, bool(Format));
  FUNCTION(parse_format, 1, Format(std::string_view));
  FUNCTION(format_for_path, 1, Format(std::string_view));
  fields<WriteOptions>(field<Format>(&WriteOptions::format),
                       field<Language>(&WriteOptions::language),
                       field<bool>(&WriteOptions::summary), field<bool>(&WriteOptions::steps),
                       field<bool>(&WriteOptions::color),
                       field<std::optional<std::size_t>>(&WriteOptions::terminal_columns),
                       field<std::function<void(const Message&)>>(&WriteOptions::on_note));
}

TEST(PublicHeaders, Encoding) {}

TEST(PublicHeaders, Parse) {
  FUNCTION(parse_whole_number, 3, std::uint64_t(std::string_view, std::uint64_t, std::uint64_t));
  FUNCTION(parse_positive_number, 1, double(std::string_view));
  FUNCTION(parse_byte_size, 1, std::uint64_t(std::string_view));
}

TEST(PublicHeaders, Board) {
  static_assert(std::same_as<decltype(kMaxSide), const std::int64_t>);
  fields<Cell>(field<std::int64_t>(&Cell::row), field<std::int64_t>(&Cell::col));
  static_assert(std::three_way_comparable<Cell>);
  fields<Window>(field<std::int64_t>(&Window::top), field<std::int64_t>(&Window::left),
                 field<std::int64_t>(&Window::height), field<std::int64_t>(&Window::width));
  METHOD(Window, bottom, 0, std::int64_t() const);
  METHOD(Window, right, 0, std::int64_t() const);
  METHOD(Window, area, 0, Number() const);
  METHOD(Window, contains, 1, bool(Cell) const);
  static_assert(std::equality_comparable<Window>);
  fields<Gap>(field<std::int64_t>(&Gap::row), field<std::int64_t>(&Gap::left),
              field<std::int64_t>(&Gap::width));
  static_assert(std::equality_comparable<Gap>);
  static_assert(std::is_constructible_v<Board, std::int64_t, std::int64_t>);
  static_assert(
      std::is_constructible_v<Board, std::int64_t, std::int64_t, const std::vector<Cell>&>);
  METHOD(Board, remove, 1, void(Cell));
  METHOD(Board, remove_gap, 1, void(Gap));
  METHOD(Board, rows, 0, std::int64_t() const);
  METHOD(Board, cols, 0, std::int64_t() const);
  METHOD(Board, bounds, 0, Window() const);
  METHOD(Board, cell_count, 0, Number() const);
  METHOD(Board, contains, 1, bool(Cell) const);
  METHOD(Board, gaps, 0, std::span<const Gap>() const);
  METHOD(Board, gaps_in_row, 1, std::span<const Gap>(std::int64_t) const);
  METHOD(Board, require_inside, 1, void(const Window&) const);
  static_assert(std::equality_comparable<Board>);
  fields<DrawingOptions>(field<std::string>(&DrawingOptions::cells),
                         field<std::function<void(const Message&)>>(&DrawingOptions::on_note),
                         field<bool>(&DrawingOptions::spaced));
  FUNCTION(looks_like_size, 1, bool(std::string_view));
  FUNCTION(parse_board, 1, Board(std::string_view));
  FUNCTION(read_board, 1, Board(Input&, const DrawingOptions&));
  FUNCTION(parse_cell, 1, Cell(std::string_view));
  FUNCTION(parse_window, 1, Window(std::string_view));
}

TEST(PublicHeaders, Pieces) {
  static_assert(std::same_as<decltype(kAnyNumber), const std::uint64_t>);
  static_assert(std::same_as<decltype(kMaxPieceCells), const std::size_t>);
  static_assert(std::same_as<decltype(kMaxPieceKinds), const std::size_t>);
  fields<Piece>(field<std::string>(&Piece::name), field<std::vector<Cell>>(&Piece::cells),
                field<std::uint64_t>(&Piece::least), field<std::uint64_t>(&Piece::most));
  static_assert(std::equality_comparable<Piece>);
  enumerators({Turns::Free, Turns::OneSided, Turns::Fixed});
  FUNCTION(parse_turns, 1, Turns(std::string_view));
  static_assert(
      std::same_as<PieceFileReader, std::function<std::vector<Piece>(const std::string&)>>);
  FUNCTION(parse_pieces, 1, std::vector<Piece>(std::string_view, Turns, const PieceFileReader&));
  FUNCTION(read_pieces, 1, std::vector<Piece>(Input&));
  FUNCTION(read_pieces, 2, std::vector<Piece>(Input&, const std::function<void(const Message&)>&));
  FUNCTION(named_pieces, 0, std::vector<Piece>());
  FUNCTION(write, 2, void(const std::vector<Piece>&, Output&, const WriteOptions&));
}

TEST(PublicHeaders, Tile) {
  enumerators({Quadrant::TopLeft, Quadrant::TopRight, Quadrant::BottomLeft, Quadrant::BottomRight});
  static_assert(std::same_as<QuadrantOrder, std::array<Quadrant, 4>>);
  static_assert(std::same_as<decltype(kClassicOrder), const QuadrantOrder>);
  static_assert(std::same_as<decltype(kTextbookOrder), const QuadrantOrder>);
  FUNCTION(parse_order, 1, QuadrantOrder(std::string_view));
  enumerators({Method::Auto, Method::Construct, Method::Bitboard, Method::Fewest, Method::Matching,
               Method::Sat, Method::Bands, Method::Frontier});
  FUNCTION(parse_method, 1, Method(std::string_view));
  fields<Shard>(field<std::uint64_t>(&Shard::index), field<std::uint64_t>(&Shard::count));
  FUNCTION(parse_shard, 1, Shard(std::string_view));
  fields<TileProblem>(
      field<Board>(&TileProblem::board), field<std::optional<Window>>(&TileProblem::window),
      field<QuadrantOrder>(&TileProblem::order), field<std::vector<Piece>>(&TileProblem::pieces),
      field<Turns>(&TileProblem::turns), field<bool>(&TileProblem::gaps),
      field<bool>(&TileProblem::pack), field<bool>(&TileProblem::distinct),
      field<Shard>(&TileProblem::shard), field<Method>(&TileProblem::method),
      field<std::uint64_t>(&TileProblem::seed));
  enumerators({Proof::Kind::Area, Proof::Kind::Pocket, Proof::Kind::Coloring, Proof::Kind::Theorem,
               Proof::Kind::Search});
  fields<Proof>(field<Proof::Kind>(&Proof::kind), field<std::vector<Cell>>(&Proof::cells),
                field<std::vector<std::int64_t>>(&Proof::weights));
  METHOD(Proof, has_figure, 0, bool() const);
  fields<TileResult, Outcome>(
      field<TileProblem>(&TileResult::problem), field<Window>(&TileResult::area),
      field<Number>(&TileResult::piece_count),
      field<std::shared_ptr<const NumberGrid>>(&TileResult::numbers),
      field<Number>(&TileResult::covered), field<Number>(&TileResult::bound),
      field<std::optional<Proof>>(&TileResult::proof), field<Method>(&TileResult::method),
      field<std::vector<std::string>>(&TileResult::kind_names),
      field<std::vector<std::uint16_t>>(&TileResult::kinds));
  METHOD(TileResult, at, 1, Number(Cell) const);
  METHOD(TileResult, largest_number, 0, Number() const);
  METHOD(TileResult, name_of, 1, const std::string&(Number) const);
  METHOD(TileResult, bare, 0, std::vector<Cell>() const);
  METHOD(TileResult, has_steps, 0, bool() const);
  FUNCTION(tile, 1, TileResult(const TileProblem&, const Limits&));
  FUNCTION(sample, 1, TileResult(const TileProblem&, const Limits&));
  FUNCTION(fill, 2, Outcome(const TileResult&, std::span<std::uint32_t>, const Limits&));
  FUNCTION(fill, 2, Outcome(const TileResult&, std::span<std::uint64_t>, const Limits&));
  FUNCTION(fill, 2, Outcome(const TileResult&, std::span<Number>, const Limits&));
  fields<Step>(field<Number>(&Step::number), field<int>(&Step::depth), field<Window>(&Step::block),
               field<Cell>(&Step::gap), field<Quadrant>(&Step::gap_quadrant),
               field<std::array<Cell, 3>>(&Step::cells));
  FUNCTION(for_each_step, 2,
           Outcome(const TileResult&, const std::function<void(const Step&)>&, const Limits&));
  FUNCTION(write, 2, Outcome(const TileResult&, Output&, const WriteOptions&, const Limits&));
}

TEST(PublicHeaders, Count) {
  fields<CountResult, Outcome>(
      field<std::string>(&CountResult::count), field<std::int64_t>(&CountResult::rows),
      field<std::int64_t>(&CountResult::cols), field<Shard>(&CountResult::shard),
      field<Method>(&CountResult::method), field<std::string>(&CountResult::fingerprint),
      field<std::uint64_t>(&CountResult::work), field<std::string>(&CountResult::source));
  FUNCTION(count, 1, CountResult(const TileProblem&, const Limits&, const Checkpoint&));
  FUNCTION(plan_count, 1, CountResult(const TileProblem&, const Limits&));
  FUNCTION(write, 2, Outcome(const CountResult&, Output&, const WriteOptions&));
  FUNCTION(read_counts, 1, std::vector<CountResult>(Input&));
  FUNCTION(merge, 1, CountResult(std::span<const CountResult>));
  FUNCTION(
      for_each_tiling, 2,
      Outcome(const TileProblem&, const std::function<void(const TileResult&)>&, const Limits&));
  FUNCTION(write_all, 2, Outcome(const TileProblem&, Output&, const WriteOptions&, const Limits&));
}

TEST(PublicHeaders, Export) {
  enumerators({ExportFormat::Dlx, ExportFormat::Cnf});
  FUNCTION(parse_export_format, 1, ExportFormat(std::string_view));
  FUNCTION(export_problem, 3, Outcome(const TileProblem&, ExportFormat, Output&, const Limits&));
}

TEST(PublicHeaders, Check) {
  fields<Fault>(field<std::string>(&Fault::kind), field<Message>(&Fault::message),
                field<std::vector<Cell>>(&Fault::cells),
                field<std::vector<std::uint64_t>>(&Fault::stones),
                field<std::uint64_t>(&Fault::line));
  fields<Verdict, Outcome>(
      field<std::optional<Fault>>(&Verdict::fault), field<Message>(&Verdict::finding),
      field<std::optional<Number>>(&Verdict::used), field<std::optional<Player>>(&Verdict::winner));
  METHOD(Verdict, valid, 0, bool() const);
  FUNCTION(check_tile, 2, Verdict(const TileProblem&, Input&, const Limits&));
  FUNCTION(check_seat, 2, Verdict(const SeatProblem&, Input&, const Limits&));
  FUNCTION(check_game, 2, Verdict(const GameProblem&, Input&, const Limits&));
  FUNCTION(write, 2, void(const Verdict&, Output&, const WriteOptions&));
}

}  // namespace
}  // namespace qipan::surface
