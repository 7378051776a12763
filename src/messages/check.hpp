// Verdicts and faults.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<1> accepted{"Accepted: {0}", "通过：{0}"};
inline constexpr Phrase<1> rejected{"Rejected: {0}", "不通过：{0}"};
inline constexpr Phrase<1> not_verified{"Not verified: {0}", "未能验证：{0}"};

// Reading answers
inline constexpr Phrase<> empty_answer{"the answer is empty", "答案是空的"};
inline constexpr Phrase<1> bad_json{"this is not valid JSON ({0})", "这不是合法的 JSON（{0}）"};
inline constexpr Phrase<1> json_too_deep{"the JSON nests deeper than the limit of {0}",
                                         "JSON 的嵌套超过了 {0} 层的上限"};
inline constexpr Phrase<1> json_too_large{
    "the JSON holds a value of more than {0} bytes, which is the limit",
    "JSON 中有一项超过了 {0} 字节的上限"};
inline constexpr Phrase<1> json_lacks{"the JSON has no '{0}' to check", "JSON 中没有可检查的“{0}”"};
inline constexpr Phrase<1> json_repeats{"the JSON has '{0}' twice", "JSON 中“{0}”出现了两次"};
inline constexpr Phrase<1> json_bad_value{"the JSON's '{0}' cannot be read",
                                          "JSON 中的“{0}”无法读取"};
inline constexpr Phrase<1> unexpected_text{"unexpected '{0}'", "不应出现“{0}”"};
inline constexpr Phrase<> unclosed_grid{"the file ends inside the grid's brackets",
                                        "网格的括号尚未闭合，文件就结束了"};
inline constexpr Phrase<> bad_npy{"this NPY file is not a whole two-dimensional array of integers",
                                  "这个 NPY 文件不是完整的二维整数数组"};
inline constexpr Phrase<> unpaired_brackets{"the brackets do not pair up, or hold nothing",
                                            "括号不成对，或其中没有内容"};
inline constexpr Phrase<1> only_a_title{"'{0}' is no answer, and none follows it",
                                        "“{0}”不是答案，其后也没有答案"};
inline constexpr Phrase<1> too_many_items{
    "the answer has more than {0} entries, which is the limit", "答案的条目超过了 {0} 个的上限"};

// Claims of any answer
inline constexpr Phrase<3> wrong_figure{"'{0}' is given as {1}, but is {2}",
                                        "“{0}”写的是 {1}，实为 {2}"};
inline constexpr Phrase<1> status_contradicted{
    "the status '{0}' does not fit the rest of the answer", "状态“{0}”与答案的其余内容矛盾"};
inline constexpr Phrase<1> sentence_is_false{"this is not so here: '{0}'",
                                             "这句话在此不成立：“{0}”"};
inline constexpr Phrase<> ends_in_a_sentence{"the answer ends in the middle of a sentence",
                                             "答案在一句话的中间就结束了"};
inline constexpr Phrase<1> the_words{"the words '{0}'", "文字“{0}”"};
inline constexpr Phrase<1> the_title{"the title '{0}'", "标题“{0}”"};
inline constexpr Phrase<1> the_key{"the key '{0}', which the referee does not know here",
                                   "键“{0}”：裁判不知道它在此处的含义"};
inline constexpr Phrase<> more_of_the_kind{"further claims, too many to name",
                                           "其他说法，数量太多，不再逐一列出"};
inline constexpr Phrase<> nothing_confirmed{
    "the referee could neither confirm nor refute what this answer states",
    "这个答案所说的内容既无法证实也无法否定"};

// Grids
inline constexpr Phrase<3> wrong_row_length{"row {0} has {1} {1|entry|entries}, but needs {2}",
                                            "第 {0} 行有 {1} 项，应为 {2} 项"};
inline constexpr Phrase<2> row_too_long{"row {0} has more than its {1} {1|entry|entries}",
                                        "第 {0} 行超过了应有的 {1} 项"};
inline constexpr Phrase<2> too_few_rows{"the answer ends after {0} {0|row|rows}, but needs {1}",
                                        "答案只有 {0} 行，应为 {1} 行"};
