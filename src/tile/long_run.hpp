// What a count needs to be split, stopped and taken up again.
#pragma once

#include <boost/multiprecision/cpp_int.hpp>
#include <functional>
#include <string>
#include <string_view>

#include "qipan/tile.hpp"

namespace qipan::tiling {

using BigCount = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                               boost::multiprecision::et_off>;

/// A method's own state, as bytes that are the same on every platform and for any number of
/// threads. The caller has checked that they are whole, and that they belong to this problem and
/// method.
struct Checkpoints {
  std::string_view resume{};                ///< Empty for a fresh start.
  std::function<bool()> is_due{};           ///< Unset when nothing is to be saved.
  std::function<void(std::string)> save{};  ///< Called when due, and before a stop.
};

/// The count of the chosen shard, or as much of it as is certain when a limit came first.
struct Counted {
  Outcome outcome;
  BigCount count;
  std::uint64_t work = 0;  ///< Nodes or states, for benchmarks.
};

}  // namespace qipan::tiling
