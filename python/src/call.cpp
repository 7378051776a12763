#include "call.hpp"

#include <pthread.h>

#include <atomic>

#include "core/progress.hpp"
#include "request/common_flags.hpp"

namespace qipan::python {
namespace {

// Python runs signal handlers on this thread alone.
std::atomic<unsigned long> main_thread{0};

request::Arguments arguments_of(const py::dict& words) {
  request::Arguments arguments;
  for (const auto& [flag, given] : words) {
    std::vector<std::string> texts;
    for (const py::handle word : given) {
      if (!py::isinstance<py::str>(word)) continue;
      // The system would end a file's name there.
      if (texts.emplace_back(loaded<std::string>(word)).find('\0') != std::string::npos) {
        throw py::value_error("embedded null character");
      }
    }
    arguments.set(flag.cast<std::string_view>(), std::move(texts));
  }
  return arguments;
}

Piece piece_of(const py::tuple& given) {
  return {loaded<std::string>(given[0]), loaded<std::vector<Cell>>(given[1]),
          loaded<std::uint64_t>(given[2]),
          loaded<std::optional<std::uint64_t>>(given[3]).value_or(kAnyNumber)};
}

class HeldInput final : public Input {
 public:
  HeldInput(std::string_view bytes, std::string name) : rest_(bytes), name_(std::move(name)) {}

  std::size_t read(std::span<char> buffer) override {
    const std::size_t count = rest_.copy(buffer.data(), buffer.size());
    rest_.remove_prefix(count);
    return count;
  }
  // Rooms and pieces are named after their inputs, where brackets would be odd.
  std::string name() const override {
    const bool has_brackets = name_.starts_with('<') && name_.ends_with('>');
    return has_brackets ? name_.substr(1, name_.size() - 2) : name_;
  }

 private:
  std::string_view rest_;
  std::string name_;
};

// Copies only what a reader takes, so the reader's limits bound the copy too.
class CopiedInput final : public Input {
 public:
  CopiedInput(std::unique_ptr<Input> input, std::string& copy)
      : input_(std::move(input)), copy_(copy) {
    copy_.clear();
  }

  std::size_t read(std::span<char> buffer) override {
    const std::size_t count = input_->read(buffer);
    copy_.append(buffer.data(), count);
    return count;
  }
  std::string name() const override { return input_->name(); }

