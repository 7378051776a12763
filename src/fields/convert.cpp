#include "fields/convert.hpp"

#include <algorithm>

namespace qipan {

Data stored_form(const Board& board) {
  Data::List gaps;
  for (const Gap& gap : board.gaps()) gaps.emplace_back(Data::List{gap.row, gap.left, gap.width});
  return Data::Record{{"rows", board.rows()}, {"cols", board.cols()}, {"gaps", std::move(gaps)}};
}

void load_form(const Data& data, Board& board) {
  board = Board(loaded<std::int64_t>(data["rows"]), loaded<std::int64_t>(data["cols"]));
  for (const Data& item : data["gaps"].get<Data::List>()) {
    const auto gap = loaded<std::array<std::int64_t, 3>>(item);
    board.remove_gap({gap[0], gap[1], gap[2]});
  }
}

Data stored_form(const Position& position) {
  // A ring's run may pass its last place; as a row, that is two runs.
  std::vector<std::array<std::uint64_t, 3>> runs;
  for (const Stones& run : position.runs()) {
    const std::uint64_t last = std::min(run.last(), position.row_lengths()[run.row - 1]);
    runs.push_back({run.row, run.first, last});
    if (last < run.last()) runs.push_back({run.row, 1, run.last() - last});
  }
  std::sort(runs.begin(), runs.end());
  return Data::Record{{"rows", data_of(position.row_lengths())},
                      {"runs", data_of(runs)},
                      {"ring", position.is_ring()}};
}

void load_form(const Data& data, Position& position) {
  const auto lengths = loaded<std::vector<std::uint64_t>>(data["rows"]);
  const auto runs = loaded<std::vector<std::array<std::uint64_t, 3>>>(data["runs"]);
  position = Position(lengths);
  auto run = runs.begin();
  for (std::size_t row = 1; row <= lengths.size(); ++row) {
    std::uint64_t next = 1;
    const auto clear_before = [&](std::uint64_t stone) {
      if (next < stone) position.remove({row, next, stone - next});
    };
    for (; run != runs.end() && (*run)[0] == row; ++run) {
      clear_before((*run)[1]);
      next = (*run)[2] + 1;
    }
    clear_before(lengths[row - 1] + 1);
  }
  if (data["ring"].get<bool>()) position.bend_into_rings();
}

Data stored_form(const std::vector<std::uint32_t>& words, std::size_t bytes_each) {
  std::string bytes;
  bytes.reserve(words.size() * bytes_each);
  for (const std::uint32_t word : words) {
    for (std::size_t at = 0; at < bytes_each; ++at) bytes += static_cast<char>(word >> (8 * at));
  }
  return Data::Bytes{std::move(bytes)};
}

std::vector<std::uint32_t> words_in(const Data& data, std::size_t bytes_each) {
  const std::string& bytes = data.get<Data::Bytes>().bytes;
  std::vector<std::uint32_t> words(bytes.size() / bytes_each);
  auto byte = bytes.begin();
  for (std::uint32_t& word : words) {
    for (std::size_t at = 0; at < bytes_each; ++at) {
      word |= std::uint32_t{static_cast<unsigned char>(*byte++)} << (8 * at);
    }
  }
  return words;
}

Data stored_form(const std::vector<std::uint16_t>& words) {
  return stored_form({words.begin(), words.end()}, sizeof(std::uint16_t));
}

void load_form(const Data& data, std::vector<std::uint16_t>& words) {
  const std::vector<std::uint32_t> wide = words_in(data, sizeof(std::uint16_t));
  words.assign(wide.begin(), wide.end());
}

// Python holds a message as a pair, and the page as a record.
void load_form(const Data& data, Message& message) {
  const auto* pair = data.as<Data::List>();
  message = {(pair != nullptr ? pair->at(0) : data["en"]).get<std::string>(),
             (pair != nullptr ? pair->at(1) : data["zh"]).get<std::string>()};
}

void load_form(const Data& data, Cell& cell) {
  const auto at = loaded<std::array<std::int64_t, 2>>(data);
  cell = {at[0], at[1]};
}

void load_form(const Data& data, std::string& text) { text = data.get<std::string>(); }

void load_form(const Data& data, bool& truth) { truth = data.get<bool>(); }

// JavaScript writes 2.0 as 2.
void load_form(const Data& data, double& number) {
  const auto* whole = data.as<Data::Integer>();
  number = whole != nullptr ? static_cast<double>(*whole) : data.get<double>();
}

}  // namespace qipan
