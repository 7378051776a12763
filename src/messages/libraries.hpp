// What goes wrong in the libraries that are loaded on first use.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<3> library_absent{
    "this needs the library {0}, which could not be loaded ({1}); install it (on Debian or Ubuntu, "
    "the package {2})",
    "这需要 {0} 库，但无法加载（{1}）；请安装它（Debian、Ubuntu 上的软件包是 {2}）"};
inline constexpr Phrase<> or_use_csv{"or use CSV", "或改用 CSV"};
inline constexpr Phrase<> or_write_svg{"or write SVG", "或改用 SVG"};
inline constexpr Phrase<1> pdf_failed{"the PDF library failed: {0}", "PDF 库出错：{0}"};
inline constexpr Phrase<1> pdf_lacks_font{
    "no installed font has all the characters of '{0}', so the PDF shows boxes for some; for "
    "Chinese, install Noto CJK (on Debian or Ubuntu, the package fonts-noto-cjk)",
    "已安装的字体缺少“{0}”中的某些字，PDF 中会显示为方框；中文请安装 Noto CJK（Debian、Ubuntu "
    "上的软件包是 fonts-noto-cjk）"};

}  // namespace qipan::msg