 private:
  std::unique_ptr<Input> input_;
  std::string& copy_;
};

py::object own_exception(const char* name) {
  return py::module_::import("qipan._errors").attr(name);
}

[[noreturn]] void throw_in_python(const py::object& error) {
  PyErr_SetObject(py::type::handle_of(error).ptr(), error.ptr());
  throw py::error_already_set();
}

}  // namespace

void speaking(Language language, const std::function<void()>& work) {
  const auto made = [&](py::handle type, const Error& error) {
    return type(dump(error.message().in(language)));
  };
  try {
    work();
  } catch (const IoError& error) {
    const py::object raised = made(own_exception("FileError"), error);
    raised.attr("errno") = static_cast<int>(error.cause());
    throw_in_python(raised);
  } catch (const NoRoom& error) {
    throw_in_python(made(PyExc_MemoryError, error));
  } catch (const Unfinished& error) {
    throw_in_python(made(own_exception("Stopped"), error));
  } catch (const Error& error) {
    throw_in_python(made(PyExc_ValueError, error));
  }
}

// No destructor takes the lock back: as the interpreter exits, that call unwinds a daemon thread,
// which within a destructor would abort the process.
void unlocked(const std::function<void()>& work) {
  std::exception_ptr failure;
  PyThreadState* const state = PyEval_SaveThread();
  try {
    work();
  } catch (const std::exception&) {
    failure = std::current_exception();
  }
  PyEval_RestoreThread(state);
  if (failure) std::rethrow_exception(failure);
}

void find_main_thread() {
  main_thread =
      py::module_::import("threading").attr("main_thread")().attr("ident").cast<unsigned long>();
  ::pthread_atfork(nullptr, nullptr, [] { main_thread = PyThread_get_thread_ident(); });
}

Call::Call(const py::dict& words, py::dict files, py::object progress, py::object log)
    : Request(arguments_of(words)),
      words_(words),
      files_(std::move(files)),
      progress_(std::move(progress)),
      log_(std::move(log)),
      language_(request::language_of_locale()) {
  speaking(language_, [&] {
    language_ = arguments().get("--lang", request::parse_language).value_or(language_);
  });
  for (const auto& [name, bytes] : files_) {
    held_[loaded<std::string>(name)] = bytes.cast<std::string_view>();
  }
  if (!arguments().has("--pieces")) return;
  for (const py::handle piece : words["--pieces"]) {
    if (py::isinstance<py::tuple>(piece))
      drawn_pieces_.push_back(piece_of(piece.cast<py::tuple>()));
  }
}

py::list Call::notes() const {
  py::list texts;
  for (const Message& remark : notes_) texts.append(dump(remark.in(language_)));
  return texts;
}

void Call::run(const std::function<void()>& work) {
  speaking(language_, [&] {
    try {
      unlocked(work);
    } catch (const Error&) {
      if (!raised_) throw;
    }
  });
  if (raised_) std::rethrow_exception(raised_);
  for (const auto& [name, bytes] : read_) files_[dump(name)] = py::bytes(bytes);
}

void Call::enter_python(const std::function<void()>& work) {
  if (raised_ || Py_IsInitialized() == 0) return;
  const PyGILState_STATE state = PyGILState_Ensure();
  try {
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    if (work) work();
  } catch (const py::error_already_set&) {
    raised_ = std::current_exception();
  }
  PyGILState_Release(state);
}

bool Call::should_stop() {
  // A look may wait 5 ms for a busy interpreter's lock.
  constexpr std::chrono::milliseconds kBetweenLooks{50};
  const bool listens = !progress_.is_none();
  if ((listens || PyThread_get_thread_ident() == main_thread) &&
      Clock::now() - last_look_ >= kBetweenLooks) {
    enter_python([&] {
      if (listens) progress_(reached_.done, reached_.total);
    });
    last_look_ = Clock::now();
  }
  return static_cast<bool>(raised_);
}

void Call::log(const Message& remark) {
  if (!log_.is_none()) enter_python([&] { log_(dump(remark.in(language_))); });
}

// A warning for every file that is read would teach people to silence them all.
void Call::note_input(const Message& line, bool omits) { omits ? note(line) : log(line); }

Limits Call::limits(std::optional<double> default_seconds) {
  Limits limits = request::limits_from(arguments());
  if (!limits.seconds) limits.seconds = default_seconds;
  limits.should_stop = [this] { return should_stop(); };
  if (!progress_.is_none()) {
    limits.on_progress = never_back([this](const Progress& now) { reached_ = now; });
  }
  if (!log_.is_none()) limits.on_log = [this](const Message& remark) { log(remark); };
  return limits;
}

std::function<bool()> Call::give_up() {
  return [this] {
    enter_python({});
    return static_cast<bool>(raised_);
  };
}

void Call::require_uninterrupted() const {
  if (raised_) throw Unfinished(msg::interrupted());
}

std::unique_ptr<Input> Call::stream_input(const std::string& name) {
  const auto held = held_.find(name);
  if (held != held_.end()) return std::make_unique<HeldInput>(held->second, name);
  return std::make_unique<FileInput>(name, give_up());
}

std::unique_ptr<Input> Call::open_input(const std::string& name) {
  std::unique_ptr<Input> input = stream_input(name);
  if (held_.contains(name)) return input;
  return std::make_unique<CopiedInput>(std::move(input), read_[name]);
}

bool Call::lacks_input(const std::string& name) const {
  return !held_.contains(name) && Request::lacks_input(name);
}

std::optional<std::uint64_t> Call::input_size(const std::string& name) const {
  const auto held = held_.find(name);
  return held != held_.end() ? held->second.size() : Request::input_size(name);
}

}  // namespace qipan::python
