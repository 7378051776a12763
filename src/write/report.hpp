// What the writers of all results share: refusing what cannot be shown, and ending a result.
#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>
#include <string_view>

#include "core/budget.hpp"
#include "draw/scene.hpp"
#include "fields/results.hpp"
#include "io/printer.hpp"
#include "messages/phrase.hpp"

namespace qipan::writing {

/// Lines past this would push everything else out of a terminal's history.
inline constexpr Number kMostTerminalLines = 10'000;

/// `subject` is the command or flag that offers only these formats.
void require_format(const WriteOptions& options, std::string_view subject,
                    std::initializer_list<Format> offered);

/// Throws, with any `advice`, if the format has a size limit that `area` is past. A listing asks
/// this of every tiling, so nothing is worded until then.
void require_size(const WriteOptions& options, const Window& area,
                  const msg::Phrase<>* advice = nullptr);

/// Such a format is never written to a terminal, whatever its size.
bool is_binary(Format format);

bool fits_terminal(const WriteOptions& options, Number lines, Number columns);
[[noreturn]] void refuse_terminal(const Message& advice);

void note(const WriteOptions& options, const Message& remark);

/// As SVG, PNG or PDF.
void paint_picture(draw::Scene& scene, Output& output, const WriteOptions& options,
                   const Budget& budget);

/// Runs `body`, and flushes what it wrote. Returns its stop, or else `outcome`.
Outcome write_text(Output& output, const Outcome& outcome,
                   const std::function<void(io::Printer&)>& body);

/// The same within one JSON object, which is whole and tells the outcome even after a stop.
Outcome write_json(Output& output, const WriteOptions& options, const Outcome& outcome,
                   const std::function<void(io::JsonWriter&, io::Printer&)>& body);

/// The same, holding the fields of `result`.
template <class Result>
Outcome write_json(const Result& result, Output& output, const WriteOptions& options,
                   const Limits& limits = {}) {
  Budget budget(limits);
  return write_json(output, options, result, [&](io::JsonWriter& json, io::Printer&) {
    write_fields(fields_to_show(result), {json, budget, options.summary});
  });
}

/// An object whose one key has a list, with an item on each line.
void write_json_list(std::string_view key, const Data& list, Output& output,
                     const WriteOptions& options);

}  // namespace qipan::writing
