#include "check/seat/claims.hpp"

#include <cmath>
#include <sstream>

namespace qipan::check {

void SeatClaims::judge(std::string_view key, const Judge& judge) {
  for (std::size_t index = 0; index < is_judged_.size(); ++index) {
    const StatedFigure& figure = answer_.figures[index];
    if (figure.key != key || figure.room) continue;
    is_judged_[index] = true;
    judge(figure);
  }
}

void SeatClaims::judge_rooms(const Judge& judge) {
  for (std::size_t index = 0; index < is_judged_.size(); ++index) {
    if (!answer_.figures[index].room) continue;
    is_judged_[index] = true;
    judge(answer_.figures[index]);
  }
}

void SeatClaims::expect(std::string_view key, Number truth) {
  judge(key, [&](const StatedFigure& figure) { require_count(figure, truth); });
}

void SeatClaims::doubt(std::string key, Message message) {
  constexpr std::size_t kMostNamed = 100;
  std::vector<Unverified>& all = verdict_.unverified;
  const auto is_same = [&](const Unverified& other) {
    return other.claim == key && (other.message == message || key != "title");
  };
  if (all.size() < kMostNamed && std::ranges::none_of(all, is_same)) {
    all.push_back({std::move(key), std::move(message)});
  }
}

void SeatClaims::doubt_the_rest() {
  for (std::size_t index = 0; index < is_judged_.size(); ++index) {
    const StatedFigure& figure = answer_.figures[index];
    if (is_judged_[index]) continue;
    doubt(figure.key, figure.key == "title"
                          ? say::title_unverified(figure.line, excerpt(figure.value))
                          : say::figure_unverified(excerpt(figure.key), excerpt(figure.value)));
  }
}

Message SeatFacts::difference() const {
  // The seed is an account of the work.
  const auto counts = [](const std::string& key) { return key != "seed"; };
  const std::string keys = join(filtered(differences, counts), ", ", excerpt);
  return keys.empty() ? Message{} : say::problem_differs(keys);
}

Message SeatFacts::other_problem(const SeatAnswer& answer) const {
  for (const char* const key :
       {"rooms", "rule", "min_distance", "walkways", "people", "fill", "spare"}) {
    if (differs_in(key)) return difference();
  }
  if (people()) {
    const bool is_most = answer.has("every_other_seat") || answer.has("farthest_sum");
    return is_most ? say::made_for_most() : Message{};
  }
  const bool names_people = !answer.plan.chosen.empty() && !answer.plan.chosen[0].values.empty();
  const bool is_plan_of_people =
      answer.is_json && answer.has("rooms") && !answer.has("every_other_seat");
  return answer.has("seated") || names_people || is_plan_of_people ? say::made_for_people()
                                                                   : Message{};
}

std::optional<double> decimal_in(const std::string& text) {
  std::istringstream stream(text);
  stream.imbue(std::locale::classic());
  double number = 0;
  return stream >> number && stream.eof() ? std::optional(number) : std::nullopt;
}

Number count_in(const StatedFigure& figure) {
  constexpr std::size_t kMostDigits = 38;
  std::string_view digits = figure.value;
  if (digits.ends_with(".0")) digits.remove_suffix(2);
  if (!is_all_digits(digits) || digits.size() > kMostDigits) {
    reject("unreadable", say::not_a_figure(figure.key, excerpt(digits)), figure.line);
  }
  Number count = 0;
  for (const char digit : digits) count = count * 10 + static_cast<unsigned>(digit - '0');
  return count;
}

std::optional<double> distance_in(const StatedFigure& figure) {
  if (figure.value == "null") return std::nullopt;
  const std::optional<double> distance = decimal_in(figure.value);
  if (!distance || !(*distance > 0) || !std::isfinite(*distance)) {
    reject("unreadable", say::not_a_figure(figure.key, excerpt(figure.value)), figure.line);
  }
  return distance;
}

void reject_figure(const StatedFigure& figure, const Message& truth) {
  const Message key = figure.room ? say::figure_of_room(figure.key, excerpt(*figure.room))
                                  : msg::argument(figure.key);
  reject("wrong_figure", say::figure_differs(key, excerpt(figure.value), truth), figure.line);
}

void require_count(const StatedFigure& figure, Number truth) {
  if (count_in(figure) != truth) reject_figure(figure, msg::argument(truth));
}

void require_distance(const StatedFigure& figure, std::optional<double> truth) {
  const std::optional<double> stated = distance_in(figure);
  if (!truth && stated) reject_figure(figure, msg::argument("null"));
  if (!truth) return;
  const double half_digit = 0.501 * std::pow(10, std::floor(std::log10(*truth)) - 9);
  if (!stated || std::abs(*stated - *truth) > half_digit) {
    reject_figure(figure, msg::argument(*truth));
  }
}

}  // namespace qipan::check
