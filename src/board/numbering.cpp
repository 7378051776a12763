#include "board/numbering.hpp"

#include <algorithm>

namespace qipan {

Numbering::Numbering(Box area, const Grid& of, Style style)
    : grid(&of), box(area), rows(area.rows()), cols(area.cols()) {
  int padding = 1;
  for (const Square step : of.neighbours) {
    padding = std::max(padding, style.by_columns ? step.row : step.col);
  }
  stride_ = static_cast<Place>((style.by_columns ? rows : cols) + padding);
  down_ = style.by_columns ? 1 : stride_;
  across_ = style.by_columns ? stride_ : 1;
  for (const Square step : of.neighbours) steps.push_back(offset_of(step));
  std::ranges::sort(steps, {}, [](Place step) { return static_cast<std::int32_t>(step); });
  if (style.has_rim) rim = steps.back();
  places = static_cast<Place>(style.by_columns ? cols : rows) * stride_ + 2 * rim;
  origin_ = rim - offset_of(area.first);
}

Form Numbering::offsets_of(const Shape& shape) const {
  constexpr Place kOffTheLine = 1 << 30;
  Form form(shape.squares.size(), kOffTheLine);
  form[0] = 0;
  if (!has_room_for(shape)) return form;
  std::ranges::transform(shape.squares, form.begin(), [&](Square at) { return offset_of(at); });
  std::ranges::sort(form);
  const Place first = form.front();
  for (Place& offset : form) offset -= first;
  return form;
}

}  // namespace qipan
