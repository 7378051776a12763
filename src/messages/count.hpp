// Counts and their parts.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<> count_only_planned{"the count was only planned", "只做了计数的规划"};
inline constexpr Phrase<1> at_least_so_many{"at least {0} so far", "目前至少有 {0} 种"};
inline constexpr Phrase<2> bad_shard{"there is no part {0} of {1}", "共 {1} 个分片，没有第 {0} 个"};
inline constexpr Phrase<> no_parts{"there are no parts to merge", "没有可合并的分片"};
inline constexpr Phrase<> not_a_count{
    "this is not what qipan tile --count --shard I/N --format json writes",
    "这不是 qipan tile --count --shard I/N --format json 的输出"};
inline constexpr Phrase<1> newer_part{"this part has format version {0}; upgrade qipan to read it",
                                      "这个分片的格式版本为 {0}；请升级 qipan 后再读取"};
inline constexpr Phrase<2> part_stopped{"part {0}/{1} was stopped before its end; run it again",
                                        "分片 {0}/{1} 没有算完；请重新运行"};
inline constexpr Phrase<1> part_foreign{
    "this part is of another problem, method, release or number of parts than {0}",
    "这个分片与 {0} 的问题、方法、版本或分片总数不同"};
inline constexpr Phrase<3> part_repeated{"part {0}/{1} is repeated; it is also in {2}",
                                         "分片 {0}/{1} 重复了；{2} 中也有"};
inline constexpr Phrase<3> parts_missing{"{0} of {1} parts {0|is|are} missing: {2}",
                                         "{1} 个分片中缺少 {0} 个：{2}"};

}  // namespace qipan::msg
