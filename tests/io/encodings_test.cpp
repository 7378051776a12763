// Bytes become text by rule, and texts compare without their case.

#include "board/sheet_spelling.hpp"
#include "core/utf8.hpp"
#include "io/tables/columns.hpp"
#include "io/text/sampled_input.hpp"
#include "io/text/text_reader.hpp"
#include "io/words.hpp"
#include "support/support.hpp"

namespace qipan::test {
namespace {

using namespace std::string_literals;

// Gives a few bytes at a time, as a slow pipe does.
class DrippingInput final : public Input {
 public:
  DrippingInput(std::string bytes, std::size_t step) : whole_(std::move(bytes)), step_(step) {}
  std::size_t read(std::span<char> buffer) override {
    return whole_.read(buffer.first(std::min(step_, buffer.size())));
  }
  std::string name() const override { return "t"; }

 private:
  StringInput whole_;
  std::size_t step_;
};

// The lines, each closed by a bar, or the refusal. They are the same however the bytes arrive.
std::string lines_decoded(const std::string& bytes, const std::string& encoding = {}) {
  std::vector<std::string> results;
  for (const std::size_t step : {1U << 20, 3U, 1U}) {
    DrippingInput input(bytes, step);
    input.set_reading({encoding});
    io::SampledInput sampled(input);
    io::TextReader reader(sampled);
    std::string& text = results.emplace_back();
    try {
      while (const auto line = reader.read_line()) text.append(*line) += '|';
    } catch (const Error& error) {
      text = error.message().english;
    }
    EXPECT_TRUE(text == results.front()) << step;
  }
  return results.front();
}

TEST(Encodings, AMarkSettlesTheEncodingWhateverIsNamed) {
  for (const std::string& bytes :
       {"\uFEFFa\r\n甲１"s, "\uFEFFa\r甲1\r\x1A"s, "\377\376a\0\r\0\n\0\x32\x75\061\0"s,
        "\376\377\0a\0\n\x75\x32\0\061"s, "\377\376\0\0a\0\0\0\n\0\0\0\x32\x75\0\0\061\0\0\0"s}) {
    EXPECT_EQ(lines_decoded(bytes), "a|甲1|");
    EXPECT_EQ(lines_decoded(bytes, "big5"), "a|甲1|");
  }
}

TEST(Encodings, WhatIsNotUtf8IsRefusedWithItsLineAndReadOnceNamed) {
  struct Case {
    std::string bytes;
    std::string encoding;
    std::string text;
  };
  for (const Case& file : std::vector<Case>{{"P\366\366 J\344\344", "windows-1252", "Pöö Jää"},
                                            {"O\222Brien", "latin-1", "O’Brien"},
                                            {"\325\305\310\375", "gbk", "张三"},
                                            {"Zo\2010\2125", "GB2312", "Zoë"},
                                            {"\263\257\244j\244\345", "Big5", "陳大文"},
                                            {"\216R\223c", "shift_jis", "山田"},
                                            {"\316\353\374\343\340", "cp1251", "Ольга"},
                                            {"\352", "CP1258", "ê"}}) {
    for (const std::string end : {"\n", "\r\n", "\r"}) {
      const std::string bytes = "name" + end + file.bytes;
      const std::string refusal = lines_decoded(bytes);
      for (const char* const part : {"t:2: ", ".xlsx", "CSV UTF-8", "--encoding gbk", "1252"}) {
        EXPECT_TRUE(has(refusal, part)) << refusal;
      }
      EXPECT_EQ(lines_decoded(bytes, file.encoding), "name|" + file.text + '|');
    }
  }
}

TEST(Encodings, ThereIsNoSecondTry) {
  EXPECT_EQ(lines_decoded("\xD6\xA3\xCE\xB0", "gbk"), "郑伟|");  // valid UTF-8 too
  EXPECT_EQ(lines_decoded("姓名", "gbk"), "濮撳悕|");
  EXPECT_TRUE(has(lines_decoded("a\0\n\0"s), "t:1: this line is not UTF-8"));
  EXPECT_EQ(lines_decoded("a\0\n\0"s, "utf-16le"), "a|");
}

TEST(Encodings, JsonIsAlwaysUtf8) {
  EXPECT_EQ(lines_decoded("\n{ \"é\": 1}", "gbk"), "|{ \"é\": 1}|");
  EXPECT_EQ(lines_decoded("[{\"é\": 1}]", "gbk"), "[{\"é\": 1}]|");
  EXPECT_TRUE(has(lines_decoded("{\n\"\325\305\"", "gbk"), "t:2: this line is not UTF-8"));
  EXPECT_EQ(lines_decoded("[2024] \325\305", "gbk"), "[2024] 张|");
  EXPECT_EQ(lines_decoded("\"\325\305\"", "gbk"), "\"张\"|");
}

TEST(Encodings, ABrokenByteIsFoundWhereverItIs) {
  Random random(1);
  for (int round = 0; round < 12; ++round) {
    std::string text;
    while (text.size() < (round == 0 ? 70'000U : 900U)) {
      text.append(random.below(300), 'x') += random.below(4) == 0 ? "甲\n" : "\n";
    }
    std::string lines = text;
    std::replace(lines.begin(), lines.end(), '\n', '|');
    EXPECT_TRUE(lines_decoded(text) == lines);
    // A zero, a stray byte, a cut character, a surrogate and an overlong form.
    const std::vector<std::string> faults{"\0"s, "\xFF", "\xE7\x94", "\xED\xA0\x80", "\xC0\xAF"};
    const std::size_t at = text.find('\n', random.below(text.size()));
    const std::string before = text.substr(0, at);
    const auto line = std::count(before.begin(), before.end(), '\n') + 1;
    text.insert(at, faults[static_cast<std::size_t>(round) % faults.size()]);
    EXPECT_TRUE(lines_decoded(text).starts_with("t:" + std::to_string(line) + ": "));
  }
}

TEST(Encodings, ANamedEncodingHoldsToTheEnd) {
  std::string bytes = "a";
  std::string text = "a";
  for (int line = 0; line < 14'000; ++line) {
    bytes += "\xB1\x69\xA4\x54\n";
    text += "張三|";
  }
  EXPECT_TRUE(lines_decoded(bytes, "Big5") == text);
  EXPECT_TRUE(has(lines_decoded(bytes + "\xB1", "Big5"), "t:14001: this line is not Big5"));
  EXPECT_TRUE(has(lines_decoded("a\nb\0c"s, "gbk"), "t:2: "));
}

TEST(Encodings, BytesToBeJudgedAreNeverRefused) {
  StringInput input("\uFEFFa\xFF\0甲\xE7\x94"s);
  io::Decoder decoder(input, io::Decoder::Broken::Replace);
  std::string text;
  for (auto chunk = decoder.next(); !chunk.empty(); chunk = decoder.next()) text += chunk;
  EXPECT_EQ(text, "a\uFFFD\0甲\uFFFD\uFFFD"s);
}

TEST(Encodings, AnUnknownNameIsAnError) {
  for (const char* const name : {"", "Klingon", "UTF-8//IGNORE"}) {
    EXPECT_TRUE(has(error_of([&] { parse_encoding(name); }), "cannot decode")) << name;
  }
  EXPECT_TRUE(has(error_of([] { io::parse_choice<HiddenRows>("yes"); }), "read, skip"));
}

TEST(CaseFolding, CoversAllScripts) {
  for (const auto& [one, other] : {std::pair{"7Б", "7б"},
                                   {"ΟΔΟΣ", "οδος"},
                                   {"STRASSE", "Straße"},
                                   {"ẞ", "ß"},
                                   {"İLKER IŞIK", "ilker ışık"},
                                   {"ÉMILE", "e\u0301mile"},
                                   {"ԱՐԱՄ", "արամ"},
                                   {"한", "\u1112\u1161\u11AB"},
                                   {"张É", "张é"}}) {
    EXPECT_EQ(lower_case(one), lower_case(other)) << one;
    EXPECT_EQ(loose_spelling(one), loose_spelling(other)) << one;
    EXPECT_EQ(io::heading_key(one), io::heading_key(other)) << one;
  }
  EXPECT_EQ(lower_case("PRE\u0301NOM 이름 ガ"), "prénom 이름 ガ");
  EXPECT_EQ(lower_case("A\xFF"), "a\xFF");
}

TEST(CaseFolding, ALooseSpellingDropsOnlyAccents) {
  EXPECT_EQ(loose_spelling("Nguyễn O’Ｂrien"), "nguyeno'brien");
  EXPECT_EQ(loose_spelling("ΝΙΚΟΣ Семён"), loose_spelling("Νίκος СЕМЕН"));
  EXPECT_NE(loose_spelling("ガ"), loose_spelling("カ"));
  EXPECT_NE(loose_spelling("कुमार"), loose_spelling("कमार"));
}

}  // namespace
}  // namespace qipan::test