inline constexpr Phrase<1> too_many_rows{"the answer goes on after its {0} {0|row|rows}",
                                         "答案在应有的 {0} 行之后还有内容"};
inline constexpr Phrase<1> not_on_board{"{0} is not on the board", "{0} 不在棋盘上"};

// Covers
inline constexpr Phrase<2> too_large_to_check{
    "check tile is limited to {0} columns and {1} cells[[; use --window for a part]]",
    "check tile 最多检查 {0} 列、{1} 个格子[[；可用 --window 只查一部分]]"};
inline constexpr Phrase<1> not_a_label{"'{0}' is not a piece number", "“{0}”不是骨牌编号"};
inline constexpr Phrase<1> not_a_piece{"'{0}' is not a piece; write each of its cells as ROW,COL",
                                       "“{0}”不是一块骨牌；请按 行,列 写出它的每个格子"};
inline constexpr Phrase<1> cell_bare{"cell {0} is not covered", "格子 {0} 没有被覆盖"};
inline constexpr Phrase<2> covers_missing{
    "cell {0} is missing from the board, but piece {1} is on it",
    "格子 {0} 是棋盘的缺口，却被 {1} 号骨牌盖住了"};
inline constexpr Phrase<4> piece_too_small{
    "piece {0} has only {1} {1|cell|cells} at {2}, but needs {3}",
    "{0} 号骨牌在 {2} 处只有 {1} 格，应为 {3} 格"};
inline constexpr Phrase<3> piece_too_large{"piece {0} has more than {1} {1|cell|cells}: {2}",
                                           "{0} 号骨牌超过了 {1} 格：{2}"};
inline constexpr Phrase<2> piece_not_l{"piece {0} is not an L: {1}", "{0} 号骨牌不是 L 形：{1}"};
inline constexpr Phrase<2> number_reused{"number {0} marks an earlier piece, and again {1}",
                                         "编号 {0} 已用于前面的骨牌，又出现在 {1}"};
inline constexpr Phrase<2> cell_covered_twice{
    "piece {0} lies on cell {1}, which is already covered", "{0} 号骨牌盖住的格子 {1} 已被覆盖过"};
inline constexpr Phrase<2> piece_not_allowed{
    "piece {0} is none of the pieces, in any turn that is allowed: {1}",
    "{0} 号骨牌不是任何一种骨牌的允许摆法：{1}"};
inline constexpr Phrase<2> not_part_of_piece{
    "piece {0} cannot be completed outside the window: {1}", "{0} 号骨牌无法在窗口之外补全：{1}"};
inline constexpr Phrase<4> too_many_copies{
    "piece {0} at {1} is one {2} too many; the most is {3}",
    "位于 {1} 的 {0} 号骨牌是多出来的 {2}；最多只能用 {3} 块"};
inline constexpr Phrase<3> too_few_copies{"{0} is used {1} {1|time|times}, but the least is {2}",
                                          "{0} 用了 {1} 块，但至少要用 {2} 块"};
inline constexpr Phrase<2> other_board{"the answer is for another board than this of {0}x{1}",
                                       "答案所说的不是这个 {0}x{1} 的棋盘"};
inline constexpr Phrase<> other_window{"'window' is not the part being checked[[ (see --window)]]",
                                       "“window”不是正在检查的部分[[（见 --window）]]"};
inline constexpr Phrase<2> bound_too_low{"'bound' is {0}, which is less than the {1} covered",
                                         "“bound”是 {0}，小于已覆盖的 {1} 格"};
inline constexpr Phrase<1> bare_unlisted{"cell {0} is bare, but 'bare' lacks it",
                                         "格子 {0} 未被覆盖，却不在“bare”中"};
inline constexpr Phrase<1> bare_listed{"'bare' lists {0}, which is no bare cell or is listed twice",
                                       "“bare”中的 {0} 不是未覆盖的格子，或列出了两次"};
inline constexpr Phrase<3> wrong_name{"piece {0} is {1}, but 'pieces' calls it {2}",
                                      "{0} 号骨牌是 {1}，“pieces”却称它为 {2}"};
inline constexpr Phrase<1> name_unused{"'pieces' names piece {0}, which is not in the tiling",
                                       "“pieces”中的 {0} 号骨牌不在铺法里"};
