// Placement games.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg::placement {

// Rules
inline constexpr Phrase<3> rules{
    "the players take turns to place a piece on free cells ({0}; {1}); {2}",
    "双方轮流在空格上放一块拼块（{0}；{1}）；{2}"};
inline constexpr std::array<Phrase<>, 3> turns{
    {{"it may be rotated and reflected", "可以旋转和翻转"},
     {"it may be rotated but not reflected", "可以旋转，不能翻转"},
     {"it may not be turned", "不能旋转或翻转"}}};
inline constexpr Phrase<> last_wins{"whoever places the last piece wins", "放下最后一块者胜"};
inline constexpr Phrase<> last_loses{"whoever places the last piece loses", "放下最后一块者负"};
inline constexpr Phrase<1> common_stock{"{0}, from a common stock", "{0}，双方共用"};
inline constexpr Phrase<2> copies{"{0} x{1}", "{0} ×{1}"};
inline constexpr Phrase<2> listed{"{0}, {1}", "{0}、{1}"};
inline constexpr Phrase<2> and_more{"{0} and {1} more", "{0} 及另外 {1} 种"};

// Analyses
inline constexpr Phrase<> nothing_fits{"no piece fits on the board", "棋盘上放不下任何拼块"};
inline constexpr Phrase<> half_turn{"under a half turn of the board", "关于棋盘中心的对称位置"};
inline constexpr Phrase<> reflection{"in the board's axis of symmetry", "关于对称轴的镜像位置"};
inline constexpr Phrase<1> mirror_wins{
    "the second player answers each move with its image {0}, which is always free",
    "后手每步都放在先手那一步{0}，那里总是空着"};
inline constexpr Phrase<2> opening_wins{
    "the first player places {0}, and then answers each move with its image {1}",
    "先手先放在 {0}，之后每步都放在对方那一步{1}"};
inline constexpr Phrase<> search_wins{
    "a complete search found a move that leaves the opponent a lost position",
    "完整搜索找到了让对方必败的走法"};
inline constexpr Phrase<> search_loses{"a complete search found a winning answer to every move",
                                       "完整搜索表明，先手的每种走法都有必胜的应对"};
inline constexpr Phrase<> found_caption{"Winning moves found so far", "目前找到的必胜走法"};
inline constexpr Phrase<2> named_move{"{0} ({1})", "{0} ({1})"};
inline constexpr Phrase<3> board_too_large{
    "a {0}x{1} board is too large for a game; the limit is {2} places",
    "{0}x{1} 的棋盘太大，无法对弈；上限为 {2} 格"};
inline constexpr Phrase<3> too_large_to_search{
    "the usable cells span {0}x{1}, and a game is searched only within {2} places",
    "可用的格子占 {0}x{1}，而对局搜索的上限为 {2} 格"};
inline constexpr Phrase<> stock_too_large{
    "the stock is too varied to search: its numbers of copies may take 64 binary digits in all",
    "限量拼块的种类太多，无法搜索：各种的块数写成二进制，总共不能超过 64 位"};
inline constexpr Phrase<> skip_moves{"[[--max-moves=0 skips the search for the winning moves]]",
                                     "[[--max-moves=0 可以跳过必胜走法的搜索]]"};

// Moves
inline constexpr Phrase<3> bad_character{
    "'{0}': character {1} is '{2}'; write each cell as ROW,COL, as in 0,0 0,1",
    "“{0}”：第 {1} 个字符是“{2}”；每一格请写作“行,列”，如 0,0 0,1"};
inline constexpr Phrase<2> ends_early{
    "'{0}': a number is missing at character {1}; write each cell as ROW,COL, as in 0,0 0,1",
    "“{0}”：第 {1} 个字符处缺少数字；每一格请写作“行,列”，如 0,0 0,1"};
inline constexpr Phrase<3> too_many_cells{"'{0}': at character {1}, the move has over {2} cells",
                                          "“{0}”：到第 {1} 个字符处，这一步已超过 {2} 格"};
inline constexpr Phrase<3> pointed_at{"{0}\n  {1}\n  {2}", "{0}\n  {1}\n  {2}"};
inline constexpr Phrase<1> no_such_cell{"{0} is not a cell of the board", "{0} 不是棋盘上的格子"};
inline constexpr Phrase<1> cell_taken{"cell {0} is already covered", "{0} 已经被盖住了"};
inline constexpr Phrase<1> cell_twice{"cell {0} is named twice", "{0} 写了两次"};
inline constexpr Phrase<1> no_such_piece{"no allowed piece covers exactly {0}",
                                         "没有哪种允许的拼块恰好盖住 {0}"};
inline constexpr Phrase<1> used_up{"no {0} is left in the stock", "{0} 已经用完了"};
inline constexpr std::array<Phrase<1>, 2> player_places{
    {{"A places {0}", "甲放在 {0}"}, {"B places {0}", "乙放在 {0}"}}};

// Playing
inline constexpr Phrase<> play_help{
    "Type the cells that your piece covers, each as ROW,COL: 0,0 0,1, or 0,0-0,3 for a rectangle.\n"
    "You can also type hint, undo, help or quit.",
    "输入拼块要盖住的各格，每格写作“行,列”：如 0,0 0,1；矩形也可写作 0,0-0,3。\n"
    "也可以输入 hint（提示）、undo（悔棋）、help（帮助）或 quit（退出）。"};
inline constexpr Phrase<1> in_stock{"Left: {0}", "剩余：{0}"};
inline constexpr Phrase<1> you_place{"You place {0}.", "你放在 {0}。"};
inline constexpr Phrase<1> computer_places{"The computer places {0}.", "电脑放在 {0}。"};
inline constexpr Phrase<1> computer_guesses{
    "Perfect play is still out of reach, so the computer guesses: it places {0}.",
    "暂时还算不出最佳走法，电脑只能试着走：放在 {0}。"};
inline constexpr Phrase<1> winning_hint{"Hint: place {0}, which wins against any play.",
                                        "提示：放在 {0}，此后必胜。"};
inline constexpr Phrase<1> unsure_hint{"Hint: perfect play is still out of reach; {0} is allowed.",
                                       "提示：暂时还算不出最佳走法；可以放在 {0}。"};
inline constexpr Phrase<1> too_large_to_play{"a board to play on has at most {0} rows and columns",
                                             "对弈的棋盘最多 {0} 行、{0} 列"};

// The referee
inline constexpr Phrase<2> unfinished{
    "the game is not over after {0} {0|move|moves}: a piece still fits on {1}",
    "走完 {0} 步后对局尚未结束：{1} 还能放下拼块"};
inline constexpr Phrase<> not_winning{"the opponent can still win after it",
                                      "走后对方仍能获胜，不是必胜走法"};
inline constexpr Phrase<1> wrong_nimber{"the nim-value is not {0}", "SG 值不是 {0}"};
inline constexpr Phrase<> misere_nimber{"misère play has no nim-value", "反常规则下没有 SG 值"};
inline constexpr Phrase<> beyond_referee{
    "the referee could neither confirm nor refute this analysis: it is beyond a short plain search",
    "裁判无法证实也无法否定这份分析：它超出了简短的朴素搜索所能及的范围"};

// The command line
inline constexpr Phrase<1> needs_pieces{"{0} is for a board, and needs --pieces",
                                        "{0} 用于棋盘，需要同时给出 --pieces"};
inline constexpr Phrase<1> not_with_pieces{"{0} is for rows of stones, and cannot go with --pieces",
                                           "{0} 用于成排的石头，不能与 --pieces 同用"};

}  // namespace qipan::msg::placement
