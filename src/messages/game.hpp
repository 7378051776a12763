// The stone game.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

// Positions
inline constexpr Phrase<> empty_position{
    "give a position: 1885 is one row, 3,5,8 is three rows, and oo.ooo.o is a picture",
    "请给出局面：1885 是一排，3,5,8 是三排，oo.ooo.o 是图示"};
inline constexpr Phrase<3> bad_picture{
    "'{0}': character {1} is '{2}', but a stone is 'o' and a gap is '.'",
    "“{0}”：第 {1} 个字符是“{2}”，而石头应写作“o”，空位应写作“.”"};
inline constexpr Phrase<2> bad_row{"row {0}: {1}", "第 {0} 排：{1}"};
inline constexpr Phrase<1> grouped_digits{
    "'{0}' looks like part of a longer number, but commas separate rows; write 1000000 without "
    "them",
    "“{0}”像是一个大数的一部分，但逗号用来分隔各排；1000000 这样的数请不要加逗号"};
inline constexpr Phrase<1> too_many_runs{"a position is limited to {0} rows or runs of stones",
                                         "局面最多有 {0} 排（段）石头"};

// Rules
inline constexpr Phrase<> padding_unplayable{"only Treblecross can be played with padding",
                                             "只有 Treblecross 可以带 padding 对局"};
inline constexpr Phrase<> kayles_moves{"take one stone or two neighbours",
                                       "每步取一块石头或相邻的两块"};
inline constexpr Phrase<1> treblecross_moves{
    "{0}: take one stone, as if marking its cell; those within two places go too, since a mark "
    "there would give away three in a row",
    "{0}"
    "：每步取一块石头，相当于在该格画叉；相距两格以内的石头一并去掉，因为在那里画叉会让对方连成三"
    "个"};
inline constexpr Phrase<1> in_rings{"{0}; the ends of each row are neighbours",
                                    "{0}；每一排首尾相邻"};
inline constexpr Phrase<1> ring_opens_at_an_end{
    "{0}, and the first move in a ring counts as taking from an end",
    "{0}，在一圈中走的第一步算作从一端取"};
/// For normal play, then misère.
inline constexpr std::array<Phrase<1>, 2> last_stone{
    {{"{0}; whoever takes the last stone wins", "{0}；取走最后一块者胜"},
     {"{0}; whoever takes the last stone loses", "{0}；取走最后一块者负"}}};
inline constexpr std::array<Phrase<1>, 2> last_move{
    {{"{0}; whoever makes the last move wins", "{0}；走最后一步者胜"},
     {"{0}; whoever makes the last move loses", "{0}；走最后一步者负"}}};

// Moves
inline constexpr Phrase<3> bad_move_character{
    "'{0}' is not a move: character {1} is '{2}'; write 5 for one stone, 5 6 for two, and 2:5 for "
    "a stone of row 2",
    "“{0}”不是一步棋：第 {1} 个字符是“{2}”；取一块写 5，取两块写 5 6，取第 2 排的写 2:5"};
inline constexpr Phrase<1> not_a_move{
    "'{0}' is not a move; write 5 for one stone, 5 6 for two, and 2:5 for a stone of row 2",
    "“{0}”不是一步棋；取一块写 5，取两块写 5 6，取第 2 排的写 2:5"};
inline constexpr Phrase<> row_needed{"there are several rows, so say which: 2:5 is in row 2",
                                     "有好几排石头，请指明哪一排：2:5 表示第 2 排的 5 号"};
inline constexpr Phrase<2> no_such_row{"there is no row {0}; rows run from 1 to {1}",
                                       "没有第 {0} 排；排号为 1 到 {1}"};
inline constexpr Phrase<2> no_such_stone{"there is no stone {0}; the row's places are 1 to {1}",
                                         "没有 {0} 号石头；这一排的位置为 1 到 {1}"};
inline constexpr Phrase<1> stone_gone{"stone {0} is already gone", "{0} 号石头已经不在了"};
inline constexpr Phrase<1> wrong_stone_count{"a move takes one stone or two, not {0}",
                                             "每步只能取一块或两块石头，不能取 {0} 块"};
inline constexpr Phrase<1> count_not_allowed{"no move of this game takes {0} {0|stone|stones}",
                                             "本游戏中不能一步取 {0} 块石头"};
inline constexpr Phrase<1> one_mark_only{"a move of Treblecross names one stone, not {0}",
                                         "Treblecross 每步只指定一块石头，不能指定 {0} 块"};
inline constexpr Phrase<> split_not_allowed{"every move of this game takes at least one stone",
                                            "本游戏每步至少要取一块石头"};
/// By the number of runs that the move would leave.
inline constexpr std::array<Phrase<1>, 3> not_from_there{
    {{"a move that takes {0} {0|stone|stones} may not take a whole run",
      "取 {0} 块石头时，不能把一整段取完"},
     {"a move that takes {0} {0|stone|stones} may not be at the end of a longer run",
      "取 {0} 块石头时，不能从更长的一段的一端取"},
     {"a move that takes {0} {0|stone|stones} may not split a run in two",
      "取 {0} 块石头时，不能把一段分成两段"}}};