inline constexpr Phrase<1> cover_found{"a cover by {0} {0|L-tromino|L-trominoes}",
                                       "由 {0} 块 L 形骨牌构成的覆盖"};
inline constexpr Phrase<1> window_found{
    "the window is covered by {0} whole or cut {0|L-tromino|L-trominoes}; the rest of the board "
    "was not seen",
    "窗口被 {0} 块完整或被截断的 L 形骨牌覆盖；棋盘其余部分未作检查"};
inline constexpr Phrase<1> tiling_found{"a tiling by {0} {0|piece|pieces}",
                                        "由 {0} 块骨牌构成的铺法"};
inline constexpr Phrase<3> packing_found{
    "{0} {0|piece covers|pieces cover} {1} of {2} {2|cell|cells}",
    "{0} 块骨牌盖住了 {2} 格中的 {1} 格"};
inline constexpr Phrase<1> window_pieces_found{
    "the window holds {0} whole or cut {0|piece|pieces}; the rest of the board was not seen",
    "窗口中有 {0} 块完整或被截断的骨牌；棋盘其余部分未作检查"};

// Steps, summaries and bounds
inline constexpr Phrase<6> wrong_step{
    "the recursion has no such step: the {0}x{0} block at {1} has depth {2}, its gap {3} is {4}, "
    "and it lays {5}",
    "递归中没有这一步：从 {1} 起的 {0}x{0} 方块深度为 {2}，缺口 {3} 在{4}，骨牌应放在 {5}"};
inline constexpr Phrase<> list_differs_from_grid{
    "the listed pieces, or their numbers, are not those of the grid",
    "列出的骨牌或其编号与网格不一致"};
inline constexpr Phrase<> list_not_compared{
    "that the listed pieces and their numbers are those of the grid",
    "列出的骨牌及其编号是否与网格一致"};
inline constexpr Phrase<> steps_lack_grid{"the answer ends before the grid that follows its steps",
                                          "答案在步骤之后的网格出现之前就结束了"};
inline constexpr Phrase<> pieces_are_no_ls{
    "the answer speaks of L-trominoes, but these are other pieces",
    "答案说的是 L 形骨牌，而题目中是别的骨牌"};
inline constexpr Phrase<> no_such_tiling{"no tiling has these figures", "没有哪种铺法符合这些数字"};
inline constexpr Phrase<> summary_found{"there is such a tiling, as the referee found for itself",
                                        "经独立验证，确有这样的铺法"};
inline constexpr Phrase<1> beyond_window{"'{0}', for the board outside the window",
                                         "“{0}”中窗口以外的部分"};
inline constexpr Phrase<> piece_count_unseen{"the number of pieces, since they are not all shown",
                                             "骨牌的块数：答案没有给出全部骨牌"};
inline constexpr Phrase<> names_unseen{"the names of pieces that were not seen whole",
                                       "未能完整看到的那些骨牌的名称"};
inline constexpr Phrase<1> bound_is_beaten{
    "the answer says that no packing covers more than {0} {0|cell|cells}, but one does",
    "答案称至多能盖住 {0} 格，但其实还能盖住更多"};
inline constexpr Phrase<2> piece_still_fits{
    "the answer says that no packing covers more than {0} {0|cell|cells}, but a piece still fits "
    "on {1}",
    "答案称至多能盖住 {0} 格，但 {1} 还能放下一块骨牌"};
inline constexpr Phrase<1> bound_out_of_reach{
    "the bound, that no packing covers more than {0} {0|cell|cells}; it is beyond a short plain "
    "search",
    "上界（至多能盖住 {0} 格）：它超出了简短的朴素搜索所能及的范围"};
inline constexpr Phrase<> optimum_unchecked{
    "whether this packing is the best, since the answer gives no bound",
    "这种摆法是否最优：答案没有给出上界"};

// Listings and counts
inline constexpr Phrase<1> listing_found{"{0} {0|tiling|tilings}, each valid and none repeated",
                                         "共 {0} 种铺法，均正确且互不重复"};
inline constexpr Phrase<1> whole_listing_found{
    "{0} {0|tiling|tilings}, each valid, none repeated and none missing",
    "共 {0} 种铺法，均正确，不重不漏"};
