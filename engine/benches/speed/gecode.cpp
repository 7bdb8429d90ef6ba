// The benchmark's yardstick: Gecode, with one table constraint for each run or cage, and a
// domain-consistent `distinct` for each KenKen line.
//
// Each input line is a puzzle: its number of cells, digits and rules, then for each rule its kind
// (run, line or a cage's sign), its target, its length and its cells.
// Each output line is the number of solutions, counted up to two,
// and the CPU seconds taken. All tables are built before any clock starts.

#include <gecode/int.hh>
#include <gecode/search.hh>

#include <algorithm>
#include <ctime>
#include <iostream>
#include <map>
#include <string>
#include <vector>

using namespace Gecode;

// A line has no table.
struct Rule {
  TupleSet table;
  std::vector<int> cells;
};

struct Puzzle {
  int cells;
  int digits;
  std::vector<Rule> rules;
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

static bool makes(const std::string& sign, long target, const std::vector<int>& digits) {
  long sum = 0, product = 1, top = *std::max_element(digits.begin(), digits.end());
  for (int digit : digits) sum += digit, product *= digit;
  auto may_be = [&](const char* own, bool hides) { return sign == own || (sign == "?" && hides); };
  bool is_pair = digits.size() == 2;
  return (may_be("+", true) && sum == target) || (may_be("x", true) && product == target) ||
         (may_be("-", is_pair) && 2 * top - sum == target) ||
         (may_be("/", is_pair) && top * top == target * product);
}

// Adds each way to finish a cage with no repeat in a line.
static void fill_cage(Rule& cage, const std::string& sign, long target, int size, std::vector<int> digits) {
  size_t at = digits.size();
  if (at == cage.cells.size()) {
    if (makes(sign, target, digits)) cage.table.add(IntArgs(digits));
    return;
  }
  digits.push_back(0);
  for (digits[at] = 1; digits[at] <= size; digits[at]++) {
    bool repeats = false;
    for (size_t other = 0; other < at; other++) {
      int a = cage.cells[at], b = cage.cells[other];
      repeats |= digits[other] == digits[at] && (a / size == b / size || a % size == b % size);
    }
    if (!repeats) fill_cage(cage, sign, target, size, digits);
  }
}

class Model : public Space {
  IntVarArray digits;

public:
  explicit Model(const Puzzle& puzzle) : digits(*this, puzzle.cells, 1, puzzle.digits) {
    for (const Rule& rule : puzzle.rules) {
      IntVarArgs members;
      for (int cell : rule.cells) members << digits[cell];
      if (rule.table) extensional(*this, members, rule.table);
      else distinct(*this, members, IPL_DOM);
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
  for (int cells, digits, rules; std::cin >> cells >> digits >> rules;) {
    Puzzle puzzle{cells, digits, std::vector<Rule>(rules)};
    for (Rule& rule : puzzle.rules) {
      std::string kind;
      long target;
      int length;
      std::cin >> kind >> target >> length;
      rule.cells.resize(length);
      for (int& cell : rule.cells) std::cin >> cell;
      if (kind == "run") {
        TupleSet& table = tables[{target, length}];
        if (!table) table = build_table(target, length);
        rule.table = table;
      } else if (kind != "line") {
        rule.table = TupleSet(length);
        fill_cage(rule, kind, target, digits, {});
        rule.table.finalize();
      }
    }
    puzzles.push_back(puzzle);
  }
  for (const Puzzle& puzzle : puzzles) {
    std::clock_t start = std::clock();
    int found = count_solutions(puzzle);
    std::cout << found << ' ' << double(std::clock() - start) / CLOCKS_PER_SEC << '\n';
  }
}
