// The benchmark's yardstick: Kakuro in Gecode, with one table constraint for each run.
//
// Each input line is a puzzle: its number of cells and runs, then for each run its sum,
// its length and its cells. Each output line is the number of solutions, counted up to two,
// and the CPU seconds taken. All tables are built before any clock starts.

#include <gecode/int.hh>
#include <gecode/search.hh>

#include <algorithm>
#include <ctime>
#include <iostream>
#include <map>
#include <vector>

using namespace Gecode;

struct Run {
  TupleSet table;
  std::vector<int> cells;
};

struct Puzzle {
  int cells;
  std::vector<Run> runs;
};

static TupleSet build_table(int sum, int length) {
  TupleSet table(length);
  for (int set = 0; set < 512; set++) {
    std::vector<int> digits;
    int total = 0;
    for (int digit = 1; digit <= 9; digit++) {
      if (set >> (digit - 1) & 1) {
        digits.push_back(digit);
        total += digit;
      }
    }
    if (total != sum || static_cast<int>(digits.size()) != length) continue;
    do {
      table.add(IntArgs(digits));
    } while (std::next_permutation(digits.begin(), digits.end()));
  }
  table.finalize();
  return table;
}

class Model : public Space {
  IntVarArray digits;

public:
  explicit Model(const Puzzle& puzzle) : digits(*this, puzzle.cells, 1, 9) {
    for (const Run& run : puzzle.runs) {
      IntVarArgs members;
      for (int cell : run.cells) members << digits[cell];
      extensional(*this, members, run.table);
    }
    branch(*this, digits, INT_VAR_AFC_SIZE_MAX(), INT_VAL_SPLIT_MIN());
  }
  Model(Model& other) : Space(other) { digits.update(*this, other.digits); }
  Space* copy() override { return new Model(*this); }
};

static int count_solutions(const Puzzle& puzzle) {
  Model model(puzzle);
  DFS<Model> search(&model);
  int found = 0;
  while (found < 2) {
    Model* solution = search.next();
    if (!solution) break;
    delete solution;
    found++;
  }
  return found;
}

int main() {
  std::map<std::pair<int, int>, TupleSet> tables;
  std::vector<Puzzle> puzzles;
  for (int cells, runs; std::cin >> cells >> runs;) {
    Puzzle puzzle{cells, std::vector<Run>(runs)};
    for (Run& run : puzzle.runs) {
      int sum, length;
      std::cin >> sum >> length;
      run.cells.resize(length);
      for (int& cell : run.cells) std::cin >> cell;
      TupleSet& table = tables[{sum, length}];
      if (!table) table = build_table(sum, length);
      run.table = table;
    }
    puzzles.push_back(puzzle);
  }
  for (const Puzzle& puzzle : puzzles) {
    std::clock_t start = std::clock();
    int found = count_solutions(puzzle);
    std::cout << found << ' ' << double(std::clock() - start) / CLOCKS_PER_SEC << '\n';
  }
}