inline constexpr Phrase<1> windows_found{
    "{0} valid {0|window|windows}; the rest of the board, and so any repeat, was not seen",
    "{0} 个窗口均正确；棋盘其余部分及有无重复未作检查"};
inline constexpr Phrase<2> listing_incomplete{
    "the answer lists {0} {0|tiling|tilings}, but the count is {1}",
    "答案列出了 {0} 种铺法，而实际有 {1} 种"};
inline constexpr Phrase<> listing_not_counted{
    "whether the list is complete[[; --all checks that too]]",
    "是否已列全[[；加 --all 可一并检查]]"};
inline constexpr Phrase<> listing_out_of_reach{
    "whether the list is complete; the referee cannot count these tilings",
    "是否已列全：裁判数不出这些铺法"};
inline constexpr Phrase<> listing_was_stopped{
    "the tilings are valid, but come from a stopped run, which may not have listed all",
    "这些铺法均正确，但来自中途停止的运行，未必已列全"};
inline constexpr Phrase<> mixed_claims{
    "an answer gives tilings, a count or 'impossible', and this has a second of those",
    "答案只能是铺法、计数、“无解”三者之一，而这里又出现了一项"};
inline constexpr Phrase<2> tiling_repeated{"tiling {0} repeats tiling {1}",
                                           "第 {0} 种铺法与第 {1} 种重复"};
inline constexpr Phrase<2> tiling_symmetric{
    "tiling {0} repeats tiling {1}, or is a symmetric image of it",
    "第 {0} 种铺法与第 {1} 种重复或对称"};
inline constexpr Phrase<1> too_large_to_compare{
    "a listing with --distinct is limited to boards of {0} places; check them one at a time",
    "用 --distinct 成批检查铺法时，棋盘最多 {0} 格；请逐个检查"};
inline constexpr Phrase<2> wrong_tiling_count{"the count is {0}, not {1}",
                                              "铺法有 {0} 种，而不是 {1} 种"};
inline constexpr Phrase<1> count_found{"the count is {0}, as the referee found for itself",
                                       "经独立计算，铺法确为 {0} 种"};
inline constexpr Phrase<> out_of_reach{
    "the referee could neither confirm nor refute this answer: it is beyond a short plain "
    "search",
    "既无法证实也无法否定这个答案：它超出了简短的朴素搜索所能及的范围"};
inline constexpr Phrase<> part_not_checked{
    "the referee could neither confirm nor refute one shard's count; merge the parts first",
    "单个分片的计数既无法证实也无法否定；请先合并各分片"};
inline constexpr Phrase<> nothing_claimed{
    "the answer comes from a stopped run, and holds nothing to confirm or refute",
    "答案来自中途停止的运行，没有可证实或否定的内容"};

// Proofs that there is no tiling
inline constexpr Phrase<> tiling_exists{"the answer says that there is no tiling, but there is one",
                                        "答案称无解，但其实有解"};
inline constexpr Phrase<1> area_fits{
    "the area proves nothing: a choice of pieces fits the board's {0} {0|cell|cells}",
    "面积不能说明无解：有一种骨牌组合适合棋盘的 {0} 格"};
inline constexpr Phrase<> pocket_may_stay_bare{"a pocket proves nothing where cells may stay bare",
                                               "允许留空时，封闭区域不能说明无解"};
inline constexpr Phrase<1> pocket_leaks{
    "a piece can lie partly in the pocket and partly outside: {0}",
    "有骨牌可以跨在封闭区域内外：{0}"};
inline constexpr Phrase<1> pocket_area_fits{
    "the pocket proves nothing: a choice of pieces has its {0} {0|cell|cells}",
    "封闭区域不能说明无解：有一种骨牌组合恰为 {0} 格"};
inline constexpr Phrase<2> wrong_weights{"'weights' must have {0} {0|row|rows} of {1}",
                                         "“weights”应有 {0} 行，每行 {1} 项"};
inline constexpr Phrase<2> weight_unbounded{
    "the colouring proves nothing: {0} comes in any number, and weighs more than 0 at {1}",
    "染色不能说明无解：{0} 数量不限，而它在 {1} 处的权重大于 0"};
