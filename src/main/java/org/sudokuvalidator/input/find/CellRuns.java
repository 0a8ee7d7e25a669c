package org.sudokuvalidator.input.find;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.table.PackedBoards;
import org.sudokuvalidator.input.words.Tokens;

/** Finds the runs of cells in a line of prose: {@code 5, 3, 4} in {@code so **5**, 3, 4 fit}. */
final class CellRuns {
  /** These are read as Markdown (bold, bullets, rules) unless a row needs them as blanks. */
  private static final String MARKUP = "*-+";

  /**
   * Cells that follow each other with no word between them.
   *
   * @param even whether each bracket, slash or semicolon in it comes after a whole row
   */
  record Run(List<Span> tokens, boolean even) {}

  private final Span line;
  private final String text;
  private final Alphabet alphabet;
  private final int size;
  private final boolean markupIsCells;
  private final Consumer<Run> out;
  private List<Span> tokens = new ArrayList<>();
  private boolean even = true;

  private CellRuns(Span line, Alphabet alphabet, boolean markupIsCells, Consumer<Run> out) {
    this.line = line;
    this.alphabet = alphabet;
    this.markupIsCells = markupIsCells;
    this.out = out;
    text = line.text();
    size = alphabet.size();
  }

  /** Hands on each run of a line, and says whether the line has any word. */
  static boolean find(Span line, Alphabet alphabet, boolean markupIsCells, Consumer<Run> out) {
    return new CellRuns(line, alphabet, markupIsCells, out).findAll();
  }

  private boolean findAll() {
    boolean anyWord = false;
    for (int start = 0; start < text.length(); ) {
      int stop = tokenEnd(start);
      if (stop == start) {
        addSeparator(start);
      } else if (mayBeCells(text.substring(start, stop))) {
        addCells(line.part(start, stop));
      } else {
        anyWord = true;
        endRun();
      }
      start = Math.max(stop, start + 1);
    }
    endRun();
    return anyWord;
  }

  private void addSeparator(int at) {
    if (":=<>".indexOf(text.charAt(at)) >= 0
        || text.startsWith(",,", at)
        || text.startsWith("[[", at)) {
      endRun();
    } else if (!tokens.isEmpty() && "]/;".indexOf(text.charAt(at)) >= 0) {
      // These end a row, so [[1,2,3],[4,3,4,1,2],...] is no grid.
      even &= tokens.size() % size == 0 || tokens.get(0).text().length() == size;
    }
  }

  private void addCells(Span token) {
    if (token.text().length() >= size * size) {
      endRun();
      out.accept(new Run(List.of(token), true));
    } else if (tokens.size() <= size * size) {
      tokens.add(token);
    }
  }

  private void endRun() {
    if (!tokens.isEmpty()) {
      out.accept(new Run(tokens, even));
      tokens = new ArrayList<>();
    }
    even = true;
  }

  private int tokenEnd(int start) {
    // Keep the minus of -1, since dropping it as a bullet would turn a bad cell into a good one.
    boolean negative =
        charAt(start) == '-'
            && Tokens.isDigit(charAt(start + 1))
            && !Character.isLetterOrDigit(charAt(start - 1));
    // A lone mark after a digit, as in "5 3 -", is a blank and not a bullet or bold.
    boolean alone =
        charAt(start - 1) == ' ' && Tokens.isDigit(charAt(start - 2)) && charAt(start + 1) == ' ';
    int at = negative ? start + 1 : start;
    while (at < text.length() && isInToken(text.charAt(at), markupIsCells || alone)) {
      at++;
    }
    return at;
  }

  private boolean isInToken(char c, boolean withMarkup) {
    return Character.isLetterOrDigit(c)
        || (alphabet.isCell(c) && (withMarkup || MARKUP.indexOf(c) < 0));
  }

  /** The character at an index, or a space if the index is outside the text. */
  private char charAt(int at) {
    return at < 0 || at >= text.length() ? ' ' : text.charAt(at);
  }

  private boolean mayBeCells(String token) {
    return alphabet.areCells(token)
        || Tokens.consistsOf(token, "-0123456789")
        || (token.length() <= "none".length() && alphabet.code(token) != Alphabet.BAD)
        || (token.length() == size * size && PackedBoards.isBoard(token, alphabet));
  }
}
