// Judges what an answer claims about a tiling problem: one tiling, many, their number, or none.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>

#include "board/answers.hpp"
#include "check/tile/grid_check.hpp"
#include "check/tile/list_check.hpp"
#include "core/budget.hpp"

namespace qipan::check {

class CoverCheck final : public CoverClaims {
 public:
  CoverCheck(const TileProblem& problem, const LabelNames& names, Budget& budget);

  std::int64_t width() const { return rules_.view.width; }

  bool is_count(std::string_view digits) const override;
  void expect_grid() const override;
  void expect_figures() override { expects_figures_ = true; }
  void row(std::span<const Label> labels, std::uint64_t line) override;
  void piece(std::vector<Cell> cells, std::uint64_t line) override;
  void blank_line() override;
  void end_cover(const CoverFigures& figures, std::uint64_t line) override;
  void no_cover(const ClaimedProof& proof, std::uint64_t line) override;
  void count(std::string_view digits, bool is_part, std::uint64_t line) override;
  void stopped() override { was_stopped_ = true; }

  /// Accepts, or throws the `Rejection`, or `Stopped` for a claim that is out of reach.
  void finish(Verdict& verdict);

 private:
  void start_cover(std::uint64_t line);
  void require_only_claim(std::uint64_t line) const;
  void require_new(const Tally& tally);
  Message finding_of(const Tally& tally) const;

  const TileProblem& problem_;
  TileRules rules_;
  const LabelNames& names_;
  Budget& budget_;
  bool is_classic_;
  bool expects_figures_ = false;
  bool was_stopped_ = false;

  // The tiling in hand. An answer with steps gives it both ways.
  std::optional<Tally> grid_tally_;
  std::unique_ptr<GridCheck> grid_;
  std::optional<Tally> list_tally_;
  std::optional<ListCheck> list_;
  std::int64_t rows_ = 0;
  std::uint64_t first_line_ = 0;
  std::uint64_t last_line_ = 0;

  std::uint64_t covers_ = 0;
  std::map<Number, std::uint64_t> cover_by_print_;
  Message finding_;
};

}  // namespace qipan::check
