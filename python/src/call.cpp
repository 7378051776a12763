#include "call.hpp"

#include <pthread.h>

#include <atomic>

#include "core/progress.hpp"
#include "messages/common.hpp"

namespace qipan::python {
namespace {

// Python runs signal handlers on this thread alone.
std::atomic<unsigned long> main_thread{0};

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

Call::Call(std::string_view verb, const py::dict& options, py::dict files, py::object progress,
           py::object log)
    : Request(request::Arguments(request::verb_called(verb).verb)),
      files_(std::move(files)),
      progress_(std::move(progress)),
      log_(std::move(log)) {
  const Data given = data_in(options);
  speaking(language(), [&] { set(opt::lang.name, given[opt::lang.name]); });
  speaking(language(), [&] { set(given.get<Data::Record>()); });
  for (const auto& [name, bytes] : files_) {
    held_[taken<std::string>(name)] = bytes.cast<std::string_view>();
  }
}

py::list Call::notes() const {
  py::list texts;
  for (const Message& remark : notes_) texts.append(dump(remark.in(language())));
  return texts;
}

void Call::run(const std::function<void()>& work) {
  speaking(language(), [&] {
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
  if (!log_.is_none()) enter_python([&] { log_(dump(remark.in(language()))); });
}

// A warning for every file that is read would teach people to silence them all.
void Call::note_input(const Message& line, bool omits) { omits ? note(line) : log(line); }

Limits Call::limits() {
  Limits limits = given_limits();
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

// What states the problem is copied, so that the problem can be pickled.
std::unique_ptr<Input> Call::open_bytes(const std::string& name, Role role) {
  const auto held = held_.find(name);
  if (held != held_.end()) return std::make_unique<HeldInput>(held->second, name);
  auto file = std::make_unique<FileInput>(name, give_up());
  if (role == Role::Stream) return file;
  return std::make_unique<CopiedInput>(std::move(file), read_[name]);
}

bool Call::lacks_input(const std::string& name) const {
  return !held_.contains(name) && Request::lacks_input(name);
}

std::optional<std::uint64_t> Call::input_size(const std::string& name) const {
  const auto held = held_.find(name);
  return held != held_.end() ? held->second.size() : Request::input_size(name);
}

}  // namespace qipan::python