inline constexpr Phrase<2> weight_reached{
    "the colouring proves nothing: the board weighs {0}, and a tiling may weigh up to {1}",
    "染色不能说明无解：棋盘的权重为 {0}，而铺法的权重可达 {1}"};
inline constexpr Phrase<> marked_cells_fit{
    "the marked cells prove nothing: pieces can cover them all",
    "标出的格子不能说明无解：骨牌可以把它们全部盖住"};
inline constexpr Phrase<> marks_differ{"the marked cells are not those that weigh 1",
                                       "标出的格子与权重为 1 的格子不一致"};
inline constexpr Phrase<2> drawing_ends_early{
    "the proof's drawing ends after {0} of its {1} {1|row|rows}",
    "证明的图应有 {1} 行，却在 {0} 行之后就结束了"};
inline constexpr Phrase<1> proof_row_differs{
    "row {0} of the proof's drawing does not fit the board", "证明的图中第 {0} 行与棋盘不符"};
inline constexpr Phrase<> proof_unchecked{
    "the proof itself, which is not given whole or is too hard to follow",
    "证明本身：它不完整，或难以逐步核对"};
inline constexpr Phrase<1> blocked_found{
    "there is no tiling, since no pieces cover all the marked cells at {0}",
    "确实无解，因为 {0} 处标出的格子无法全部盖住"};
inline constexpr Phrase<> no_exception{
    "this is none of the rectangles that L-trominoes are known not to cover",
    "这不属于已知无法用 L 形骨牌覆盖的矩形"};
inline constexpr Phrase<1> impossible_found{"there is no cover, since {0} is no multiple of 3",
                                            "确实无解，因为 {0} 不是 3 的倍数"};
inline constexpr Phrase<1> area_found{
    "there is no tiling, since no allowed choice of pieces has {0} {0|cell|cells}",
    "确实无解，因为没有哪种允许的骨牌组合恰为 {0} 格"};
inline constexpr Phrase<1> excess_found{
    "there is no tiling, since the pieces that must be used have more than {0} {0|cell|cells}",
    "确实无解，因为必须使用的骨牌超过了 {0} 格"};
inline constexpr Phrase<2> pocket_found{
    "there is no tiling, since no pieces fill the pocket of {0} {0|cell|cells} at {1}",
    "确实无解，因为 {1} 处 {0} 格的封闭区域无法填满"};
inline constexpr Phrase<2> coloring_found{
    "there is no tiling, since the coloured board weighs {0} and a tiling at most {1}",
    "确实无解，因为染色后棋盘的权重为 {0}，而铺法的权重至多为 {1}"};
inline constexpr Phrase<> theorem_found{
    "there is no tiling: L-trominoes are known not to cover this rectangle",
    "确实无解：已知这个矩形无法用 L 形骨牌覆盖"};
inline constexpr Phrase<> search_found{"there is no tiling, as the referee's own search confirms",
                                       "经独立搜索，确实无解"};

// Layouts
inline constexpr Phrase<> no_layout{"the answer has no layout to check", "答案中没有可检查的布局"};
inline constexpr Phrase<1> not_a_seat{"'{0}' is not a seat; write ROW,COL or a label such as B3",
                                      "“{0}”不是座位；请写成 行,列，或 B3 这样的座位号"};
inline constexpr Phrase<2> two_desk_marks{
    "both '{0}' and '{1}' could be a desk; draw kept desks with one character, the rest with '.'",
    "“{0}”和“{1}”都可能表示课桌；保留的课桌请只用一种字符，其余用“.”"};
inline constexpr Phrase<1> no_such_seat{"the room has no seat at {0}", "教室里没有座位 {0}"};
inline constexpr Phrase<1> seat_repeated{"seat {0} is used twice", "座位 {0} 用了两次"};
inline constexpr Phrase<2> share_edge{"seats {0} and {1} share an edge",
                                      "座位 {0} 与 {1} 有公共边"};
inline constexpr Phrase<2> share_corner{"seats {0} and {1} share a corner",
                                        "座位 {0} 与 {1} 有公共顶点"};
inline constexpr Phrase<4> too_close{"seats {0} and {1} are {2} apart, which is less than {3}",
                                     "座位 {0} 与 {1} 相距 {2}，小于 {3}"};
