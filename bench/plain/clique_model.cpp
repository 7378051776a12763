// Writes the usual integer program for spacing, with at most one person in each maximal clique.
// Usage: plain_clique_model ROOM DISTANCE [PEOPLE]   (with PEOPLE, it asks for at least so many)

#include <iostream>
#include <string>

#include "qipan/qipan.hpp"
#include "seat/spacing/cliques.hpp"

namespace {

using namespace qipan::seating;

std::vector<Point> seats_of(const char* path) {
  qipan::FileInput file(path);
  const std::vector<qipan::Room> rooms = qipan::read_rooms(file);
  std::vector<Point> points;
  for (const qipan::RoomSeat& seat : rooms.front().seats) points.push_back({seat.x, seat.y});
  return points;
}

void write_sum(std::size_t seats) {
  for (std::size_t seat = 0; seat < seats; ++seat) std::cout << " + x" << seat;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 3) return 2;
  const std::vector<Point> points = seats_of(argv[1]);
  const qipan::Budget budget({1});
  qipan::Meter meter;
  const Graph graph = conflicts(points, std::stod(argv[2]), budget);
  const Cliques cliques = find_cliques(graph, points, meter);
  std::cout << "Maximize\n";
  write_sum(points.size());
  std::cout << "\nSubject To\n";
  for (std::size_t i = 0; i < cliques.size(); ++i) {
    for (const Vertex seat : cliques[i]) std::cout << " + x" << seat;
    std::cout << " <= 1\n";
  }
  if (argc > 3) {
    write_sum(points.size());
    std::cout << " >= " << argv[3] << '\n';
  }
  std::cout << "Binary\n";
  for (std::size_t seat = 0; seat < points.size(); ++seat) std::cout << " x" << seat << '\n';
  std::cout << "End\n";
}
