// A misère quotient as a table, read off the set of P-positions.
//
// Two positions are one element if the same positions complete both to a P-position. Those sets are
// nodes of one diagram, so equal elements are equal numbers. A heap becomes a generator if smaller
// ones do not give its element. Each element is named by its least product, later generators
// counting first; the least products that name nothing give a confluent presentation.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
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
  Monoid(Diagrams& diagrams, Diagrams::Set losing, std::span<const std::uint32_t> sizes);

  /// The next heap is one that changes nothing.
  void add_heap(Element element) { heaps_.push_back(element); }

  std::uint32_t order() const { return static_cast<std::uint32_t>(elements_.size()); }
  const std::vector<Element>& heaps() const { return heaps_; }
  /// Whether the player to move loses.
  bool is_p(Element element) const { return elements_[element].is_p; }
  Element multiply(Element a, Element b) const;

  std::string name(Element element) const { return spell(word(element)); }
  std::vector<std::string> generators() const;
  std::vector<std::string> relations() const;

 private:
  using Word = std::vector<std::uint32_t>;  // generators, ascending

  // An element is an earlier one times the last generator of its name.
  struct Entry {
    Element earlier = 0;
    std::uint32_t generator = 0;
    bool is_p = false;
  };

  Word word(Element element) const;
  bool names_an_element(const Word& word) const;
  static std::string spell(const Word& word);

  std::vector<Entry> elements_{1};
  std::vector<std::vector<Element>> products_;  // by generator, then element
  std::vector<Element> heaps_{0};
};

}  // namespace qipan::game
