#include "core/shared_library.hpp"

#include <dlfcn.h>
#include <unicode/uvernum.h>

#include "support/shell.hpp"

namespace qipan::test {
namespace {

class LoadedLibraries : public Shell {
 protected:
  // Runs the command where a broken file comes before the library on the search path.
  Ran run_without(Library library, const char* function, const std::string& command) {
    Dl_info facts{};
    EXPECT_NE(::dladdr(find_function(library, function), &facts), 0);
    const std::string file = std::filesystem::path(facts.dli_fname).filename();
    folder.put(file, "not a library");
    return run("LD_LIBRARY_PATH=. " + command + "; code=$?; rm " + file + "; exit $code");
  }
};

TEST_F(LoadedLibraries, AreFoundByTheBuildUnderAnyName) {
  folder.put("solver.cpp", "extern \"C\" int solve() { return 1; }");
  folder.put(
      "solver.pc",
      "Name: solver\nDescription: none\nVersion: 1\nLibs: -L${pcfiledir} -lFirst -lSolver\n");
  folder.put("CMakeLists.txt",
             "cmake_minimum_required(VERSION 3.22)\nproject(finds CXX)\ninclude(" +
                 source_path("src/loaded.cmake") +
                 ")\nqipan_find_loaded(SOLVER solver ${FUNCTION})\nmessage(${QIPAN_LOADED_NAMES})");
  const Ran found =
      run("c++ -shared -xc++ /dev/null -o libFirst.so && "
          "c++ -shared solver.cpp -Wl,-soname,libOther.so.3.1 -o libSolver.so && "
          "PKG_CONFIG_PATH=$PWD cmake -B build -GNinja -DFUNCTION=solve");
  EXPECT_EQ(found.code, 0) << found.err;
  EXPECT_TRUE(has(found.err, folder.path().filename().string() + "/libOther.so.3.1\""));

  const Ran lacking = run("PKG_CONFIG_PATH=$PWD cmake -B build -DFUNCTION=solv");
  EXPECT_NE(lacking.code, 0);
  EXPECT_TRUE(has(lacking.err, "No shared library of solver defines solv"));
}

TEST_F(LoadedLibraries, NameTheirPackageWhenTheyDoNotLoad) {
  struct Case {
    Library library;
    const char* function;
    std::string command;
    const char* package;
  };
  // Only the exact search shows that these two needs rule each other out.
  folder.put("room.csv",
             "label,x,y,lefty,aisle\na,0,0,yes,\nb,1,0,,yes\nc,0,1,yes,\nd,1,1,,yes\ne,5,0,,\n");
  folder.put("people.csv", "id,lefty,aisle\n1,yes,\n2,,yes\n");
  folder.put("names.csv", "name\nAda\n");
  ASSERT_EQ(run("qipan seat 4x4 -o plan.xlsx").code, 0);
  for (const auto& [library, function, command, package] : {
           Case{Library::Cbc, "Cbc_solve",
                "qipan seat room.csv --roster people.csv --min-distance 2", "coinor-libcbc-dev"},
           {Library::Clp, "Clp_primal", "qipan tile 10 --pieces I4", "coinor-libclp-dev"},
           {Library::Expat, "XML_Parse", "qipan check seat 4x4 --answer plan.xlsx", "libexpat1"},
           {Library::Icu, "ucol_open_" U_ICU_VERSION_SHORT,
            "qipan seat 4x4 --roster names.csv -o a.pdf", "libicu-dev"},
           {Library::Pango, "pango_cairo_show_layout_line", "qipan seat 6x10 -o a.pdf",
            "libpangocairo-1.0-0"},
           {Library::Png, "png_write_row", "qipan tile 8 --missing 0,0 -o a.png", "libpng-dev"},
           {Library::Zip, "zip_fread", "qipan seat 4x4 -o a.xlsx", "libzip-dev"},
       }) {
    const Ran ran = run_without(library, function, command);
    EXPECT_EQ(ran.code, 2) << command;
    EXPECT_TRUE(has(ran.err, package));
    EXPECT_EQ(folder.names().size(), 4U);
  }
}

}  // namespace
}  // namespace qipan::test