inline constexpr Phrase<1> ring_not_opened{
    "a move that takes {0} {0|stone|stones} may not open a ring",
    "取 {0} 块石头时，不能从完整的一圈中取"};
inline constexpr Phrase<2> not_neighbours{"stones {0} and {1} are not neighbours",
                                          "{0} 号和 {1} 号石头不相邻"};
inline constexpr Phrase<> ring_not_split{"a ring cannot be split until stones are taken from it",
                                         "一圈石头须先取走一些，才能分开"};
inline constexpr Phrase<> game_over{"the game is already over", "对局已经结束"};
inline constexpr Phrase<> game_not_over{"the game is not over", "对局尚未结束"};

// Transcripts: the Chinese spacing is the plain program's, byte for byte.
inline constexpr std::array<Phrase<>, 2> player_takes{
    {{"A takes ", "甲取走"}, {"B takes ", "乙取走"}}};
inline constexpr Phrase<1> one_stone{"stone {0}", "{0}号石头"};
inline constexpr Phrase<2> two_stones{"stones {0}, {1}", "{0} ,{1}号石头"};
inline constexpr Phrase<2> stone_range{"stones {0}-{1}", "{0}-{1}号石头"};
inline constexpr Phrase<1> stone_list{"stones {0}", "{0}号石头"};
inline constexpr Phrase<1> split_after{"split after {0}", "在{0}后分开"};
inline constexpr std::array<Phrase<1>, 2> player_splits{
    {{"A splits after {0}", "甲在{0}后分开"}, {"B splits after {0}", "乙在{0}后分开"}}};
inline constexpr Phrase<2> stones_of_row{"{1} of row {0}", "第{0}排的{1}"};
inline constexpr Phrase<1> row_heading{"row {0}", "第{0}排"};
inline constexpr Phrase<> no_stones{"no stones", "没有石头"};

// Analyses: the referee finds these captions again when it reads one back.
inline constexpr Phrase<> rules_caption{"Rules", "规则"};
inline constexpr Phrase<> winner_caption{"Winner", "胜者"};
inline constexpr Phrase<> nimber_caption{"Nim-value", "SG 值"};
inline constexpr Phrase<> why_caption{"Why", "理由"};
inline constexpr Phrase<> moves_caption{"Winning moves", "必胜走法"};
inline constexpr std::array<Phrase<>, 2> player_names{
    {{"first player", "先手"}, {"second player", "后手"}}};
inline constexpr Phrase<1> values_cancel{
    "{0}; the nim-sum (xor) is 0, and every move makes it something else",
    "{0}；异或和为 0，无论怎么走都会使它不为 0"};
inline constexpr Phrase<2> values_remain{
    "{0}; the nim-sum (xor) is {1}, and a winning move makes it 0",
    "{0}；异或和为 {1}，必胜走法使它变为 0"};
inline constexpr Phrase<> nothing_to_take{"there is no stone to take", "没有石头可取"};
inline constexpr Phrase<> nothing_to_move{"no move is left", "已经无棋可走"};
inline constexpr Phrase<2> value_of_row{"G({0}) = {1}", "G({0}) = {1}"};
inline constexpr Phrase<2> value_of_ring{"G(ring of {0}) = {1}", "G({0} 块的一圈) = {1}"};
inline constexpr Phrase<2> listed_values{"{0}, {1}", "{0}, {1}"};
inline constexpr Phrase<2> misere_sum{"{0}; the nim-sum (xor) is {1}", "{0}；异或和为 {1}"};
inline constexpr Phrase<1> as_in_normal_play{
    "{0}, and by the Sibert-Conway rule the winner is the same as in normal play",
    "{0}，按 Sibert-Conway 规则，胜者与常规玩法相同"};
inline constexpr Phrase<1> unlike_normal_play{
    "{0}, but by the Sibert-Conway rule the winner of normal play loses here",
    "{0}，但按 Sibert-Conway 规则，常规玩法的胜者在此局面下反而输"};
/// For a win of the first player, then of the second.
inline constexpr std::array<Phrase<1>, 2> found_by{
    {{"{0} shows that a move leaves the other player a lost position",
      "{0}表明，有一步棋能给对方留下必败局面"},
     {"{0} shows that every move leaves the other player a won position",
      "{0}表明，无论怎么走都会给对方留下必胜局面"}}};
inline constexpr Phrase<> the_search{"a search of the game tree", "博弈树搜索"};
inline constexpr Phrase<1> the_quotient{"the misère quotient, of order {0},",
                                        "{0} 阶的反常商（misère quotient）"};
inline constexpr Phrase<3> quotient_period_used{
    "{0}. The rows' elements are proved to have period {1} from {2} on",
    "{0}。已证明各排对应的元素从 {2} 起以 {1} 为周期"};
inline constexpr Phrase<> by_search{"searching the game tree", "搜索博弈树"};
inline constexpr Phrase<> by_quotient{"using the misère quotient", "使用反常商"};
inline constexpr Phrase<1> rings_out_of_reach{
    "misère play of these rings needs a search, which is limited to {0} stones",
    "这几圈石头的反常玩法需要搜索，而搜索最多支持 {0} 块石头"};
