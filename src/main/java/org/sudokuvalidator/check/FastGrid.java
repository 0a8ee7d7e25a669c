package org.sudokuvalidator.check;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Mode;
import org.sudokuvalidator.input.Chunk;
import org.sudokuvalidator.input.FileFault;
import org.sudokuvalidator.input.Layout;

/**
 * Fast path: says whether a small file is surely one valid board of nine plain CSV rows. Any other
 * file goes to the ordinary reader.
 */
final class FastGrid {
  private static final int LARGEST = 512;
  private static final int SIZE = 9;
  private static final byte[] BYTE_ORDER_MARK = {(byte) 0xef, (byte) 0xbb, (byte) 0xbf};

  private FastGrid() {}

  /** The result that the ordinary reader would give, or null if unsure. */
  static @Nullable FileResult check(Source source, Settings settings) {
    if (!source.isWithin(LARGEST)
        || !settings.allowsFastPath()
        || settings.read().skipLines() > 0
        || !settings.read().columns().isEmpty()) {
      return null;
    }
    byte[] bytes = new byte[LARGEST + 1];
    int length;
    try (InputStream in = source.open(InputStream.nullInputStream())) {
      length = in.readNBytes(bytes, 0, bytes.length);
    } catch (FileFault | IOException explainedByTheOrdinaryReader) {
      return null;
    }
    byte delimiter = delimiter(bytes, length);
    byte[] cells = length > LARGEST ? null : cells(bytes, length, delimiter);
    int flags = cells == null ? FastBoard.DOUBTFUL : FastBoard.check(cells, 0);
    boolean partial = settings.modeFor(false) == Mode.PARTIAL;
    if (cells == null
        || flags >= FastBoard.DOUBTFUL
        || Integer.bitCount(flags) > (partial ? 1 : 0)) {
      return null;
    }
    int filled = 0;
    for (byte cell : cells) {
      filled += cell > '0' ? 1 : 0;
    }
    Tally tally = new Tally();
    tally.addValidBoard(filled);
    return new FileResult(source.name(), tally, Layout.describeCsv((char) delimiter), 0);
  }

  private static byte delimiter(byte[] bytes, int length) {
    int at = 0;
    while (at < length && bytes[at] != ',' && bytes[at] != ';') {
      at++;
    }
    return at < length ? bytes[at] : (byte) ',';
  }

  /** One byte a cell and a space for an empty one, if there are just nine rows of nine. */
  private static byte @Nullable [] cells(byte[] bytes, int length, byte delimiter) {
    byte[] cells = new byte[FastBoard.CELLS];
    int at = Arrays.equals(bytes, 0, 3, BYTE_ORDER_MARK, 0, 3) ? 3 : 0;
    for (int index = 0; index < cells.length; index++) {
      at = afterSpaces(bytes, at);
      boolean empty = bytes[at] < '.' || bytes[at] == delimiter;
      cells[index] = empty ? (byte) ' ' : bytes[at++];
      at = afterSpaces(bytes, at);
      if (index % SIZE < SIZE - 1) {
        if (bytes[at++] != delimiter) {
          return null;
        }
      } else if (Chunk.isLineEnd(bytes[at])) {
        at = Chunk.afterLineEnd(bytes, at, length);
      } else if (at < length) {
        return null;
      }
    }
    while (at < length && Chunk.isLineEnd(bytes[at])) {
      at++;
    }
    return at == length ? cells : null;
  }

  /** The buffer is longer than the file and ends in zeros, which stop every scan. */
  private static int afterSpaces(byte[] bytes, int from) {
    int at = from;
    while (bytes[at] == ' ') {
      at++;
    }
    return at;
  }
}
