#include "qipan/encoding.hpp"

#include <algorithm>

#include "core/utf8.hpp"
#include "io/tables/columns.hpp"
#include "io/tables/whole_file.hpp"
#include "io/text/converter.hpp"
#include "io/text/encoding_guess.hpp"
#include "io/text/sampled_input.hpp"
#include "messages/common.hpp"
#include "messages/encoding.hpp"

namespace qipan {
namespace {

// Files that go by the older names mostly use their extensions, and Python has spellings of its
// own.
std::string usual_name(const std::string& encoding) {
  const std::string key = io::heading_key(encoding);
  if (io::is_one_of(key, "gb gbk gb2312 cp936 gb18030")) return "GB18030";
  if (io::is_one_of(key, "sjis shiftjis cp932")) return "Windows-31J";
  if (io::is_one_of(key, "latin1 iso88591 cp1252 windows1252")) return "CP1252";
  if (io::is_one_of(key, "utf8 utf8sig utf8bom")) return "UTF-8";
  if (key == "utf16le") return "UTF-16LE";
  if (key == "utf16be") return "UTF-16BE";
  // iconv would take nothing for the locale's encoding, and a slash for leave to drop bytes.
  if (key.empty() || encoding.find('/') != std::string::npos) {
    throw Error(msg::unknown_encoding(excerpt(encoding)));
  }
  return encoding;
}

std::unique_ptr<io::Converter> converter_from(const std::string& encoding) try {
  return std::make_unique<io::Converter>(usual_name(encoding));
} catch (const Error&) {
  throw Error(msg::unknown_encoding(excerpt(encoding)));
}

bool names_its_encoding(std::string_view start, bool is_whole) {
  using namespace std::string_view_literals;
  if (start.starts_with("\uFEFF") || start.starts_with("\xFE\xFF")) return true;
  if (start.starts_with("\xFF\xFE")) return !start.starts_with("\xFF\xFE\0\0"sv);
  const io::Utf8Tally utf8 = io::tally_utf8(start, is_whole);
  return utf8.broken == 0 && (utf8.long_ones > 0 || trim(start).starts_with('{'));
}

class EncodedInput final : public Input {
 public:
  EncodedInput(std::unique_ptr<Input> input, const std::string& encoding, bool trusts_file)
      : input_(std::move(input)),
        encoding_(encoding),
        converter_(converter_from(encoding)),
        trusts_file_(trusts_file) {}

  std::size_t read(std::span<char> buffer) override {
    while (given_ == text_.size() && !ended_) convert_more();
    const std::size_t count = text_.copy(buffer.data(), buffer.size(), given_);
    given_ += count;
    return count;
  }
  std::string name() const override { return input_->name(); }

 private:
  void convert_more() {
    constexpr std::size_t kChunkBytes = std::size_t{1} << 16;
    const std::size_t held = bytes_.size();
    bytes_.resize(held + kChunkBytes);
    bytes_.resize(held + io::read_fully(*input_, std::span(bytes_).subspan(held)));
    ended_ = bytes_.size() < held + kChunkBytes;
    if (!std::exchange(started_, true) &&
        (io::starts_binary_file(bytes_) || (trusts_file_ && names_its_encoding(bytes_, ended_)))) {
      converter_.reset();
    }
    given_ = 0;
    text_.clear();
    if (!converter_) return text_.swap(bytes_);

    const io::Converter::Progress progress = converter_->append(bytes_, text_);
    bytes_.erase(0, progress.used);
    if (ended_) converter_->flush(text_);
    line_ += std::count(text_.begin(), text_.end(), '\n');
    if (progress.broken || (ended_ && !bytes_.empty())) {
      throw Error(msg::at_line(name(), line_, msg::not_in_encoding(encoding_)));
    }
  }

  std::unique_ptr<Input> input_;
  std::string encoding_;
  std::unique_ptr<io::Converter> converter_;  // none for a file that is left as it is
  bool trusts_file_;
  std::string bytes_;
  std::string text_;
  std::size_t given_ = 0;  // of `text_`
  std::int64_t line_ = 1;
  bool started_ = false;
  bool ended_ = false;
};

}  // namespace

StringInput read_as(Input& input, const std::string& encoding) {
  EncodedInput text(std::make_unique<StringInput>(io::read_whole(input), input.name()), encoding,
                    false);
  return StringInput(io::read_whole(text), input.name());
}

std::unique_ptr<Input> with_encoding(std::unique_ptr<Input> input, const std::string& encoding) {
  return std::make_unique<EncodedInput>(std::move(input), encoding, true);
}

}  // namespace qipan
