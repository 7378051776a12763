// Damages an answer in every small way, to see that the referee notices.
#pragma once

#include <algorithm>
#include <functional>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "core/utf8.hpp"
#include "support/support.hpp"

namespace qipan::test {

struct Mutant {
  std::string text;
  /// The outermost key of the JSON that was changed; empty for text.
  std::string key{};
  /// The JSON pointer of the changed value, or the line that was changed or cut, as it was.
  std::string place{};
};

inline std::string line_at(const std::string& text, std::size_t at) {
  const std::size_t start = at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
  return text.substr(start, text.find('\n', start) - start);
}

/// Each start of `text`, the empty one too, that loses more than blanks.
inline std::vector<Mutant> cuts_of(const std::string& text) {
  std::vector<Mutant> cuts;
  cuts.reserve(text.size());
  for (std::size_t size = 0; size < text.find_last_not_of(" \n") + 1; ++size) {
    cuts.push_back({text.substr(0, size), {}, line_at(text, size)});
  }
  return cuts;
}

/// Each run of digits, with its last digit one up and one down.
inline std::vector<Mutant> figure_changes_of(const std::string& text) {
  std::vector<Mutant> mutants;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_digit(text[at]) || is_digit(text[at + 1])) continue;
    for (const int step : {1, 9}) {
      mutants.push_back({text, {}, line_at(text, at)});
      mutants.back().text[at] = static_cast<char>('0' + (text[at] - '0' + step) % 10);
    }
  }
  return mutants;
}

/// Each word that has an opposite, such as `first` or `wins`, changed to that.
inline std::vector<Mutant> word_changes_of(const std::string& text) {
  const std::vector<std::vector<std::string>> rivals{{"first", "second"},
                                                     {"先手", "后手"},
                                                     {"A ", "B "},
                                                     {"甲", "乙"},
                                                     {"wins", "loses"},
                                                     {"者胜", "者负"},
                                                     {"top", "bottom"},
                                                     {"-left", "-right"},
                                                     {"左", "右"},
                                                     {"tl", "br"},
                                                     {"tr", "bl"},
                                                     {"solved", "impossible", "stopped"},
                                                     {"area", "pocket", "coloring", "theorem"}};
  std::vector<Mutant> mutants;
  for (const std::vector<std::string>& group : rivals) {
    for (const std::string& word : group) {
      if (word.size() == 2 && word[1] != ' ' && word != text) continue;
      for (std::size_t at = text.find(word); at != std::string::npos;
           at = text.find(word, at + 1)) {
        for (const std::string& rival : group) {
          if (rival == word) continue;
          mutants.push_back({text, {}, line_at(text, at)});
          mutants.back().text.replace(at, word.size(), rival);
        }
      }
    }
  }
  return mutants;
}

/// Each number, string and truth value of one JSON object, changed in a few ways.
inline std::vector<Mutant> field_changes_of(const std::string& text) {
  using Json = nlohmann::ordered_json;
  const Json whole = Json::parse(text);
  const Json leaves = whole.flatten();
  std::vector<Mutant> mutants;
  for (const auto& leaf : leaves.items()) {
    const Json& value = leaf.value();
    const auto put = [&](const Json& other) {
      Json changed = whole;
      changed[Json::json_pointer(leaf.key())] = other;
      mutants.push_back(
          {changed.dump(), leaf.key().substr(1, leaf.key().find('/', 1) - 1), leaf.key()});
    };
    put("banana");
    if (value.is_boolean()) put(!value.get<bool>());
    for (const int step : {1, -1}) {
      if (value.is_number_integer()) put(value.get<std::int64_t>() + step);
      if (value.is_number_float()) put(value.get<double>() + step / 4.0);
    }
    if (!value.is_string()) continue;
    for (const auto& changes : {figure_changes_of, word_changes_of}) {
      for (const Mutant& mutant : changes(value.get<std::string>())) put(mutant.text);
    }
  }
  return mutants;
}

using Referee = std::function<Verdict(Input&)>;
/// Whether a mutant states nothing false, so that it may be accepted.
using IsStillTrue = std::function<bool(const Mutant&)>;

/// An `Error`, as for a character cut in two, counts as a rejection.
inline Verdict verdict_from(const Referee& referee, const std::string& text) try {
  StringInput answer(text);
  return referee(answer);
} catch (const Error& error) {
  return {{Status::Impossible, error.message()}};
}

/// `answer` must be accepted. A cut or changed one must not, unless it `is_still_true`, or the
/// verdict names the changed claim: its key in JSON, and for text a claim that was verified before.
/// `answer` is text, or one JSON object.
inline void expect_mutants_caught(const Referee& referee, const std::string& answer,
                                  const IsStillTrue& is_still_true = {}) {
  const Verdict whole = verdict_from(referee, answer);
  ASSERT_TRUE(whole.valid()) << answer << whole.reason.english;
  const auto try_all = [&](const std::vector<Mutant>& mutants) {
    for (const Mutant& mutant : mutants) {
      const Verdict verdict = verdict_from(referee, mutant.text);
      const bool is_named =
          mutant.key.empty()
              ? verdict.unverified.size() > whole.unverified.size()
              : std::any_of(verdict.unverified.begin(), verdict.unverified.end(),
                            [&](const Unverified& doubt) { return doubt.claim == mutant.key; });
      if (!verdict.valid() || is_named || (is_still_true && is_still_true(mutant))) continue;
      ADD_FAILURE() << "accepted, though changed at " << mutant.place << ":\n" << mutant.text;
      return;
    }
  };
  try_all(cuts_of(answer));
  if (answer.starts_with('{') && nlohmann::json::accept(answer)) {
    try_all(field_changes_of(answer));
  } else {
    try_all(figure_changes_of(answer));
    try_all(word_changes_of(answer));
  }
}

/// Whether the mutant changes only an account of the work, which is no claim.
inline bool changes_an_account(const Mutant& mutant) {
  const std::vector<std::string> keys{"method", "work", "positions", "fingerprint", "seed"};
  return std::count(keys.begin(), keys.end(), mutant.key) > 0;
}

}  // namespace qipan::test
