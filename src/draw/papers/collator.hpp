// The adapter for ICU, which is loaded on first use.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace qipan::draw {

/// Pinyin, with runs of digits by their value.
inline constexpr const char* kCollation = "zh-u-co-pinyin-kn";

/// For each text, bytes that sort as it does among those of this call.
std::vector<std::string> sort_keys(std::span<const std::string> texts);

}  // namespace qipan::draw
