package org.sudokuvalidator.input.find;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.CellReader;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.table.Finder;
import org.sudokuvalidator.input.table.Found;
import org.sudokuvalidator.input.words.Tokens;

/**
 * Finds the puzzle in a prompt, or the final answer in a reply. It reads lines from the end, since
 * what it wants is nearly always the last grid.
 *
 * <p>A whole grid is exactly N rows of N cells, with nothing but rules and empty lines between
 * them, or all its cells on one line. Nothing is repaired.
 */
final class Prose {
  private static final String OPENING = "<answer>";
  private static final String CLOSING = "</answer>";

  /** A CSV field may have its line ends written out, as in {@code 1 2 3 4\n3 4 1 2}. */
  private static final Pattern WRITTEN_BREAK = Pattern.compile("\\\\n|(?i)<br ?/?>");

  /**
   * Indented JSON has each cell and each bracket on a line of its own. Joined, they are one line.
   */
  private static final Pattern BEFORE_ONE_CELL =
      Pattern.compile("\\n(?= *+(?:\\d\\d?|null|[\\[\\]]),?\\n)");

  private final Span text;
  private final ReadOptions options;
  private final int size;

  /** The grids that were found and not yet taken, the last in the text first. */
  private final Deque<List<Span>> grids = new ArrayDeque<>();

  /** The rows that have been read of a grid, from the top down. */
  private final Deque<ProseLine> rows = new ArrayDeque<>();

  /** How many of those rows lie in each block between gaps, the lowest first. */
  private final Deque<Integer> blocks = new ArrayDeque<>();

  /** Where the next line to read ends, or -1 after the first line of the text. */
  private int end;

  private boolean sawPart;

  private Prose(Span text, ReadOptions options) {
    String written = text.text();
    if (written.contains("\\n") || written.contains("<br") || written.contains("<BR")) {
      written =
          WRITTEN_BREAK
              .matcher(written)
              .replaceAll(found -> " ".repeat(found.group().length() - 1) + "\n");
    }
    this.text =
        text.withText(
            written.contains("[\n") ? BEFORE_ONE_CELL.matcher(written).replaceAll(" ") : written);
    this.options = options;
    size = options.size();
    end = written.length();
  }

  static boolean hasAnswerTag(String text) {
    return lastTag(text) >= 0;
  }

  private static int lastTag(String text) {
    int at = text.lastIndexOf('<');
    while (at >= 0 && !text.regionMatches(true, at, OPENING, 0, OPENING.length())) {
      at = text.lastIndexOf('<', at - 1);
    }
    return at;
  }

  /** What a tag holds, up to its closing tag or else the end of the text. */
  private static Span insideTag(Span text, int tag) {
    String written = text.text();
    int close = written.indexOf('<', tag + 1);
    while (close >= 0 && !written.regionMatches(true, close, CLOSING, 0, CLOSING.length())) {
      close = written.indexOf('<', close + 1);
    }
    return text.part(tag + OPENING.length(), close < 0 ? written.length() : close);
  }

  static Found find(Span text, Finder.Seek seek, ReadOptions options) {
    int tag = seek == Finder.Seek.ANSWER ? lastTag(text.text()) : -1;
    Prose prose = new Prose(tag < 0 ? text : insideTag(text, tag), options);
    List<Span> last = prose.previous();
    if (last == null) {
      String where =
          tag >= 0
              ? "the last <answer> tag"
              : seek == Finder.Seek.ANSWER ? "this reply, which has no <answer> tag," : "this text";
      // An <answer> tag always counts as an attempt at a board, whatever it holds.
      return new Found(
          prose.sawPart || tag >= 0 ? Found.Holds.PROSE : Found.Holds.OTHER,
          () ->
              Board.malformed(
                  Fault.Kind.BOARD_LENGTH,
                  text.at(Math.max(tag, 0)),
                  where
                      + " holds no whole grid; one needs "
                      + options.size()
                      + " rows of "
                      + options.size()
                      + " cells, or "
                      + options.cells()
                      + " cells on one line"));
    }
    if (seek == Finder.Seek.ONLY_GRID && prose.previous() != null) {
      return Found.of(
          Found.Holds.PROSE,
          Board.malformed(
                  Fault.Kind.BOARD_LENGTH,
                  text.place(),
                  "this text holds several grids; leave just one in it")
              .advising(", or name its field with --puzzle or --answer"));
    }
    List<Span> cells = last;
    while (seek == Finder.Seek.PUZZLE && cells != null && prose.isFull(cells)) {
      cells = prose.previous();
    }
    return Found.of(
        Found.Holds.PROSE,
        CellReader.read(
            text.place(), new ArrayList<>(cells == null ? last : cells), List.of(), options));
  }

