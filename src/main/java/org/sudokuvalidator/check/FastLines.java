package org.sudokuvalidator.check;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Mode;
import org.sudokuvalidator.input.Chunk;
import org.sudokuvalidator.input.ListLayout;

/**
 * Fast path: steps over the lines of a list that are surely valid, straight from the bytes. At any
 * other line it stops, and the ordinary reader takes that one. So it may refuse a good line, but
 * must never pass one that the ordinary reader would fault or skip.
 */
final class FastLines {
  private static final int UNSURE = -1;

  /** A run of this many cell characters is a board field. */
  private static final int RUN = FastBoard.CELLS / 2;

  // Kinds of byte. The first three end a field.
  private static final int SEPARATOR = 1;
  private static final int LINE_END = 2;
  private static final int QUOTE = 4;
  private static final int ENDS_FIELD = SEPARATOR | LINE_END | QUOTE;
  private static final int CELL = 8;
  private static final int POINT_OR_PLUS = 16;
  private static final int EXPONENT = 32;
  private static final int COMMENT = 64;
  private static final byte[] KINDS = kinds();

  private final byte delimiter;
  private final boolean pairs;
  private final boolean puzzleFirst;
  private final boolean complete;

  /** The columns of the boards in their order on the line, or -1 if they may stand anywhere. */
  private final int firstColumn;

  private final int lastColumn;

  private FastLines(ListLayout layout, boolean complete) {
    List<Integer> chosen = layout.columns().chosen();
    int puzzle = chosen.isEmpty() ? -1 : chosen.get(0);
    int solution = chosen.isEmpty() ? -1 : chosen.get(chosen.size() - 1);
    this.delimiter = (byte) layout.delimiter();
    this.pairs = layout.columns().count() == 2;
    this.puzzleFirst = layout.columns().puzzle() == 0 && puzzle <= solution;
    this.complete = complete;
    this.firstColumn = Math.min(puzzle, solution);
    this.lastColumn = Math.max(puzzle, solution);
  }

  /** Null where it cannot help. */
  static @Nullable FastLines of(ListLayout layout, Settings settings) {
    ListLayout.Columns columns = layout.columns();
    boolean known =
        layout.form() == ListLayout.Form.PACKED
            && (columns.count() == 1 || (columns.count() == 2 && columns.puzzle() >= 0))
            && (columns.chosen().isEmpty() || layout.delimiter() != ' ');
    return known && settings.allowsFastPath()
        ? new FastLines(layout, settings.modeFor(columns.hasSolutions()) == Mode.COMPLETE)
        : null;
  }

  private static byte[] kinds() {
    byte[] kinds = new byte[256];
    mark(kinds, ListLayout.SEPARATORS, SEPARATOR);
    mark(kinds, "\r\n", LINE_END);
    mark(kinds, "\"", QUOTE);
    mark(kinds, "0123456789._-*?+xX", CELL);
    mark(kinds, ".+", POINT_OR_PLUS);
    mark(kinds, "eE", EXPONENT);
    mark(kinds, "#/", COMMENT);
    return kinds;
  }

  private static void mark(byte[] kinds, String characters, int kind) {
    for (int i = 0; i < characters.length(); i++) {
      kinds[characters.charAt(i)] |= (byte) kind;
    }
  }

  /** Moves the chunk's cursor past the surely valid lines at it, and says how many they were. */
  int skipValid(Chunk chunk) {
    byte[] bytes = chunk.bytes();
    ByteBuffer words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    int end = chunk.length();
    int at = chunk.position();
    int count = 0;
    for (int next = line(bytes, words, at, end);
        next != UNSURE;
        next = line(bytes, words, at, end)) {
      at = next;
      count++;
    }
    chunk.moveTo(at, chunk.lineNumber() + count);
    return count;
  }

  /** Where the next line starts, if this one is surely valid. Most hold nothing but boards. */
  private int line(byte[] bytes, ByteBuffer words, int start, int end) {
    int last = pairs ? start + FastBoard.CELLS + 1 : start;
    int stop = last + FastBoard.CELLS;
    boolean bare =
        stop < end
            && Chunk.isLineEnd(bytes[stop])
            && firstColumn < 0
            && (!pairs || bytes[last - 1] == delimiter);
    return bare
        ? afterValid(bytes, words, start, last, stop, end)
        : lineWithFields(bytes, words, start, end);
  }

