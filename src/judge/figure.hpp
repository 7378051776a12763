// The picture of a fault: the part of the board, room or row around it.
#pragma once

#include <memory>
#include <vector>

#include "draw/scene.hpp"
#include "judge/mistakes/theory.hpp"

namespace qipan {

struct JudgeFigure {
  Window area;
  Message legend;
  std::vector<draw::SceneCell> cells{};  ///< Row by row.
  std::size_t label_length = 0;
  bool is_part = false;        ///< From `overview_of`: the case is larger than `area`.
  std::vector<Cell> faults{};  ///< The cells of `area` that show a cover's fault.
};

namespace judge {

/// Null if the fault has no place to show.
std::shared_ptr<const JudgeFigure> figure_of(const Evidence& evidence);
/// For a screen: more of the same case, whatever the verdict, and with the fault left unmarked.
JudgeFigure overview_of(const Evidence& evidence);

class FigureScene final : public draw::Scene {
 public:
  FigureScene(const JudgeFigure& figure, Message title)
      : Scene(figure.area, std::move(title), figure.label_length), rest_(figure.cells) {}

  std::span<const draw::SceneCell> next_row() override {
    const std::span<const draw::SceneCell> row =
        rest_.first(static_cast<std::size_t>(area().width));
    rest_ = rest_.subspan(row.size());
    return row;
  }

 private:
  std::span<const draw::SceneCell> rest_;
};

}  // namespace judge
}  // namespace qipan
