// Octal games: their rules, nim-values, periods and misère quotients.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "qipan/basics.hpp"
#include "qipan/game.hpp"
#include "qipan/octal_game.hpp"
#include "qipan/stream.hpp"

namespace qipan {

/// The longest row that `values` and `period` take.
inline constexpr std::uint64_t kMaxValuesRow = std::uint64_t{1} << 40;

/// G(0), G(1) and so on; when stopped, as many as were reached.
struct ValuesResult : Outcome {
  OctalGame game{};
  std::uint64_t count = 0;  ///< Rows 0 to `count - 1` have a value.
  /// The values that were computed. Where `period` is set, it gives the rest.
  std::vector<std::uint16_t> low_bits{};
  std::vector<std::uint16_t> high_bits{};  ///< Empty unless a value needs more than 16 bits.
  std::optional<Period> period{};

  /// The value of a row shorter than `count`.
  Nimber operator[](std::uint64_t row) const {
    if (row >= low_bits.size()) {
      row = period->preperiod + (row - period->preperiod) % period->period;
    }
    const auto at = static_cast<std::size_t>(row);
    return low_bits[at] | (high_bits.empty() ? 0 : Nimber{high_bits[at]} << 16);
  }
};

/// The nim-values of rows of 0 to `upto` stones.
ValuesResult values(const OctalGame& game, std::uint64_t upto, const Limits& limits = {},
                    const Checkpoint& checkpoint = {});

/// As text (an OEIS b-file), CSV, JSON, or a plot in SVG or PNG.
Outcome write(const ValuesResult& result, Output& output, const WriteOptions& options = {},
              const Limits& limits = {});

/// When stopped, only `period.checked_to` is set: the values up to there prove no period.
struct PeriodResult : Outcome {
  OctalGame game{};
  Period period{};
};

/// The least period and preperiod, once the theorem of Guy and Smith proves them from the rows of
/// at most `upto` stones. It shares its checkpoints with `values`.
PeriodResult period(const OctalGame& game, std::uint64_t upto = kMaxValuesRow,
                    const Limits& limits = {}, const Checkpoint& checkpoint = {});

/// As text or JSON.
Outcome write(const PeriodResult& result, Output& output, const WriteOptions& options = {});

/// `quotient` stops at this row unless the elements have been proved to repeat.
inline constexpr std::uint64_t kMaxQuotientRow = 4000;

/// Elements are products of generators, written as `1`, `a` or `ab2c` (which is a b^2 c).
/// When stopped, it is the verified quotient of the rows that were reached.
struct QuotientResult : Outcome {
  OctalGame game{};
  std::uint64_t order = 1;
  std::vector<std::string> generators{};
  std::vector<std::string> relations{};    ///< Such as `b3=b`; generators also commute.
  std::vector<std::string> p_positions{};  ///< Where the player to move loses.
  std::vector<std::string> rows{};         ///< The element of each row, from 0 stones on.
  /// Set if the rows' elements are proved to repeat, so that the quotient holds for all rows.
  std::optional<Period> period{};
};

/// The misère quotient of all positions whose rows have at most `upto` stones, or any number.
QuotientResult quotient(const OctalGame& game, std::optional<std::uint64_t> upto = {},
                        const Limits& limits = {});

/// As text or JSON.
Outcome write(const QuotientResult& result, Output& output, const WriteOptions& options = {});

}  // namespace qipan
