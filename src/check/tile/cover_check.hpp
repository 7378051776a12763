// Judges what an answer claims about a tiling problem: one tiling, many, their number, or none.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>

#include "board/answers.hpp"
#include "check/tile/figure_check.hpp"
#include "check/tile/grid_check.hpp"
#include "check/tile/list_check.hpp"
#include "check/tile/step_check.hpp"
#include "core/budget.hpp"

namespace qipan::check {

class CoverCheck final : public CoverClaims {
 public:
  /// With `wants_all`, the tilings of the answer must be all that there are.
  CoverCheck(const TileProblem& problem, bool wants_all, const LabelNames& names, Verdict& verdict,
             Budget& budget);

  const Window& view() const override { return rules_.view; }
  bool is_count(std::string_view digits) const override;
  void expect_grid() const override;
  void expect_figures() override { expects_figures_ = true; }
  void state(CoverFigures figures) override;
  void row(std::span<const Label> labels, std::uint64_t line) override;
  void piece(ClaimedPiece piece, std::uint64_t line) override;
  void blank_line() override;
  void end_cover() override;
  void no_cover(ClaimedProof proof, std::uint64_t line) override;
  void count(std::string_view digits, bool is_part, std::uint64_t line) override;
  void stopped() override { was_stopped_ = true; }

  /// Accepts, or throws the `Rejection`, or `Stopped` if the whole answer is out of reach.
  void finish();

 private:
  void start_cover(std::uint64_t line);
  void require_only_claim(std::uint64_t line) const;
  void end_grid();
  void compare_list_with_grid();
  void require_new(const Tally& tally);
  void judge_listing();
  Message finding_of(const Tally& tally) const;

  const TileProblem& problem_;
  bool wants_all_;
  TileRules rules_;
  const LabelNames& names_;
  Budget& budget_;
  FigureCheck figure_check_;
  bool is_classic_;
  bool expects_figures_ = false;
  bool was_stopped_ = false;

  // The tiling in hand. An answer with steps gives it both ways.
  CoverFigures figures_;
  std::optional<Tally> grid_tally_;
  std::unique_ptr<GridCheck> grid_;
  std::optional<Tally> list_tally_;
  std::optional<ListCheck> list_;
  Numbering grid_numbers_;
  Numbering list_numbers_;
  std::int64_t rows_ = 0;
  std::uint64_t first_line_ = 0;
  std::uint64_t last_line_ = 0;

  std::uint64_t covers_ = 0;
  std::map<Number, std::uint64_t> cover_by_print_;
  Message finding_;
};

}  // namespace qipan::check
