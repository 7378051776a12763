// Checkpoints.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<> not_a_checkpoint{
    "this is not a checkpoint, and was left as it is; name another file",
    "这不是检查点文件，未作改动；请另选一个文件"};
inline constexpr Phrase<> damaged_checkpoint{
    "this checkpoint is cut short or damaged; delete it to start afresh",
    "检查点不完整或已损坏；删除它即可从头开始"};
inline constexpr Phrase<2> newer_checkpoint{
    "this checkpoint has format version {0}, but this qipan reads only up to {1}; upgrade qipan",
    "检查点的格式版本为 {0}，而当前的 qipan 最高只能读取 {1}；请升级 qipan"};
inline constexpr Phrase<> foreign_checkpoint{
    "this checkpoint is for another problem or part; name another file",
    "这个检查点属于别的问题或别的分片；请另选一个文件"};
inline constexpr Phrase<2> checkpoint_of_other_method{
    "this checkpoint was made by --method={0}, and {1} cannot go on from it",
    "这个检查点由 --method={0} 生成，{1} 无法接着算"};
inline constexpr Phrase<1> resuming{"{0}: going on from this checkpoint", "{0}：从这个检查点继续"};

}  // namespace qipan::msg
