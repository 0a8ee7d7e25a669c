package org.sudokuvalidator.input.find;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.table.PackedBoards;
import org.sudokuvalidator.input.words.Tokens;

/**
 * One line of a prompt or a reply: a row of a grid, a rule, or words that may have whole grids
 * among them.
 */
final class ProseLine {
  /** Such as {@code Row 3:}, {@code **R3**}, {@code 3.} or {@code C)}. */
  private static final Pattern LABEL =
      Pattern.compile(
          "[^\\p{L}\\d._]*+(?:(?i:row|line|r) ?(\\d{1,2}+)\\b(?:\\.(?= ))?|(\\d{1,2}+|[A-Y])(?:\\**+ ?[:)]|\\.(?= )))");

  /** No row is longer than this for each of its cells, markup included. */
  private static final int ROOM_FOR_A_CELL = 30;

  private final Span line;
  private final Alphabet alphabet;
  private final int size;

  private List<Span> cells = List.of();
  private int label = -1;
  private boolean wordsBefore;
  private boolean wordsAfter;

  ProseLine(Span line, Alphabet alphabet) {
    this.line = line;
    this.alphabet = alphabet;
    size = alphabet.size();
    String text = line.text();
    if (isSpacedRow(text)) {
      cells = new ArrayList<>(size);
      for (int at = 0; at < text.length(); at += 2) {
        cells.add(line.part(at, at + 1));
      }
      return;
    }
    boolean rule = !hasLetterOrDigit(text) && (text.contains("-") || text.contains("="));
    if (text.length() >= size
        && text.length() < size * ROOM_FOR_A_CELL
        && !rule
        && mayHold(size)
        && !readRow(line, true)) {
      Matcher start = LABEL.matcher(text);
      if (start.lookingAt() && readRow(line.part(start.end(), text.length()), false)) {
        label = numberOf(Objects.requireNonNullElse(start.group(1), start.group(2)));
      } else {
        readRowAmongWords();
      }
    }
  }

  /**
   * Whether a line is just like {@code 5 3 _ _ 7 _ _ _ _}, as most rows are. That needs no search.
   */
  private boolean isSpacedRow(String text) {
    boolean plain = text.length() == 2 * size - 1;
    for (int at = 0; plain && at < text.length(); at++) {
      plain =
          at % 2 == 0
              ? alphabet.isCell(text.charAt(at)) && text.charAt(at) != '-'
              : text.charAt(at) == ' ';
    }
    return plain;
  }

  boolean isRow() {
    return !cells.isEmpty();
  }

  /** Whether it is empty, a rule, or brackets alone. */
  boolean isGap() {
    return !isRow() && (!hasLetterOrDigit(line.text()) || line.text().strip().equals("\\hline"));
  }

  List<Span> cells() {
    return cells;
  }

  /** The number in a row's label, counting A as 1; -1 if it has none. */
  int label() {
    return label;
  }

  boolean hasWordsBefore() {
    return wordsBefore;
  }

  boolean hasWordsAfter() {
    return wordsAfter;
  }

  boolean hasDamagedBoard() {
    return line.text().length() * 2 >= size * size && PackedBoards.any(line.text(), alphabet);
  }

  /** Adds the grids that lie wholly on this line, the last one first. */
  void addWholeGrids(Deque<List<Span>> grids) {
    List<List<Span>> found = new ArrayList<>();
    for (int pass = 0; found.isEmpty() && pass < 2 && mayHold(size * size); pass++) {
      CellRuns.find(
          line,
          alphabet,
          pass == 1,
          run -> {
            List<Span> all = run.even() ? cellsOf(run.tokens(), size * size) : List.of();
            if (all.stream().anyMatch(cell -> alphabet.code(cell.text()) > 0)) {
              found.add(all);
            }
            if (found.size() > PackedBoards.MOST) {
              found.remove(0);
            }
          });
    }
    Collections.reverse(found);
    grids.addAll(found);
  }

  /** A quick test that rules out most prose: whether the line has enough cells or delimiters. */
  private boolean mayHold(int count) {
    String text = line.text();
    int found = 1;
    for (int at = 0; at < text.length() && found < count; at++) {
      found +=
          alphabet.isCell(text.charAt(at))
                  || Tokens.isDigit(text.charAt(at))
                  || ",|Nn".indexOf(text.charAt(at)) >= 0
              ? 1
              : 0;
    }
    return found >= count;
  }

