#include "io/tables/archive.hpp"

#include <expat.h>
#include <zip.h>

#include <ctime>
#include <exception>

#include "core/shared_library.hpp"
#include "io/tables/table.hpp"
#include "messages/common.hpp"
#include "messages/tables.hpp"

namespace qipan::io {
namespace {

// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name being declared
#define QIPAN_FUNCTION(name) decltype(&::name) name = QIPAN_SYMBOL(library, name)

struct ZipLibrary {
  static constexpr std::string_view kPackage = "libzip-dev";
  SharedLibrary library{"libzip.so.4", "libzip.so.5", "libzip.5.dylib"};

  QIPAN_FUNCTION(zip_source_buffer_create);
  QIPAN_FUNCTION(zip_source_keep);
  QIPAN_FUNCTION(zip_source_free);
  QIPAN_FUNCTION(zip_source_open);
  QIPAN_FUNCTION(zip_source_read);
  QIPAN_FUNCTION(zip_open_from_source);
  QIPAN_FUNCTION(zip_discard);
  QIPAN_FUNCTION(zip_close);
  QIPAN_FUNCTION(zip_strerror);
  QIPAN_FUNCTION(zip_stat);
  QIPAN_FUNCTION(zip_fopen_index);
  QIPAN_FUNCTION(zip_fread);
  QIPAN_FUNCTION(zip_fclose);
  QIPAN_FUNCTION(zip_file_add);
  QIPAN_FUNCTION(zip_file_set_mtime);
  QIPAN_FUNCTION(zip_set_file_compression);
};

struct XmlLibrary {
  static constexpr std::string_view kPackage = "libexpat1";
  SharedLibrary library{"libexpat.so.1", "libexpat.1.dylib"};

  QIPAN_FUNCTION(XML_ParserCreate);
  QIPAN_FUNCTION(XML_ParserFree);
  QIPAN_FUNCTION(XML_SetUserData);
  QIPAN_FUNCTION(XML_SetElementHandler);
  QIPAN_FUNCTION(XML_SetCharacterDataHandler);
  QIPAN_FUNCTION(XML_SetStartDoctypeDeclHandler);
  QIPAN_FUNCTION(XML_Parse);
  QIPAN_FUNCTION(XML_StopParser);
};

#undef QIPAN_FUNCTION

template <class Library>
const Library& loaded() {
  static const Library functions;
  if (!functions.library) throw Error(msg::workbook_library_absent(Library::kPackage));
  return functions;
}

template <class Object, class Result = void>
using Owned = std::unique_ptr<Object, Result (*)(Object*)>;

Owned<zip_source_t> source_of(std::string_view bytes) {
  const auto& zip = loaded<ZipLibrary>();
  Owned<zip_source_t> source(zip.zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr),
                             zip.zip_source_free);
  if (!source) throw std::bad_alloc();
  return source;
}

// The archive takes a share of the source. Null if that is no archive.
Owned<zip_t> open_archive(zip_source_t* source, int flags) {
  const auto& zip = loaded<ZipLibrary>();
  Owned<zip_t> archive(zip.zip_open_from_source(source, flags, nullptr), zip.zip_discard);
  if (archive) zip.zip_source_keep(source);
  return archive;
}

class XmlParser {
 public:
  explicit XmlParser(const XmlHandlers& handlers) : handlers_(handlers) {
    if (!parser_) throw std::bad_alloc();
    xml_.XML_SetUserData(parser_.get(), this);
    xml_.XML_SetElementHandler(parser_.get(), on_open, on_close);
    xml_.XML_SetCharacterDataHandler(parser_.get(), on_text);
    // No workbook has a document type, and its entities could grow without end.
    xml_.XML_SetStartDoctypeDeclHandler(parser_.get(),
                                        [](void* self, const char*, const char*, const char*, int) {
                                          static_cast<XmlParser*>(self)->stop();
                                        });
  }

  // Empty bytes end the document. False if it is broken.
  bool feed(std::string_view bytes) {
    const XML_Status status = xml_.XML_Parse(parser_.get(), bytes.data(),
                                             static_cast<int>(bytes.size()), bytes.empty() ? 1 : 0);
    if (failure_) std::rethrow_exception(failure_);
    bytes_since_tag_ += bytes.size();
    return status == XML_STATUS_OK && bytes_since_tag_ <= kLongestXmlToken;
  }

 private:
  void stop() { xml_.XML_StopParser(parser_.get(), XML_FALSE); }

  // Expat is C, so an exception waits in `failure_` until the call returns.
  template <class Work>
  static void guarded(void* closure, Work work) noexcept {
    XmlParser& self = *static_cast<XmlParser*>(closure);
    if (self.failure_) return;
    try {
      work(self);
    } catch (...) {
      self.failure_ = std::current_exception();
      self.stop();
    }
  }

  static void on_open(void* closure, const char* name, const char** attributes) {
    guarded(closure, [&](XmlParser& self) {
      if (++self.depth_ > kMostXmlDepth) self.stop();
      self.text_.clear();
      self.bytes_since_tag_ = 0;
      self.handlers_.open({XmlTag::without_prefix(name), attributes});
    });
  }

