// A count in each format.

#include "messages/count.hpp"
#include "qipan/count.hpp"
#include "write/report.hpp"

namespace qipan {

Outcome write(const CountResult& result, Output& output, const WriteOptions& options) {
  writing::require_format(options, "--count", {Format::Text, Format::Json});
  const bool is_whole = result.status == Status::Solved;
  if (options.format == Format::Text) {
    if (!is_whole && result.count != "0")
      writing::note(options, msg::at_least_so_many(result.count));
    return writing::write_text(output, result, [&](io::Printer& printer) {
      if (is_whole) printer.line(result.count);
    });
  }
  return writing::write_json(result, output, options);
}

}  // namespace qipan