  /**
   * Takes a text that has a row's cells and no words. A bare number before them may be its label.
   */
  private boolean readRow(Span text, boolean mayHaveLabel) {
    cells = delimited(text);
    for (int pass = 0; cells.isEmpty() && pass < 2; pass++) {
      List<CellRuns.Run> runs = new ArrayList<>(1);
      if (!CellRuns.find(text, alphabet, pass == 1, runs::add) && runs.size() == 1) {
        List<Span> tokens = runs.get(0).tokens();
        cells = cellsOf(tokens, size);
        if (cells.isEmpty()
            && mayHaveLabel
            && tokens.size() == size + 1
            && Tokens.isDigits(tokens.get(0).text())
            && tokens.get(0).text().length() < 3) {
          cells = cellsOf(tokens.subList(1, size + 1), size);
          label = cells.isEmpty() ? -1 : numberOf(tokens.get(0).text());
        }
      }
    }
    return isRow();
  }

  /** Reads a row beside words, as in {@code Answer: 1 2 3 4} or {@code 4 3 2 1</answer>}. */
  private void readRowAmongWords() {
    String text = line.text();
    int opening =
        Math.max(
            Math.max(text.lastIndexOf(':'), text.lastIndexOf('=')),
            Math.max(text.lastIndexOf('>'), text.lastIndexOf("[[")));
    wordsBefore = opening >= 0 && readRow(line.part(opening + 1, text.length()), false);
    int closing =
        Stream.of("<", "]]", "`").mapToInt(text::indexOf).filter(at -> at > 0).min().orElse(0);
    wordsAfter = !wordsBefore && closing > 0 && readRow(line.part(0, closing), false);
  }

  /**
   * The cells of {@code 5,3,,,7,,,,} or {@code | 5 | 3 | | ...}, in which a blank may be empty;
   * else none.
   */
  private List<Span> delimited(Span text) {
    String written = text.text();
    boolean framed = Tokens.count(written, '|') == size + 1;
    if (!framed && Tokens.count(written, ',') != size - 1) {
      return List.of();
    }
    List<Span> parts = new ArrayList<>();
    for (int start = 0; start <= written.length(); ) {
      int next = written.indexOf(framed ? '|' : ',', start);
      int stop = next < 0 ? written.stripTrailing().length() : next;
      parts.add(text.part(Math.min(start, stop), stop).trimmed());
      start = next < 0 ? Integer.MAX_VALUE : next + 1;
    }
    boolean good =
        parts.stream().allMatch(part -> alphabet.code(part.text()) != Alphabet.BAD)
            && (!framed || (parts.get(0).isEmpty() && parts.get(size + 1).isEmpty()));
    return !good ? List.of() : framed ? parts.subList(1, size + 1) : parts;
  }

  /**
   * Exactly {@code count} cells, or else none. Each token is one cell, or the cells are packed into
   * tokens of one length, as in {@code 530 070 000}.
   */
  private List<Span> cellsOf(List<Span> tokens, int count) {
    if (tokens.size() == count) {
      return tokens.stream().allMatch(this::isOneCell) ? tokens : List.of();
    }
    int length = count / Math.max(1, tokens.size());
    List<Span> packed = new ArrayList<>(count);
    for (int index = 0; index < tokens.size(); index++) {
      Span token = tokens.get(index);
      boolean endsSentence =
          index == tokens.size() - 1
              && token.text().length() == length + 1
              && token.text().endsWith(".");
      if ((token.text().length() != length && !endsSentence)
          || !(alphabet.areCells(token.text()) || length == size * size)) {
        return List.of();
      }
      IntStream.range(0, length).forEach(at -> packed.add(token.part(at, at + 1)));
    }
    return packed.size() == count ? packed : List.of();
  }

  /** Whether a token takes one cell's place. A typo such as {@code 10} does, as a bad cell. */
  private boolean isOneCell(Span token) {
    return token.text().length() <= 2 || alphabet.code(token.text()) != Alphabet.BAD;
  }

  private static int numberOf(String label) {
    return Tokens.isDigits(label) ? Integer.parseInt(label) : label.charAt(0) - 'A' + 1;
  }

  private static boolean hasLetterOrDigit(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (Character.isLetterOrDigit(text.charAt(at))) {
        return true;
      }
    }
    return false;
  }
}
