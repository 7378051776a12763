// One tiling, or the reason why there is none, in each format.
#pragma once

#include <cstddef>
#include <functional>

#include "qipan/tile.hpp"
#include "write/report.hpp"

namespace qipan::writing {

class CoverWriter {
 public:
  CoverWriter(const TileResult& result, const WriteOptions& options, const Limits& limits);

  /// JSON that is `one_line` can stand in a stream of such objects.
  Outcome write(Output& output, bool one_line = false);

 private:
  void require_flags() const;
  void require_room();
  bool fits_terminal(std::size_t cell_columns) const;
  Message title() const;
  void paint_cover(const std::function<void(draw::Scene&)>& paint) const;
  void write_body(io::Printer& printer) const;
  void write_text(io::Printer& printer) const;
  void write_json(io::JsonWriter& json, io::Printer& printer, bool one_line);

  const TileResult& result_;
  const Window& area_;
  WriteOptions options_;
  Budget budget_;
  std::size_t digits_ = 1;
  bool colors_only_ = false;
};

// The parts that only some results have.

void write_steps(const TileResult& result, Language language, io::Printer& printer,
                 const Budget& budget);
void write_json_steps(const TileResult& result, io::JsonWriter& json, const Budget& budget);

/// The reason, and the proof's cells or weights on the board; a picture needs those.
void write_proof(const TileResult& result, const WriteOptions& options, io::Printer& printer,
                 const Budget& budget);

}  // namespace qipan::writing
