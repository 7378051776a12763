// An Emscripten library: the two functions that src/browser/host.hpp imports.

addToLibrary({
  qipan_ask: (service, serviceSize, subject, subjectSize, bytes, size) => {
    const copy = (start, length) => HEAPU8.slice(start, start + length);
    Module["answer"] = Module["ask"](
      copy(service, serviceSize),
      copy(subject, subjectSize),
      copy(bytes, size),
    );
    return Module["answer"]?.length ?? -1;
  },
  qipan_copy_answer: (target) => HEAPU8.set(Module["answer"], target),
});
