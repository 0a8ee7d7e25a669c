/* The baseline: a straightforward C checker for lines of PUZZLE or PUZZLE,SOLUTION.
   It prints the number of bad lines. */
#include <stdio.h>

enum { SIDE = 9, CELLS = SIDE * SIDE };

static int has_fault(const char *cells, int blanks_allowed) {
  unsigned used[3][SIDE] = {{0}};
  for (int row = 0; row < SIDE; row++) {
    for (int column = 0; column < SIDE; column++, cells++) {
      if (*cells == '.' && blanks_allowed) continue;
      unsigned digit = (unsigned) (*cells - '1');
      if (digit >= SIDE) return 1;
      unsigned *units[] = {&used[0][row], &used[1][column], &used[2][row / 3 * 3 + column / 3]};
      for (int kind = 0; kind < 3; kind++) {
        if (*units[kind] >> digit & 1) return 1;
        *units[kind] |= 1u << digit;
      }
    }
  }
  return 0;
}

static int is_bad(const char *line) {
  if (line[CELLS] != ',') return has_fault(line, 1);
  const char *answer = line + CELLS + 1;
  for (int cell = 0; cell < CELLS; cell++) {
    if (line[cell] != '.' && line[cell] != answer[cell]) return 1;
  }
  return has_fault(answer, 0);
}

int main(int count, char **arguments) {
  FILE *in = count > 1 ? fopen(arguments[1], "r") : stdin;
  if (in == NULL) return 2;
  static char line[4 * CELLS];
  long bad = 0;
  while (fgets(line, sizeof line, in) != NULL) bad += is_bad(line);
  printf("%ld\n", bad);
  return 0;
}