  /** A shortcut: the board if the text is just N lines of N valid cells, or else null. */
  static @Nullable Board onlyCleanGrid(Span text, ReadOptions options) {
    if (!Tokens.consistsOf(text.text(), "0123456789._ \n")
        || text.text().strip().lines().count() != options.size()) {
      return null;
    }
    List<Span> cells = new Prose(text, options).previous();
    int characters =
        text.text().length() - Tokens.count(text.text(), ' ') - Tokens.count(text.text(), '\n');
    Board board =
        cells == null || characters != options.cells()
            ? null
            : CellReader.read(text.place(), new ArrayList<>(cells), List.of(), options);
    return board == null || board.isMalformed() ? null : board;
  }

  private boolean isFull(List<Span> cells) {
    return cells.stream()
        .map(cell -> options.alphabet().code(cell.text()))
        .allMatch(code -> code > 0 || code == Alphabet.BAD);
  }

  /** The cells of the whole grid above those taken so far, or null if there is none. */
  private @Nullable List<Span> previous() {
    while (grids.isEmpty() && end >= 0) {
      int start = text.text().lastIndexOf('\n', end - 1) + 1;
      add(new ProseLine(text.part(start, end), options.alphabet()));
      end = start - 1;
      if (end < 0) {
        endRows();
      }
    }
    return grids.poll();
  }

  private void add(ProseLine line) {
    if (line.isRow() && !line.hasWordsBefore() && !line.hasWordsAfter()) {
      // This many consecutive rows cannot be one grid, so there is no need to keep more.
      if (rows.size() > 2 * size) {
        rows.removeFirst();
      }
      rows.addFirst(line);
    } else if (line.isGap()) {
      endBlock();
    } else {
      // In "Answer: 1 2 3 4" the first row follows words, and in "4 3 2 1<|end|>" words follow the
      // last.
      if (line.isRow() && !line.hasWordsAfter() && rows.size() == size - 1) {
        rows.addFirst(line);
      }
      endRows();
      if (line.isRow() && !line.hasWordsBefore()) {
        rows.addFirst(line);
      }
      sawPart |= line.hasDamagedBoard();
      line.addWholeGrids(grids);
    }
  }

  /** At a rule or an empty line: rows on both sides of it are one grid only if they fit in one. */
  private void endBlock() {
    sawPart |= rows.size() * 2 > size;
    int inEarlierBlocks = blocks.stream().mapToInt(Integer::intValue).sum();
    if (rows.size() > inEarlierBlocks) {
      blocks.add(rows.size() - inEarlierBlocks);
    }
    while (rows.size() > size && !hasHeader() && blocks.size() > 1) {
      for (int drop = blocks.remove(); drop > 0; drop--) {
        rows.removeLast();
      }
    }
    if (hasHeader()) {
      rows.removeFirst();
    }
    if (rows.size() == size && areLabelledAlike()) {
      List<Span> cells = new ArrayList<>(options.cells());
      rows.forEach(row -> cells.addAll(row.cells()));
      grids.add(cells);
    }
    if (rows.size() >= size) {
      rows.clear();
      blocks.clear();
    }
  }

  private void endRows() {
    endBlock();
    rows.clear();
    blocks.clear();
  }

  /** Whether the top row has no label and the N under it have, so that it numbers the columns. */
  private boolean hasHeader() {
    return rows.size() == size + 1
        && rows.element().label() < 0
        && rows.stream().skip(1).allMatch(row -> row.label() >= 0);
  }

  /** Whether the rows have no labels, or labels that count up. */
  private boolean areLabelledAlike() {
    int expected = rows.element().label();
    for (ProseLine row : rows) {
      if (row.label() != expected) {
        return false;
      }
      expected += expected < 0 ? 0 : 1;
    }
    return true;
  }
}
