package org.sudokuvalidator.input.text.split;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.words.Tokens;

/** Counts the marks such as {@code *} or {@code None} that a text has where cells stand. */
public final class Marks {
  private final Alphabet alphabet;
  private final Titles titles;
  private final int[] uses = new int[-Alphabet.BAD];

  public Marks(Alphabet alphabet) {
    this.alphabet = alphabet;
    titles = new Titles(alphabet, RowSyntax.PACKED, mark -> true);
  }

  /**
   * Counts the marks on a line that may be a row: {@code 53--7----}, but not a date or {@code Level
   * -1}.
   */
  public void addRow(String text) {
    if (!titles.hasWord(text) && !text.strip().matches("\\d{4}-\\d\\d-\\d\\d\\b.*")) {
      add(text);
    }
  }

  /** Takes a text of cells. */
  public void add(String text) {
    for (Tokens tokens = new Tokens(text); tokens.advance(); ) {
      String token = tokens.text();
      int code = alphabet.code(token);
      if (code != Alphabet.BAD) {
        uses[Math.max(0, -code)]++;
      } else if (alphabet.areCells(token)) {
        for (int i = 0; i < token.length(); i++) {
          uses[Math.max(0, -alphabet.code(token.charAt(i)))]++;
        }
      }
    }
  }

  /** The codes of the weak marks that were seen at all. */
  public Set<Integer> inUse() {
    return usedAtLeast(1);
  }

  /** The codes of those that are used often enough to be blanks on any board. */
  public Set<Integer> common() {
    return usedAtLeast(alphabet.size());
  }

  private Set<Integer> usedAtLeast(int times) {
    return IntStream.range(Alphabet.BAD + 1, 0)
        .filter(code -> Alphabet.isWeak(code) && uses[-code] >= times)
        .boxed()
        .collect(Collectors.toSet());
  }
}
