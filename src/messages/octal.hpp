// Octal games: codes, rules, values, periods and quotients.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

// Codes
inline constexpr Phrase<2> not_an_octal_game{
    "'{0}' is neither a code such as 0.137 nor one of: {1}",
    "“{0}”既不是 0.137 这样的代码，也不在可选名称之中：{1}"};
inline constexpr Phrase<4> bad_code_character{"'{0}': character {1} is '{2}', but {3}",
                                              "“{0}”：第 {1} 个字符是“{2}”，而{3}"};
inline constexpr Phrase<> code_starts{"a code starts with 0. or 4., as in 0.137",
                                      "代码应以 0. 或 4. 开头，如 0.137"};
inline constexpr Phrase<> code_digits{"a code's digits run from 0 to 7", "代码的各位应为 0 到 7"};
inline constexpr Phrase<1> code_without_digits{
    "'{0}' needs a point and digits after it, as in 0.137",
    "“{0}”缺少小数点后的数字，应形如 0.137"};
inline constexpr Phrase<1> code_too_long{"a code is limited to {0} digits after the point",
                                         "代码的小数点后最多 {0} 位"};
inline constexpr Phrase<> take_form{"the numbers of stones are written as 1-3, 2 or 1,3-4",
                                    "石头的块数应写成 1-3、2 或 1,3-4"};
inline constexpr Phrase<1> not_a_take{"'{0}' is not a number of stones such as 1-3, 2 or 1,3-4",
                                      "“{0}”不是 1-3、2、1,3-4 这样的块数"};
inline constexpr Phrase<1> bad_padding{"a game's padding is limited to {0} stones",
                                       "游戏的 padding 最多为 {0} 块石头"};

// Rules
inline constexpr Phrase<> kayles_name{"Kayles", "开勒斯游戏 Kayles"};
inline constexpr Phrase<> dawsons_kayles_name{"Dawson's Kayles", "道森开勒斯 Dawson's Kayles"};
inline constexpr Phrase<> dawsons_chess_name{"Dawson's chess", "道森棋 Dawson's chess"};
inline constexpr Phrase<> officers_name{"Officers", "军官游戏 Officers"};
inline constexpr Phrase<> treblecross_name{"Treblecross", "三连叉 Treblecross"};
inline constexpr Phrase<2> named_code{"{0} ({1})", "{0}（{1}）"};
inline constexpr Phrase<2> padded_rules{"{0} (a strip of n counts as a row of n + {1})",
                                        "{0}（长为 n 的一条按 n + {1} 块的一排计算）"};
inline constexpr Phrase<> no_moves_allowed{"no move is allowed", "没有任何走法"};
inline constexpr Phrase<> split_for_free{"split a row in two, taking nothing",
                                         "不取石头，把一排分成两排"};
inline constexpr Phrase<2> or_rule{"{0}; or {1}", "{0}；或{1}"};
inline constexpr Phrase<2> count_and_count{"{0}, {1}", "{0}、{1}"};
inline constexpr Phrase<2> count_or_count{"{0} or {1}", "{0} 或 {1}"};
inline constexpr Phrase<2> count_to_count{"{0} to {1}", "{0} 到 {1}"};
inline constexpr Phrase<> single_stone{"1 stone", "1 块石头"};
inline constexpr Phrase<1> neighbouring_stones{"{0} neighbouring stones", "{0} 块相邻的石头"};
/// For the digits 1 to 7.
inline constexpr std::array<Phrase<1>, 7> digit_rules{{
    {"take {0} if that is the whole row", "取走恰为一整排的 {0}"},
    {"take {0} from the end of a longer row", "从更长的一排的一端取 {0}"},
    {"take {0} from the end of a row, or as the whole row", "从一排的一端取 {0}（可以取完）"},
    {"take {0} from inside a row, leaving stones on both sides",
     "从一排的中间取 {0}（两边都须有剩余）"},
    {"take {0} as the whole row, or from inside with stones left on both sides",
     "取 {0}（须为一整排，或两边都有剩余）"},
    {"take {0} from anywhere in a longer row", "从更长的一排的任意位置取 {0}"},
    {"take {0} from anywhere in a row", "从一排的任意位置取 {0}"},
}};

// Values and periods
inline constexpr Phrase<3> sparse_space_found{
    "from heap {0} on, the sparse space has mask {1}, with {2} rare {2|heap|heaps} so far",
    "从第 {0} 堆起，稀疏空间的掩码为 {1}，至此有 {2} 个稀有堆"};
inline constexpr Phrase<2> values_reached{"{0}; {1} {1|value was|values were} computed",
                                          "{0}；已算出 {1} 个值"};
inline constexpr Phrase<1> no_period_yet{"the values up to {0} prove no period",
                                         "到 {0} 为止的值尚不能证明存在周期"};

// Quotients
inline constexpr Phrase<2> quotient_grew{"with rows of {0}, the quotient has order {1}",
                                         "加入 {0} 块的排之后，商的阶为 {1}"};
inline constexpr Phrase<1> quotient_too_large{
    "with rows of {0} the quotient grows too large, and may be infinite",
    "加入 {0} 块的排之后商变得过大，可能是无限的"};
inline constexpr Phrase<1> quotient_never_repeats{
    "no period of the rows' elements is proved within the limit of {0} stones",
    "在 {0} 块石头的上限之内，未能证明各排的元素有周期"};
inline constexpr Phrase<3> quotient_reached{"{0}; for rows up to {1} it has order {2}",
                                            "{0}；对不超过 {1} 块的排，商的阶为 {2}"};

// Results
inline constexpr Phrase<> octal_rules_caption{"Rules", "规则"};
inline constexpr Phrase<> last_value_caption{"Last value", "最后一个值"};
inline constexpr Phrase<> largest_value_caption{"Largest value", "最大值"};
inline constexpr Phrase<2> value_of{"G({0}) = {1}", "G({0}) = {1}"};
inline constexpr Phrase<1> plot_title{"Nim-values of {0}", "{0} 的 SG 值"};
inline constexpr Phrase<> octal_period_caption{"Period", "周期"};
inline constexpr Phrase<> preperiod_caption{"Preperiod", "周期起点"};
inline constexpr Phrase<> period_proof_caption{"Proof", "证明"};
inline constexpr Phrase<1> proved_from{"the theorem of Guy and Smith, from the values up to {0}",
                                       "由到 {0} 为止的值，根据 Guy–Smith 定理"};
inline constexpr Phrase<> holds_for_caption{"Misère quotient", "反常（misère）商"};
inline constexpr Phrase<3> all_rows{
    "for all rows; their elements have period {0} from {1} on, proved from those up to {2}",
    "适用于任意长的排；各排的元素从 {1} 起以 {0} 为周期，由到 {2} 为止的元素证明"};
inline constexpr Phrase<1> rows_up_to{"for rows of up to {0} {0|stone|stones}",
                                      "适用于不超过 {0} 块石头的排"};
inline constexpr Phrase<> order_caption{"Order", "阶"};
inline constexpr Phrase<> presentation_caption{"Presentation", "表现（生成元与关系）"};
inline constexpr Phrase<> p_positions_caption{"P-positions", "必败态（P 态）"};
inline constexpr Phrase<> elements_heading{
    "Each row's element (the mover loses if their product is a P-position):",
    "各排的元素（其乘积为 P 态时，轮到走的一方必败）："};

// Help

}  // namespace qipan::msg
