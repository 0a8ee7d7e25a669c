package org.sudokuvalidator.check;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Mode;
import org.sudokuvalidator.core.RuleEngine;
import org.sudokuvalidator.input.Board;
import org.sudokuvalidator.input.BoardFile;
import org.sudokuvalidator.input.Fault;
import org.sudokuvalidator.input.FileFault;
import org.sudokuvalidator.input.ReadOptions;
import org.sudokuvalidator.input.SkippedLines;

/**
 * The puzzles that answers must keep the clues of. One serves all boards. Several are read again
 * beside each checked file, so that they take no memory; from a pipe, by way of a temporary copy.
 */
final class Givens implements AutoCloseable {
  private final ReadOptions options;
  private Source source;
  private @Nullable Path copy;
  private @Nullable Board only;
  private boolean usable;

  Givens(String path, ReadOptions options, InputStream standardInput) {
    this.options = options.forGivens();
    source = Walk.file(path);
    try (InputStream in = source.open(standardInput)) {
      if (source.size() == Source.STREAM) {
        surveyWhileCopying(in);
      } else {
        survey(in);
      }
    } catch (FileFault e) {
      refuse(e);
    } catch (IOException e) {
      refuse(FileFault.unreadable(e));
    }
  }

  private void refuse(FileFault fault) {
    usable = false;
    source = Source.failed(source.name(), fault);
  }

  private void surveyWhileCopying(InputStream in) throws IOException, FileFault {
    Path file = Files.createTempFile("sudoku-givens", null);
    copy = file;
    file.toFile().deleteOnExit();
    try (OutputStream out = Files.newOutputStream(file)) {
      survey(new Copying(in, out));
      if (usable && only == null) {
        in.transferTo(out);
      }
    }
    source = new Source(source.name(), file, Files.size(file), false, null);
  }

  /** Reads just far enough to know whether there is a good board, and whether there are more. */
  private void survey(InputStream in) throws FileFault {
    BoardFile file = new BoardFile(in, options, new SkippedLines());
    Board first = file.next();
    if (first != null && isGood(first)) {
      usable = true;
      only = file.next() == null ? first : null;
      return;
    }
    for (Board board = file.next(); board != null && !usable; board = file.next()) {
      usable = isGood(board);
    }
  }

  private static boolean isGood(Board board) {
    return !board.isMalformed() && RuleEngine.check(board.main().grid(), Mode.PARTIAL).isEmpty();
  }

  /** Whether there is a good board. If not, checking {@link #source()} says why. */
  boolean isUsable() {
    return usable;
  }

  Source source() {
    return source;
  }

  /** The puzzle that serves all boards, or null if there are several. */
  @Nullable Board only() {
    return only;
  }

  /** Checks the boards of a file against the puzzles, in order. */
  void pairOff(BoardFile answers, BoardChecker checker) throws FileFault, IOException {
    InputStream in = openAgain();
    try {
      BoardFile puzzles = readAgain(in);
      long puzzleCount = 0;
      long answerCount = 0;
      while (true) {
        Board answer = answers.next();
        Board puzzle = nextPuzzle(puzzles);
        if (answer == null && puzzle == null) {
          break;
        }
        puzzleCount += puzzle == null ? 0 : 1;
        if (answer != null) {
          answerCount++;
          checker.check(answer, puzzle);
        }
      }
      if (answerCount != puzzleCount) {
        throw new FileFault(
            Fault.Kind.BOARD_COUNT,
            "this file has "
                + answerCount
                + (answerCount == 1 ? " board" : " boards")
                + ", but "
                + source.name()
                + " has "
                + puzzleCount
                + " puzzles; give each puzzle one answer, in the same order");
      }
    } finally {
      Source.close(in);
    }
  }

  private InputStream openAgain() throws FileFault {
    try {
      return source.open(InputStream.nullInputStream());
    } catch (FileFault e) {
      throw blamed(e);
    }
  }

  private BoardFile readAgain(InputStream in) throws FileFault {
    try {
      return new BoardFile(in, options, new SkippedLines());
    } catch (FileFault e) {
      throw blamed(e);
    }
  }

  private @Nullable Board nextPuzzle(BoardFile puzzles) throws FileFault {
    try {
      return puzzles.next();
    } catch (FileFault e) {
      throw blamed(e);
    }
  }

  /** The fault is reported on the file of answers, so it must say that it lies elsewhere. */
  private FileFault blamed(FileFault e) {
    return new FileFault(
        e.fault().kind(), "in the puzzles at " + source.name() + ", " + e.getMessage());
  }

  @Override
  public void close() throws IOException {
    if (copy != null) {
      Files.deleteIfExists(copy);
    }
  }

  /** Keeps what is read. The reader takes only whole buffers, never single bytes. */
  private static final class Copying extends FilterInputStream {
    private final OutputStream copy;

    Copying(InputStream in, OutputStream copy) {
      super(in);
      this.copy = copy;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int count = in.read(buffer, offset, length);
      copy.write(buffer, offset, Math.max(count, 0));
      return count;
    }

    @Override
    public void close() {}
  }
}
