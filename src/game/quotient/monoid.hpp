// A misère quotient as a table, read off the set of P-positions.
//
// Two positions are one element if the same positions complete both to a P-position. Those sets are
// nodes of one diagram, so equal elements are equal numbers. A heap becomes a generator if smaller
// ones do not give its element. Each element is named by its least product, later generators
// counting first; the least products that name nothing give a confluent presentation.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "game/quotient/diagrams.hpp"

namespace qipan::game {

class Monoid {
 public:
  using Element = std::uint32_t;
  /// A rough choice, past which the quotient is given up as perhaps infinite.
  static constexpr std::size_t kLargestOrder = 65535;

  /// The quotient of the empty heap alone.
  Monoid() = default;

  /// `losing` holds the P-positions, and `sizes` what the diagrams call each heap from 0 on.
  Monoid(Diagrams& diagrams, Diagrams::Set losing, std::span<const std::uint32_t> sizes) {
    std::vector<Diagrams::Set> sets{losing};
    std::unordered_map<Diagrams::Set, Element> numbers{{losing, 0}};
    std::vector<std::uint32_t> generator_heaps;
    for (const std::uint32_t heap : sizes.subspan(1)) {
      const Diagrams::Set own = diagrams.beside(losing, heap);
      if (!numbers.contains(own)) {
        const auto generator = static_cast<std::uint32_t>(generator_heaps.size());
        generator_heaps.push_back(heap);
        for (Element earlier = 0; earlier < order(); ++earlier) {
          const Diagrams::Set set = diagrams.beside(sets[earlier], heap);
          if (!numbers.emplace(set, order()).second) continue;
          if (order() == kLargestOrder) throw Overgrown{};
          sets.push_back(set);
          elements_.push_back({earlier, generator, diagrams.has_empty_position(set)});
        }
      }
      heaps_.push_back(numbers.at(own));
    }
    for (const std::uint32_t heap : generator_heaps) {
      std::vector<Element>& products = products_.emplace_back();
      for (const Diagrams::Set set : sets)
        products.push_back(numbers.at(diagrams.beside(set, heap)));
    }
  }

  /// The next heap is one that changes nothing.
  void add_heap(Element element) { heaps_.push_back(element); }

  std::uint32_t order() const { return static_cast<std::uint32_t>(elements_.size()); }
  const std::vector<Element>& heaps() const { return heaps_; }
  /// Whether the player to move loses.
  bool is_p(Element element) const { return elements_[element].is_p; }

  Element multiply(Element a, Element b) const {
    for (; b != 0; b = elements_[b].earlier) a = products_[elements_[b].generator][a];
    return a;
  }

  std::string name(Element element) const { return spell(word(element)); }

  std::vector<std::string> generators() const {
    std::vector<std::string> names;
    names.reserve(products_.size());
    for (std::uint32_t generator = 0; generator < products_.size(); ++generator) {
      names.push_back(spell({generator}));
    }
    return names;
  }

  std::vector<std::string> relations() const {
    std::vector<std::string> relations;
    for (std::uint32_t generator = 0; generator < products_.size(); ++generator) {
      for (Element element = 0; element < order() && elements_[element].generator <= generator;
           ++element) {
        Word product = word(element);
        product.push_back(generator);
        bool is_least = !names_an_element(product);
        for (std::size_t left_out = 0; is_least && left_out < product.size(); ++left_out) {
          Word factor = product;
          factor.erase(factor.begin() + static_cast<std::ptrdiff_t>(left_out));
          is_least = names_an_element(factor);
        }
        if (is_least)
          relations.push_back(spell(product) + '=' + name(products_[generator][element]));
      }
    }
    return relations;
  }

 private:
  using Word = std::vector<std::uint32_t>;  // generators, ascending

  // An element is an earlier one times the last generator of its name.
  struct Entry {
    Element earlier = 0;
    std::uint32_t generator = 0;
    bool is_p = false;
  };

  Word word(Element element) const {
    Word word;
    for (; element != 0; element = elements_[element].earlier) {
      word.push_back(elements_[element].generator);
    }
    std::ranges::reverse(word);
    return word;
  }

  bool names_an_element(const Word& word) const {
    Element element = 0;
    for (const std::uint32_t generator : word) {
      const Element next = products_[generator][element];
      if (next == 0 || elements_[next].earlier != element ||
          elements_[next].generator != generator) {
        return false;
      }
      element = next;
    }
    return true;
  }

  static std::string spell(const Word& word) {
    constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    std::string text;
    for (auto first = word.begin(); first != word.end();) {
      const auto end = std::upper_bound(first, word.end(), *first);
      text += kLetters[*first % kLetters.size()];
      text.append(*first / kLetters.size(), '\'');
      if (end - first > 1) text += std::to_string(end - first);
      first = end;
    }
    return text.empty() ? "1" : text;
  }

  std::vector<Entry> elements_{1};
  std::vector<std::vector<Element>> products_;  // by generator, then element
  std::vector<Element> heaps_{0};
};

}  // namespace qipan::game
