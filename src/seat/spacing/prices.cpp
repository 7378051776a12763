// Solves the relaxation by primal-dual gradient steps with diagonal scaling (Pock and Chambolle
// 2011), reflected, pulled towards an anchor and restarted (Lu and Yang 2024). A step is two passes
// over the cliques, and any prices give a bound, so it serves a million seats where the simplex
// method serves thousands.
#include "seat/spacing/cliques.hpp"

namespace qipan::seating {

Relaxation::Relaxation(Cliques cliques, std::size_t seats)
    : cliques_(std::move(cliques)), seat_steps_(seats), charged_(seats), reflected_(seats) {
  for (const Vertex seat : cliques_.members) ++seat_steps_[seat];
  for (float& step : seat_steps_) step = 1 / std::max(step, 1.0F);
  now_ = {std::vector<float>(seats), std::vector<float>(cliques_.size())};
  anchor_ = stepped_ = now_;
}

void Relaxation::step() {
  const float pull = 1 / static_cast<float>(steps_ + 2);
  for (std::size_t seat = 0; seat < charged_.size(); ++seat) {
    const float old = now_.shares[seat];
    const float share = std::max(0.0F, old + seat_steps_[seat] * (1 - charged_[seat]));
    stepped_.shares[seat] = std::min(share, 1.0F);
    reflected_[seat] = 2 * stepped_.shares[seat] - old;
    now_.shares[seat] = (1 - pull) * reflected_[seat] + pull * anchor_.shares[seat];
    charged_[seat] = 0;
  }
  for (std::size_t i = 0; i < cliques_.size(); ++i) {
    const auto clique = cliques_[i];
    float excess = -1;
    for (const Vertex seat : clique) excess += reflected_[seat];
    const float old = now_.prices[i];
    stepped_.prices[i] = std::max(0.0F, old + excess / static_cast<float>(clique.size()));
    const float price = (1 - pull) * (2 * stepped_.prices[i] - old) + pull * anchor_.prices[i];
    now_.prices[i] = price;
    if (price == 0) continue;
    for (const Vertex seat : clique) charged_[seat] += price;
  }
}

void Relaxation::restart() {
  now_ = anchor_ = stepped_;
  steps_ = 0;
  steps_to_restart_ += steps_to_restart_ / 4;
  std::ranges::fill(charged_, 0.0F);
  for (std::size_t i = 0; i < cliques_.size(); ++i) {
    for (const Vertex seat : cliques_[i]) charged_[seat] += now_.prices[i];
  }
}

void Relaxation::certify() {
  Prices prices;
  std::vector<std::int64_t> lacking(charged_.size(), Prices::kOne);
  const auto add = [&](std::span<const Vertex> clique, std::int64_t price) {
    if (price <= 0) return;
    prices.cliques.add(clique);
    prices.of_clique.push_back(price);
    prices.total += price;
  };
  const auto rounded = [&](std::size_t i) {
    return static_cast<std::int64_t>(std::min(stepped_.prices[i], 1.0F) * Prices::kOne);
  };
  for (std::size_t i = 0; i < cliques_.size(); ++i) {
    for (const Vertex seat : cliques_[i]) lacking[seat] -= rounded(i);
  }
  // Each price moves until its neediest seat has just enough.
  for (std::size_t i = 0; i < cliques_.size(); ++i) {
    std::int64_t change = -rounded(i);
    for (const Vertex seat : cliques_[i]) change = std::max(change, lacking[seat]);
    if (rounded(i) == 0) change = 0;
    for (const Vertex seat : cliques_[i]) lacking[seat] -= change;
    add(cliques_[i], rounded(i) + change);
  }
  for (Vertex seat = 0; seat < lacking.size(); ++seat) add({&seat, 1}, lacking[seat]);
  if (this->prices() == nullptr || prices.total < best_.total) best_ = std::move(prices);

  // The shares, shrunk until they fit, are a value that no prices can go below.
  std::vector<float> crowding(charged_.size(), 1);
  for (std::size_t i = 0; i < cliques_.size(); ++i) {
    float sum = 0;
    for (const Vertex seat : cliques_[i]) sum += stepped_.shares[seat];
    for (const Vertex seat : cliques_[i]) crowding[seat] = std::max(crowding[seat], sum);
  }
  double reached = 0;
  for (std::size_t i = 0; i < crowding.size(); ++i) reached += stepped_.shares[i] / crowding[i];
  const double gap = static_cast<double>(best_.total) / Prices::kOne - reached;
  // A bound is a whole number, so a twentieth of a person hardly counts. A float's error grows
  // with the room, and runs of 2000 steps are taken as stalled. All are rough choices.
  settled_ = gap < 0.05 + reached / 20'000 || steps_to_restart_ > 2000;
}

void Relaxation::improve(Work work, std::size_t goal, Meter& meter) {
  const Work pass = 3 * cliques_.members.size() / 2 + 4 * (cliques_.size() + charged_.size());
  for (const Work end = meter.spent() + work; !settled_ && meter.spent() < end;) {
    meter.spend(pass);
    step();
    if (++steps_ < steps_to_restart_) continue;
    certify();
    restart();
    if (best_.bound() <= goal) return;
    meter.spend(6 * pass);
  }
}

}  // namespace qipan::seating
