package org.sudokuvalidator.check.join;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.board.Ledger;
import org.sudokuvalidator.check.board.OpenFile;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.files.InputFile;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.words.Phrase;

/** Hands out the puzzle of each board of one file: none, the same for all, or the next of many. */
public final class Join implements AutoCloseable {
  private final String name;
  private final Ledger ledger;
  private final @Nullable Board only;
  private final @Nullable OpenFile source;

  private @Nullable Entry ahead;

  private long answers;
  private long puzzles;

  /** The number of the last valid answer when the puzzles ran out, or -1 until they do. */
  private long lastValid = -1;

  /** For one puzzle, or none. */
  public Join(String name, @Nullable Board only, Ledger ledger) {
    this.ledger = ledger;
    this.only = only;

    this.name = name;
    source = null;
  }

  /** For many puzzles, which pair off in order. */
  public Join(String name, InputStream content, Settings settings, Ledger ledger) throws FileFault {
    this(name, open(name, content, settings), ledger);
  }

  private Join(String name, OpenFile source, Ledger ledger) {
    this.ledger = ledger;
    this.name = name;
    this.source = source;
    only = null;
  }

  private static OpenFile open(String name, InputStream content, Settings settings)
      throws FileFault {
    try {
      return OpenFile.of(content, settings);
    } catch (FileFault e) {
      throw blamed(name, e.fault());
    }
  }

  public static Join none(Ledger ledger) {
    return new Join("", (Board) null, ledger);
  }

  /** For the puzzles in a file of a folder, which serves one file of answers. */
  static Join ofFile(InputFile file, Settings settings, Ledger ledger) throws FileFault {
    try {
      try (OpenFile first = open(file.name(), file.open(InputStream.nullInputStream()), settings)) {
        Join probe = new Join(file.name(), first, ledger);
        Board only = probe.read(first);
        if (probe.peek(first) == null) {
          return new Join(file.name(), only, ledger);
        }
      }
      return new Join(file.name(), file.open(InputStream.nullInputStream()), settings, ledger);
    } catch (IOException e) {
      throw blamed(file.name(), OpenFile.unreadable(e).fault());
    }
  }

  /** The number in its file of the puzzle that was last handed out, from 1. */
  public long number() {
    return Math.max(1, puzzles);
  }

  public String name() {
    return name;
  }

  /** The puzzle of the next board, or null if it has none. */
  public @Nullable Board nextPuzzle() throws FileFault {
    answers++;
    return source == null ? only : read(source);
  }

  private @Nullable Board read(OpenFile from) throws FileFault {
    Entry entry = peek(from);
    if (entry == null) {
      lastValid = lastValid < 0 ? ledger.lastValid() : lastValid;
      return null;
    }
    puzzles++;

    ahead = null;
    return (Board) entry;
  }

  /** The next puzzle, or null if there is none. */
  private @Nullable Entry peek(OpenFile from) throws FileFault {
    while (ahead == null || ahead instanceof PassedOver) {
      ahead = nextEntry(from);

      if (ahead == null) {
        break;
      }
    }
    return ahead;
  }

  private @Nullable Entry nextEntry(OpenFile from) throws FileFault {
    try {
      Entry entry = from.next();
      if (entry instanceof Fault fault) {
        throw new FileFault(fault);
      }
      return entry;
    } catch (FileFault e) {
      throw blamed(name, e.fault());
    }
  }

  /** Adds the givens' name to a fault, since it is reported on the file of answers. */
  static FileFault blamed(String name, Fault fault) {
    return new FileFault(fault.kind(), "in " + name + ", " + fault.message() + fault.advice());
  }

  /** Called after the last board. Throws if the numbers of answers and puzzles differ. */
  public void requireAllAnswered() throws FileFault {
    if (source == null) {
      return;
    }
    while (read(source) != null) {
      // Counts the puzzles that are left.
    }
    if (answers != puzzles) {
      String lost =
          lastValid < Math.min(answers, puzzles)
              ? "; every answer from board " + (lastValid + 1) + " on fails, so look there"
              : "";
      throw new FileFault(
          Fault.Kind.BOARD_COUNT,
          "this file has "
              + Phrase.count(answers, "board")
              + ", but "
              + name
              + " has "
              + puzzles
              + "; give each puzzle one answer, in the same order"
              + lost);
    }
  }

  @Override
  public void close() {
    if (source != null) {
      source.close();
    }
  }

  /** The board that serves every answer, if there is just one. */
  public @Nullable Board only() {
    return only;
  }

  /** The file that has a board for each answer, if there is one. */
  public @Nullable OpenFile many() {
    return source;
  }

  /** Counts answers that have been compared with their lines of {@link #many} elsewhere. */
  public void skip(long count) {
    answers += count;
    puzzles += source == null ? 0 : count;
  }
}
