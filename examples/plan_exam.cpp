// Seats a roster, and writes the plan in the format of the file's extension:
//   plan_exam exam/hall.csv exam/students.csv plan.pdf

#include <iostream>
#include <qipan/qipan.hpp>

int main(int argc, char** argv) try {
  if (argc != 4) {
    std::cerr << "usage: plan_exam ROOMS ROSTER PLAN\n";
    return 2;
  }
  qipan::FileInput rooms(argv[1]);
  qipan::FileInput roster(argv[2]);
  const qipan::ExamPlan plan =
      qipan::plan_exam({.rooms = qipan::read_rooms(rooms), .roster = qipan::read_roster(roster)});
  if (plan.status != qipan::Status::Solved) {
    std::cerr << plan.reason.english << '\n';
    return 1;
  }

  qipan::FileOutput file(argv[3]);
  qipan::write(plan, file, {.format = qipan::format_for_path(argv[3])});
  file.commit();
  std::cout << plan.used << " people in " << plan.seats << " seats\n";
} catch (const qipan::Error& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
