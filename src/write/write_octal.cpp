// Nim-values, periods and misère quotients, as text, JSON and plots.

#include <array>
#include <charconv>

#include "draw/plot.hpp"
#include "messages/common.hpp"
#include "messages/octal.hpp"
#include "qipan/octal.hpp"
#include "write/report.hpp"

namespace qipan {
namespace {

void write_pairs(const ValuesResult& result, char separator, Output& output, const Budget& budget) {
  constexpr std::uint64_t kLinesAtOnce = 4096;
  constexpr std::size_t kLongestNumber = 20;
  std::string lines(kLinesAtOnce * 2 * (kLongestNumber + 1), '\0');
  for (std::uint64_t row = 0; row < result.count;) {
    budget.poll({row, result.count});
    char* next = lines.data();
    for (const std::uint64_t end = std::min(row + kLinesAtOnce, result.count); row < end; ++row) {
      next = std::to_chars(next, next + kLongestNumber, row).ptr;
      *next++ = separator;
      next = std::to_chars(next, next + kLongestNumber, result[row]).ptr;
      *next++ = '\n';
    }
    output.write({lines.data(), next});
  }
}

class Lines {
 public:
  Lines(io::Printer& printer, const WriteOptions& options, const OctalGame& game)
      : printer_(printer), language_(options.language) {
    put(msg::octal_rules_caption, describe(game));
  }

  template <class Value>
  void put(const msg::Phrase<>& caption, const Value& value) {
    printer_.line(msg::about(caption(), value).in(language_));
  }

 private:
  io::Printer& printer_;
  Language language_;
};

void write_values_summary(const ValuesResult& result, Lines lines) {
  if (result.count == 0) return;
  const std::uint64_t top = largest_at(result);
  lines.put(msg::last_value_caption, msg::value_of(result.count - 1, result[result.count - 1]));
  lines.put(msg::largest_value_caption, msg::value_of(top, result[top]));
  if (!result.period) return;
  lines.put(msg::octal_period_caption, result.period->period);
  lines.put(msg::preperiod_caption, result.period->preperiod);
}

void write_plot(const ValuesResult& result, Output& output, const WriteOptions& options,
                const Budget& budget) {
  const std::string title = msg::plot_title(name_of(result.game)).in(options.language);
  draw::paint_plot(result, options.format, title, output, budget);
}

// As a table, so that a period runs along its lines.
void write_rows(const QuotientResult& result, io::Printer& printer) {
  constexpr std::size_t kLineWidth = 88;
  std::size_t width = 0;
  for (const std::string& element : result.rows) width = std::max(width, element.size() + 1);
  const std::size_t most = std::max<std::size_t>(kLineWidth / std::max<std::size_t>(width, 1), 1);
  std::size_t across = std::min<std::size_t>(most, 10);
  if (result.period && result.period->period > 5 && result.period->period <= most) {
    across = static_cast<std::size_t>(result.period->period);
  }
  const std::size_t margin = std::to_string(result.rows.size()).size() + 2;
  for (std::size_t first = 0; first < result.rows.size(); first += across) {
    std::string line = std::to_string(first);
    line.insert(0, margin - line.size(), ' ').append(":");
    for (std::size_t i = 0; i < across && first + i < result.rows.size(); ++i) {
      line.resize(margin + 2 + i * width, ' ');
      line += result.rows[first + i];
    }
    printer.line(line);
  }
}

void write_quotient_text(const QuotientResult& result, const WriteOptions& options,
                         io::Printer& printer) {
  Lines lines(printer, options, result.game);
  if (result.rows.empty()) return;
  lines.put(msg::holds_for_caption,
            result.period ? msg::all_rows(result.period->period, result.period->preperiod,
                                          result.period->checked_to)
                          : msg::rows_up_to(result.rows.size() - 1));
  lines.put(msg::order_caption, result.order);
  if (options.summary) return;
  lines.put(msg::presentation_caption, presentation(result));
  lines.put(msg::p_positions_caption, '{' + listed(result.p_positions) + '}');
  printer.line(msg::elements_heading().in(options.language));
  write_rows(result, printer);
}

}  // namespace

Outcome write(const ValuesResult& result, Output& output, const WriteOptions& options,
              const Limits& limits) {
  writing::require_format(options, "game values",
                          {Format::Text, Format::Csv, Format::Json, Format::Svg, Format::Png});
  if (options.terminal_columns && writing::is_binary(options.format)) {
    throw Error(msg::binary_on_terminal());
  }
  const bool is_list =
      !is_picture(options.format) && (!options.summary || options.format == Format::Csv);
  if (is_list && !writing::fits_terminal(options, result.count, 0)) {
    writing::refuse_terminal(msg::try_summary_or_file());
  }
  if (options.format == Format::Json) return writing::write_json(result, output, options, limits);
  const Budget budget(limits);
  return writing::write_text(output, result, [&](io::Printer& printer) {
    if (is_picture(options.format)) {
      write_plot(result, printer, options, budget);
    } else if (!is_list) {
      write_values_summary(result, {printer, options, result.game});
    } else {
      if (options.format == Format::Csv) printer.line("n,value");
      write_pairs(result, options.format == Format::Csv ? ',' : ' ', printer, budget);
    }
  });
}

Outcome write(const PeriodResult& result, Output& output, const WriteOptions& options) {
  writing::require_format(options, "game period", {Format::Text, Format::Json});
  if (options.format == Format::Json) return writing::write_json(result, output, options);
  return writing::write_text(output, result, [&](io::Printer& printer) {
    Lines lines(printer, options, result.game);
    if (result.status != Status::Solved) return;
    lines.put(msg::octal_period_caption, result.period.period);
    lines.put(msg::preperiod_caption, result.period.preperiod);
    lines.put(msg::period_proof_caption, msg::proved_from(result.period.checked_to));
  });
}

Outcome write(const QuotientResult& result, Output& output, const WriteOptions& options) {
  writing::require_format(options, "game quotient", {Format::Text, Format::Json});
  if (options.format == Format::Json) return writing::write_json(result, output, options);
  return writing::write_text(
      output, result, [&](io::Printer& printer) { write_quotient_text(result, options, printer); });
}

}  // namespace qipan