  private int lineWithFields(byte[] bytes, ByteBuffer words, int start, int end) {
    int first = UNSURE;
    int last = UNSURE;
    int missing = pairs ? 2 : 1;
    int column = 0;
    int others = 0;
    int at = start;
    while (at < end && !Chunk.isLineEnd(bytes[at])) {
      if (KINDS[bytes[at] & 0xff] == SEPARATOR) {
        column += bytes[at++] == delimiter ? 1 : 0;
        continue;
      }
      int quote = bytes[at] == '"' ? 1 : 0;
      boolean board = isWanted(column) && mayBeBoard(bytes, words, at + quote, end);
      int to = board ? at + quote + FastBoard.CELLS : otherField(bytes, at + quote, end);
      if (to == UNSURE || !standsAlone(bytes, start, at, to + quote, end, board)) {
        return UNSURE;
      }
      if (board) {
        first = last;
        last = at + quote;
        missing--;
      } else {
        others++;
      }
      at = to + quote;
    }
    return missing == 0 && !mayHideBoard(others, at - start)
        ? afterValid(bytes, words, first, last, at, end)
        : UNSURE;
  }

  /** Where the next line starts, if the boards of the line that ends here are surely valid. */
  private int afterValid(byte[] bytes, ByteBuffer words, int first, int last, int at, int end) {
    return areValid(bytes, words, first, last) ? Chunk.afterLineEnd(bytes, at, end) : UNSURE;
  }

  /** Nine more fields, with room for 81 more cells, may be a board written in groups. */
  private boolean mayHideBoard(int otherFields, int lineLength) {
    return otherFields >= 9 && lineLength > (pairs ? 3 : 2) * FastBoard.CELLS;
  }

  private boolean isWanted(int column) {
    return firstColumn < 0 || column == firstColumn || column == lastColumn;
  }

  /** A quoted field, or a board in a chosen column, must be all there is between delimiters. */
  private boolean standsAlone(byte[] bytes, int start, int from, int to, int end, boolean board) {
    boolean quoted = bytes[from] == '"';
    if (to >= end || (quoted && bytes[to - 1] != '"') || bytes[to] == '"') {
      return false;
    }
    boolean mustFillColumn = quoted || (board && firstColumn >= 0);
    return !mustFillColumn
        || ((from == start || bytes[from - 1] == delimiter)
            && (bytes[to] == delimiter || KINDS[bytes[to] & 0xff] == LINE_END));
  }

  /** A cheap guess from both ends. The check of the board then proves every byte between. */
  private static boolean mayBeBoard(byte[] bytes, ByteBuffer words, int at, int end) {
    return at + FastBoard.CELLS < end
        && (KINDS[bytes[at + FastBoard.CELLS] & 0xff] & ENDS_FIELD) != 0
        && (nearDigits(words.getLong(at)) & nearDigits(words.getLong(at + Long.BYTES)))
            == FastBoard.TOP_BITS;
  }

  /** Sets the top bit of each ASCII byte from '.' to '9'. */
  private static long nearDigits(long word) {
    return (word + (0x80 - '.') * FastBoard.EACH_BYTE)
        & ~(word + (0x7f - '9') * FastBoard.EACH_BYTE)
        & FastBoard.TOP_BITS;
  }

  /** The end of an id or a rating that can be neither a comment nor a board, good or damaged. */
  private int otherField(byte[] bytes, int start, int end) {
    int seen = 0;
    int run = 0;
    int longestRun = 0;
    int at = start;
    for (; at < end && (KINDS[bytes[at] & 0xff] & ENDS_FIELD) == 0; at++) {
      int kind = KINDS[bytes[at] & 0xff];
      if (bytes[at] < 0 || (kind == COMMENT && at == start)) {
        return UNSURE;
      }
      seen |= kind;
      run = (kind & CELL) == 0 ? 0 : run + 1;
      longestRun = Math.max(longestRun, run);
    }
    boolean rounded = (seen & POINT_OR_PLUS) != 0 && (seen & EXPONENT) != 0 && bytes[start] <= '9';
    boolean boardLike = rounded || longestRun >= RUN || at - start == FastBoard.CELLS;
    return boardLike && firstColumn < 0 ? UNSURE : at;
  }

  private boolean areValid(byte[] bytes, ByteBuffer words, int first, int last) {
    int solution = puzzleFirst || !pairs ? last : first;
    int flags = FastBoard.check(bytes, solution);
    if (pairs) {
      return flags == FastBoard.FULL
          && FastBoard.keepsClues(words, puzzleFirst ? first : last, solution);
    }
    return flags <= (complete ? FastBoard.FULL : FastBoard.ZEROS);
  }
}