  static void on_close(void* closure, const char* name) {
    guarded(closure, [&](XmlParser& self) {
      --self.depth_;
      if (self.handlers_.close) self.handlers_.close(XmlTag::without_prefix(name), self.text_);
      self.text_.clear();
    });
  }

  static void on_text(void* closure, const char* text, int size) {
    guarded(closure,
            [&](XmlParser& self) { self.text_.append(text, static_cast<std::size_t>(size)); });
  }

  const XmlLibrary& xml_ = loaded<XmlLibrary>();
  const XmlHandlers& handlers_;
  Owned<XML_ParserStruct> parser_{xml_.XML_ParserCreate(nullptr), xml_.XML_ParserFree};
  std::string text_;
  std::exception_ptr failure_;
  std::size_t bytes_since_tag_ = 0;
  int depth_ = 0;
};

constexpr std::uint64_t kPreviewedBytes = std::uint64_t{1} << 24;
constexpr std::size_t kChunkBytes = std::size_t{1} << 16;

}  // namespace

struct Archive::State {
  std::string source;
  Owned<zip_t> archive;
  std::uint64_t unpacked = 0;
};

Archive::Archive(std::string_view bytes, std::string source)
    : state_(std::make_unique<State>(
          State{std::move(source), open_archive(source_of(bytes).get(), ZIP_RDONLY)})) {
  if (!state_->archive) fail("ZIP");
}

Archive::~Archive() = default;

void Archive::fail(std::string_view cause) const {
  throw Error(msg::about(state_->source, msg::broken_workbook(cause)));
}

bool Archive::has(const std::string& path) const {
  zip_stat_t facts{};
  return loaded<ZipLibrary>().zip_stat(state_->archive.get(), path.c_str(), ZIP_FL_NOCASE,
                                       &facts) == 0;
}

void Archive::parse(const std::string& path, const XmlHandlers& handlers) {
  const ZipLibrary& zip = loaded<ZipLibrary>();
  zip_stat_t facts{};
  if (zip.zip_stat(state_->archive.get(), path.c_str(), ZIP_FL_NOCASE, &facts) != 0) fail(path);
  if (facts.size > kMaxUnpackedBytes - state_->unpacked) {
    throw Error(msg::about(state_->source, msg::workbook_too_large(kMaxUnpackedBytes)));
  }
  state_->unpacked += facts.size;
  const auto unpack = [&](const std::function<void(std::string_view)>& take) {
    const Owned<zip_file_t, int> file(zip.zip_fopen_index(state_->archive.get(), facts.index, 0),
                                      zip.zip_fclose);
    if (!file) fail(path);
    std::string chunk(kChunkBytes, '\0');
    for (std::uint64_t left = facts.size;;) {
      const zip_int64_t count = zip.zip_fread(file.get(), chunk.data(), chunk.size());
      const auto size = static_cast<std::size_t>(count);
      if (count < 0 || size > left) fail(path);
      take({chunk.data(), size});
      if (count == 0) return;
      left -= size;
    }
  };
  if (handlers.preview && facts.size > kPreviewedBytes) unpack(handlers.preview);
  XmlParser parser(handlers);
  unpack([&](std::string_view bytes) {
    if (!parser.feed(bytes)) fail(path);
  });
}

std::string pack_archive(std::span<const ArchivePart> parts) {
  constexpr zip_uint32_t kLevel = 6;
  const auto& zip = loaded<ZipLibrary>();
  const Owned<zip_source_t> packed = source_of({});
  Owned<zip_t> archive = open_archive(packed.get(), ZIP_TRUNCATE);
  if (!archive) throw std::bad_alloc();
  const auto require = [&](bool success) {
    if (!success) throw Error(msg::workbook_failed(zip.zip_strerror(archive.get())));
  };
  // Archives hold local time, so a fixed local date gives the same bytes everywhere.
  std::tm date{};
  date.tm_year = 100;
  date.tm_mday = 1;
  date.tm_isdst = -1;
  const std::time_t fixed_time = std::mktime(&date);
  for (const ArchivePart& part : parts) {
    const Owned<zip_source_t> source = source_of(part.bytes);
    const zip_int64_t added = zip.zip_file_add(archive.get(), part.path.c_str(), source.get(), 0);
    require(added >= 0);
    zip.zip_source_keep(source.get());
    const auto index = static_cast<zip_uint64_t>(added);
    require(zip.zip_file_set_mtime(archive.get(), index, fixed_time, 0) == 0);
    require(zip.zip_set_file_compression(archive.get(), index, ZIP_CM_DEFLATE, kLevel) == 0);
  }
  require(zip.zip_close(archive.get()) == 0);
  [[maybe_unused]] const zip_t* const freed_by_closing = archive.release();

  if (zip.zip_source_open(packed.get()) != 0) throw std::bad_alloc();
  std::string bytes;
  std::string chunk(kChunkBytes, '\0');
  while (const zip_int64_t count = zip.zip_source_read(packed.get(), chunk.data(), chunk.size())) {
    if (count < 0) throw std::bad_alloc();
    bytes.append(chunk, 0, static_cast<std::size_t>(count));
  }
  return bytes;
}

}  // namespace qipan::io
