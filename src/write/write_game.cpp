// Analyses, simulations and played games, as text and JSON.

#include <algorithm>

#include "board/game_rules.hpp"
#include "io/games/move_text.hpp"
#include "io/words.hpp"
#include "messages/common.hpp"
#include "messages/game.hpp"
#include "messages/placement.hpp"
#include "qipan/game.hpp"
#include "write/report.hpp"

namespace qipan {
namespace {

void require_text_or_json(const WriteOptions& options) {
  writing::require_format(options, "game", {Format::Text, Format::Json});
}

Message list_values(const Analysis& analysis) {
  constexpr std::size_t kMostRunsNamed = 12;
  const Position& position = analysis.problem.position;
  const std::uint64_t padding = analysis.problem.rules.game.padding;
  Message values;
  for (std::size_t i = 0; i < position.runs().size(); ++i) {
    if (i == kMostRunsNamed) return msg::listed_values(values, "...");
    const Stones& run = position.runs()[i];
    const std::string heap =
        std::to_string(run.count) + (padding > 0 ? " + " + std::to_string(padding) : "");
    const Message value = position.is_closed(run)
                              ? msg::value_of_ring(run.count, analysis.run_nimbers[i])
                              : msg::value_of_row(heap, analysis.run_nimbers[i]);
    values = i == 0 ? value : msg::listed_values(values, value);
  }
  return values;
}

Message give_reason(const Analysis& analysis) {
  if (analysis.method == GameMethod::NimValues) {
    return analysis.nimber == 0 ? msg::values_cancel(list_values(analysis))
                                : msg::values_remain(list_values(analysis), analysis.nimber);
  }
  const bool first_wins = analysis.winner == Player::First;
  if (analysis.method == GameMethod::SibertConway) {
    const Message sum = msg::misere_sum(list_values(analysis), analysis.nimber);
    return first_wins == (analysis.nimber != 0) ? msg::as_in_normal_play(sum)
                                                : msg::unlike_normal_play(sum);
  }
  if (first_wins && analysis.winning_move_count == 0) return msg::nothing_to_move();
  return io::entry(msg::found_by, analysis.winner)(analysis.method == GameMethod::Search
                                                       ? msg::the_search()
                                                       : msg::the_quotient(analysis.method_size));
}

Message explain(const Analysis& analysis) {
  const std::vector<Stones>& runs = analysis.problem.position.runs();
  if (runs.empty()) return msg::nothing_to_take();
  Message why = give_reason(analysis);
  const Period& period = analysis.period;
  const auto is_long = [&](const Stones& run) { return run.count > period.checked_to; };
  if (period.period == 0 || std::none_of(runs.begin(), runs.end(), is_long)) return why;
  return analysis.method == GameMethod::Quotient
             ? msg::quotient_period_used(why, period.period, period.preperiod)
             : msg::period_used(why, period.period, period.preperiod, period.checked_to);
}

void write_analysis_text(const Analysis& analysis, const WriteOptions& options,
                         io::Printer& printer, Budget& budget) {
  const auto line = [&](const msg::Phrase<>& caption, const auto& value) {
    printer.line(msg::about(caption(), value).in(options.language));
  };
  line(msg::rules_caption, describe(analysis.problem.rules, analysis.problem.position));
  if (!analysis.decided) return;
  line(msg::winner_caption, io::entry(msg::player_names, analysis.winner)());
  if (!analysis.problem.rules.misere) line(msg::nimber_caption, analysis.nimber);
  line(msg::why_caption, explain(analysis));
  // The last caption always says how many lines follow, so that a cut analysis shows as one.
  if (analysis.status == Status::Stopped) {
    line(msg::placement::found_caption, 0);
    return;
  }
  const std::size_t listed = options.summary ? 0 : analysis.winning_moves.size();
  if (listed < analysis.winning_move_count) {
    line(msg::moves_caption, options.summary ? msg::moves_unlisted(analysis.winning_move_count)
                                             : msg::moves_cut(analysis.winning_move_count, listed));
  } else {
    line(msg::moves_caption, analysis.winning_move_count);
  }
  for (std::size_t i = 0; i < listed; ++i) {
    budget.tick({i, listed});
    printer.line(
        "  " + describe(analysis.winning_moves[i], analysis.problem.position).in(options.language));
  }
}

void write_simulation_json(const Simulation& simulation, bool with_moves, io::JsonWriter& json,
                           const Limits& limits) {
  Simulated played{with_moves ? Tally{} : simulate(simulation, {}, limits), simulation};
  Budget budget(limits);
  write_fields(fields_of(played), {json, budget, !with_moves});
  pass_on_stop(played);
}

void write_simulation_text(const Simulation& simulation, bool with_moves, Language language,
                           io::Printer& printer, const Limits& limits) {
  const Position row({simulation.stones});
  std::string line;
  const MoveVisitor print = [&](Player player, const Move& move) {
    line.clear();
    io::append_move_line(line, player, move, row, language);
    printer.write(line);
  };
  const Tally tally = simulate(simulation, with_moves ? print : nullptr, limits);
  if (!with_moves) {
    printer.line(msg::games_line(tally.first_wins + tally.second_wins).in(language));
    printer.line(msg::first_wins_line(tally.first_wins).in(language));
    printer.line(msg::second_wins_line(tally.second_wins).in(language));
    printer.line(msg::moves_line(tally.moves).in(language));
  }
  pass_on_stop(tally);
}

}  // namespace

Outcome write(const Analysis& analysis, Output& output, const WriteOptions& options,
              const Limits& limits) {
  require_text_or_json(options);
  if (!options.summary && !writing::fits_terminal(options, analysis.winning_moves.size(), 0)) {
    writing::refuse_terminal(msg::try_summary_or_file());
  }
  if (options.format == Format::Json) return writing::write_json(analysis, output, options, limits);
  Budget budget(limits);
  return writing::write_text(output, analysis, [&](io::Printer& printer) {
    write_analysis_text(analysis, options, printer, budget);
  });
}

Outcome write(const Simulation& simulation, Output& output, const WriteOptions& options,
              const Limits& limits) {
  require_text_or_json(options);
  const bool with_moves = simulation.games == 1 && !options.summary;
  if (with_moves && !writing::fits_terminal(options, simulation.stones, 0)) {
    writing::refuse_terminal(msg::try_summary_or_file());
  }
  if (options.format == Format::Json) {
    return writing::write_json(output, options, {}, [&](io::JsonWriter& json, io::Printer&) {
      write_simulation_json(simulation, with_moves, json, limits);
    });
  }
  return writing::write_text(output, {}, [&](io::Printer& printer) {
    write_simulation_text(simulation, with_moves, options.language, printer, limits);
  });
}

void write(const Match& match, Output& output, const WriteOptions& options) {
  require_text_or_json(options);
  const auto for_each_move = [&](const MoveVisitor& visit) {
    Player player = Player::First;
    for (const Move& move : match.history()) visit(std::exchange(player, other(player)), move);
  };
  if (options.format == Format::Text) {
    std::string text;
    for_each_move([&](Player player, const Move& move) {
      io::append_move_line(text, player, move, match.position(), options.language);
    });
    output.write(text);
    return;
  }
  const std::optional<Player> winner = match.winner();
  const Outcome outcome = winner ? Outcome{} : Stopped{msg::game_not_over()}.outcome();
  writing::write_json(output, options, outcome, [&](io::JsonWriter& json, io::Printer&) {
    if (!is_plain(match.rules(), match.position())) {
      json.field("rules", describe(match.rules(), match.position()));
    }
    if (winner) json.field("winner", io::word_of(*winner));
    json.key("moves").open('[');
    for_each_move(
        [&](Player player, const Move& move) { write_move(json, player, move, match.position()); });
  });
}

}  // namespace qipan
