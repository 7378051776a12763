#include "game/quotient/quotient.hpp"

#include "game/octal/period_proof.hpp"
#include "game/quotient/builder.hpp"
#include "messages/octal.hpp"
#include "qipan/octal.hpp"

namespace qipan {
namespace game {

Quotient::Quotient(const OctalGame& game) : builder_(std::make_unique<QuotientBuilder>(game)) {
  require_valid(game);
}

Quotient::Quotient(Quotient&& other) noexcept = default;
Quotient& Quotient::operator=(Quotient&& other) noexcept = default;
Quotient::~Quotient() = default;

void Quotient::reach(std::uint64_t heap, const Budget& budget) {
  const OctalGame& game = builder_->game();
  while (!covers(heap)) {
    const std::uint64_t row = heaps() - std::min(heaps(), game.padding);
    if (row > kMaxQuotientRow) throw Stopped{msg::quotient_never_repeats(kMaxQuotientRow)};
    const std::uint32_t old_order = order();
    budget.poll({heaps()});
    if (!builder_->add_heap(budget)) throw Stopped{msg::quotient_too_large(row)};
    if (order() != old_order) budget.log(msg::quotient_grew(row, order()));
    ValueStore elements;
    for (const Element element : monoid().heaps()) elements.push_back(element);
    period_ = proved_period(elements, game.most_taken(), budget);
  }
}

const Monoid& Quotient::monoid() const { return builder_->monoid(); }

std::uint64_t Quotient::heaps() const { return monoid().heaps().size(); }

std::uint32_t Quotient::order() const { return monoid().order(); }

Quotient::Element Quotient::element(std::uint64_t heap) const {
  return monoid().heaps()[static_cast<std::size_t>(period_ ? first_alike(heap, *period_) : heap)];
}

Quotient::Element Quotient::multiply(Element a, Element b) const { return monoid().multiply(a, b); }

bool Quotient::is_p(Element element) const { return monoid().is_p(element); }

}  // namespace game

QuotientResult quotient(const OctalGame& game, std::optional<std::uint64_t> upto,
                        const Limits& limits) {
  game::Quotient found(game);
  const std::uint64_t last = std::min(upto.value_or(kMaxValuesRow), kMaxValuesRow) + game.padding;
  QuotientResult result{within([&] { found.reach(last, Budget(limits)); }), game};
  const game::Monoid& monoid = found.monoid();
  result.order = monoid.order();
  result.generators = monoid.generators();
  result.relations = monoid.relations();
  for (game::Quotient::Element element = 0; element < monoid.order(); ++element) {
    if (monoid.is_p(element)) result.p_positions.push_back(monoid.name(element));
  }
  std::uint64_t end = found.heaps();
  if (found.period()) {
    result.period = game::without_padding(*found.period(), game.padding);
    end = result.period->preperiod + result.period->period + game.padding;
  }
  for (std::uint64_t heap = game.padding; heap < end; ++heap) {
    result.rows.push_back(monoid.name(found.element(heap)));
  }
  if (result.status == Status::Stopped && !result.rows.empty()) {
    result.reason = msg::quotient_reached(result.reason, result.rows.size() - 1, result.order);
  }
  return result;
}

}  // namespace qipan