inline constexpr Phrase<2> layout_found{"{0} of {1} {1|seat|seats} used, and the rule holds",
                                        "{1} 个座位中使用了 {0} 个，符合规则"};

// Games
inline constexpr Phrase<2> in_move{"move {0}: {1}", "第 {0} 步：{1}"};
inline constexpr Phrase<1> out_of_turn{"it is the turn of the {0}", "此时应轮到{0}"};
inline constexpr Phrase<3> unfinished{
    "the game is not over after {0} {0|move|moves}: {1} {1|stone is|stones are} left, such as {2}",
    "走完 {0} 步后对局尚未结束：还剩 {1} 块石头，例如{2}"};
inline constexpr Phrase<2> wrong_winner{"the winner is the {0}, not the {1}",
                                        "胜者是{0}，而不是{1}"};
inline constexpr Phrase<2> wrong_nimber{"the nim-value is {0}, not {1}", "SG 值是 {0}，而不是 {1}"};
inline constexpr Phrase<2> wrong_move_count{"the number of winning moves is {0}, not {1}",
                                            "必胜走法有 {0} 种，而不是 {1} 种"};
inline constexpr Phrase<1> not_winning{"it leaves a nim-value of {0}, so it does not win",
                                       "走后 SG 值为 {0}，不是必胜走法"};
inline constexpr Phrase<> move_repeated{"it is listed twice", "这步棋列出了两次"};
inline constexpr Phrase<1> not_a_player{"'{0}' is neither the first player nor the second",
                                        "“{0}”既不是先手也不是后手"};
inline constexpr Phrase<2> wrong_value{"'{0}' is false: the value is {1}",
                                       "“{0}”不成立：该值为 {1}"};
inline constexpr Phrase<2> other_piece{"the piece is {0}, not {1}", "这块拼块是 {0}，而不是 {1}"};
inline constexpr Phrase<1> other_rules{"the answer is for other rules than these: {0}",
                                       "答案所说的规则与本题不同，本题是：{0}"};
inline constexpr Phrase<1> line_is_lacking{"the answer is cut short: it lacks the line '{0}'",
                                           "答案不完整：缺少“{0}”一行"};
inline constexpr Phrase<2> moves_are_lacking{
    "the answer announces {0} winning {0|move|moves}, but lists {1}",
    "答案说要列出 {0} 种必胜走法，实际列出了 {1} 种"};
inline constexpr Phrase<1> line_repeated{"the answer has a second line '{0}'",
                                         "答案中“{0}”出现了两次"};
inline constexpr Phrase<> not_simulated{
    "these are the figures of a simulation, which plays Kayles on one row",
    "这些是模拟对局的数字，而模拟只用于一排石头的 Kayles"};
inline constexpr Phrase<2> moves_out_of_range{
    "{1} {1|game|games} on this row cannot take {0} {0|move|moves}",
    "这一排石头的 {1} 局不可能共走 {0} 步"};
inline constexpr Phrase<2> moves_unseen{
    "that the {1} {1|game|games} took {0} {0|move|moves}, since the moves are not given",
    "{1} 局是否共走了 {0} 步：答案没有给出走法"};
inline constexpr Phrase<1> the_nimber{"that the nim-value is {0}", "SG 值是否为 {0}"};
inline constexpr Phrase<1> the_move_count{"that the number of winning moves is {0}",
                                          "必胜走法是否有 {0} 种"};
inline constexpr Phrase<> the_winning_moves{"that each of the listed moves wins",
                                            "列出的走法是否都必胜"};
inline constexpr Phrase<1> the_moves_found{"that {0} winning {0|move was|moves were} found",
                                           "是否找到了 {0} 种必胜走法"};
inline constexpr Phrase<> the_period{"the period", "周期"};
inline constexpr Phrase<> tally_found{"the first player wins every game by mirroring",
                                      "先手靠对称走法赢得每一局"};
inline constexpr Phrase<2> game_found{"a whole game of {0} {0|move|moves}, won by the {1}",
                                      "完整的一局，共 {0} 步，{1}获胜"};
inline constexpr Phrase<1> analysis_found{"the analysis is right: the {0} wins",
                                          "分析正确：{0}必胜"};

}  // namespace qipan::msg