inline constexpr Phrase<4> period_used{
    "{0}. G has period {1} from {2} on, proved from its values up to {3}",
    "{0}。G 从 {2} 起以 {1} 为周期，已由 {3} 以内的值证明"};
inline constexpr Phrase<2> moves_cut{"{0} ({1} listed[[; see --max-moves]])",
                                     "{0}（列出 {1} 种[[；见 --max-moves]]）"};
inline constexpr Phrase<1> moves_unlisted{"{0} (not listed)", "{0}（未列出）"};

// The referee
inline constexpr Phrase<> values_out_of_reach{
    "the referee found no fault, but the nim-values of these rows are out of its reach",
    "未发现错误，但这些排的 SG 值超出了检查程序的计算能力"};
inline constexpr Phrase<> misere_out_of_reach{
    "the referee found no fault, but misère play of this position is out of its reach",
    "未发现错误，但此局面的反常玩法超出了检查程序的计算能力"};
inline constexpr Phrase<> analysis_was_stopped{"the analysis was stopped, and claims nothing",
                                               "这份分析中途停止，没有任何结论"};
inline constexpr Phrase<> not_winning_in_misere{"it leaves the other player a won position",
                                                "它给对方留下了必胜局面"};
inline constexpr Phrase<> no_misere_nimber{"a position has no nim-value in misère play",
                                           "反常玩法中的局面没有 SG 值"};

// Tallies
inline constexpr Phrase<1> games_line{"Games: {0}", "对局数：{0}"};
inline constexpr Phrase<1> first_wins_line{"First player wins: {0}", "先手（甲）胜：{0}"};
inline constexpr Phrase<1> second_wins_line{"Second player wins: {0}", "后手（乙）胜：{0}"};
inline constexpr Phrase<1> moves_line{"Moves: {0}", "总步数：{0}"};

// Playing
inline constexpr Phrase<> play_help{
    "Type 5 to take stone 5, or 5 6 to take two; with several rows, 2:5 is stone 5 of row 2.\n"
    "You can also type hint, undo, help or quit.",
    "输入 5 取走 5 号石头，输入 5 6 取走两块；有多排时，2:5 表示第 2 排的 5 号。\n"
    "也可以输入 hint（提示）、undo（悔棋）、help（帮助）或 quit（退出）。"};
inline constexpr Phrase<1> with_split_help{"Type 5|6 to split a row between stones 5 and 6.\n{0}",
                                           "输入 5|6 在 5 号与 6 号石头之间分开。\n{0}"};
inline constexpr Phrase<> variant_help{
    "Type the stones to take, as 5, 5 6 or 5-7; with several rows, 2:5 is stone 5 of row 2.\n"
    "You can also type hint, undo, help or quit.",
    "输入要取走的石头，如 5、5 6 或 5-7；有多排时，2:5 表示第 2 排的 5 号。\n"
    "也可以输入 hint（提示）、undo（悔棋）、help（帮助）或 quit（退出）。"};
inline constexpr Phrase<> your_move{"Your move: ", "请走："};
inline constexpr Phrase<1> you_take{"You take {0}.", "你取走{0}。"};
inline constexpr Phrase<1> computer_takes{"The computer takes {0}.", "电脑取走{0}。"};
inline constexpr Phrase<1> winning_hint{"Hint: take {0}, which leaves a nim-sum of 0.",
                                        "提示：取走{0}，留下的异或和为 0。"};
inline constexpr Phrase<1> you_split{"You make a {0}.", "你{0}。"};
inline constexpr Phrase<1> computer_splits{"The computer makes a {0}.", "电脑{0}。"};
inline constexpr Phrase<1> take_stones{"take {0}", "取走{0}"};
inline constexpr Phrase<1> plain_hint{"Hint: {0}, which wins.", "提示：{0}即可获胜。"};
inline constexpr Phrase<1> no_hint{"No hint: {0}.", "没有提示：{0}。"};
inline constexpr Phrase<2> unsure_move{"{0} It may not be the best move: {1}.",
                                       "{0}这步未必最好：{1}。"};
inline constexpr Phrase<> losing_hint{
    "Hint: no move wins against perfect play from here; you could undo.",
    "提示：对方不失误的话，此时已没有必胜走法；可以悔棋。"};
inline constexpr Phrase<> undone{"Your last move is taken back.", "已撤回你的上一步。"};
inline constexpr Phrase<> nothing_to_undo{"You have no move to take back.", "还没有可撤回的棋。"};
inline constexpr Phrase<> you_win{"You win!", "你赢了！"};
inline constexpr Phrase<> computer_wins{"The computer wins.", "电脑赢了。"};
inline constexpr Phrase<> nothing_to_play{"there are no stones to play with", "没有可取的石头"};
inline constexpr Phrase<> no_first_move{"these rules allow no move in this position",
                                        "按此规则，这个局面无棋可走"};
inline constexpr Phrase<> input_ended{"the input ended before the game did",
                                      "对局尚未结束，输入已经没有了"};

}  // namespace qipan::msg
