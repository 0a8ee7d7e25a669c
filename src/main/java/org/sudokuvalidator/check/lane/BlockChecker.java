package org.sudokuvalidator.check.lane;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.board.BoardChecker;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.core.Mode;
import org.sudokuvalidator.core.Ruleset;
import org.sudokuvalidator.core.repeats.Fingerprinter;
import org.sudokuvalidator.core.repeats.PuzzleKind;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.LineLayout;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.bytes.Block;
import org.sudokuvalidator.input.lexer.PackedBoards;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.result.BoardResult;
import org.sudokuvalidator.result.Shown;

/** Checks the plain lines of a block. It keeps nothing between blocks, so any thread may use it. */
final class BlockChecker {
  private static final Span NOWHERE = Span.of(new Place(0, 0, ""));

  private final LinePattern pattern;
  private final Kernel kernel;
  private final Settings settings;

  /** Whether each board needs a result of its own, as a row of a report does. */
  private final boolean detailed;

  /** What its puzzles are compared as; null if they are not. */
  private final @Nullable PuzzleKind kind;

  private final int boards;

  /** The index of the puzzle among a line's boards, or -1. */
  private final int puzzle;

  /** Whether the other boards must be complete. */
  private final boolean complete;

  /** The verdict on each line of a block. */
  static final class Checked {
    final Block block;
    int lines;

    /** Where each line starts, and after those where the last ends. */
    int[] starts;

    /** Where its puzzle, or else its first board, starts. */
    int[] firstBoards;

    int[] verdicts;

    /** For each valid line, if puzzles are compared. */
    long[] fingerprints = {};

    /** One for each line, if results are wanted; null for a line that is not plain. */
    final List<@Nullable BoardResult> results = new ArrayList<>();

    Checked(Block block, int room) {
      this.block = block;
      starts = new int[room];
      firstBoards = new int[room];
      verdicts = new int[room];
    }

    private void add(int firstBoard, int verdict, int end) {
      if (lines + 1 == starts.length) {
        starts = Arrays.copyOf(starts, 2 * starts.length);
        firstBoards = Arrays.copyOf(firstBoards, starts.length);
        verdicts = Arrays.copyOf(verdicts, starts.length);
      }
      firstBoards[lines] = firstBoard;
      verdicts[lines++] = verdict;
      starts[lines] = block.startAfter(end);
    }
  }

  private BlockChecker(
      LinePattern pattern,
      Kernel kernel,
      Settings settings,
      boolean detailed,
      @Nullable PuzzleKind kind) {
    this.kind = kind;
    this.settings = settings;
    this.detailed = detailed;
    this.pattern = pattern;
    this.kernel = kernel;

    boards = pattern.roles().size();
    puzzle = pattern.roles().indexOf(Role.PUZZLE);
    complete = settings.modeFor(puzzle < 0 ? pattern.roles().get(0) : Role.ANSWER) == Mode.COMPLETE;
  }

  /**
   * Gives null unless the boards are of 9x9 digits, and each line has one, or a puzzle and its
   * answers.
   */
  static @Nullable BlockChecker of(
      LineLayout layout, Settings settings, boolean detailed, @Nullable PuzzleKind kind) {
    ReadOptions read = settings.read();
    Alphabet alphabet = read.alphabet();
    boolean usual =
        alphabet.size() == 9
            && alphabet.hasUsualSymbols()
            && !alphabet.hasNamedBlanks()
            && !read.autoSize()
            && !read.variants().lacksMap()
            && !read.variants().hasMapBeside();
    LinePattern pattern = usual ? LinePattern.of(layout, read) : null;
    if (pattern == null) {
      return null;
    }
    Ruleset rules = read.variants().rulesetFor(read.shape());
    List<Role> roles = pattern.roles();
    boolean alone = roles.equals(List.of(Role.PLAIN)) || roles.equals(List.of(Role.ANSWER));
    boolean paired =
        roles.contains(Role.PUZZLE)
            && Collections.frequency(roles, Role.ANSWER) == roles.size() - 1;
    return (alone || paired) && Verdicts.RULES.containsAll(rules.rules())
        ? new BlockChecker(pattern, new Kernel(rules), settings, detailed, kind)
        : null;
  }

  boolean hasPuzzle() {
    return puzzle >= 0;
  }

  Kernel kernel() {
    return kernel;
  }

  Checked check(Block block) {
    Checked checked = new Checked(block, block.length() / (boards * ByteOps.CELLS) + 2);
    int[] found = new int[boards + 2];
    for (int start = 0; start < block.length(); start = checked.starts[checked.lines]) {
      int end = pattern.match(block, start, found);
      boolean plain = end != LinePattern.NO_MATCH;
      int verdict = plain ? verdictOn(block.bytes(), found) : Verdicts.NOT_PLAIN;
      if (detailed) {
        checked.results.add(plain ? resultOf(block, found, verdict) : null);
      }
      checked.add(found[Math.max(puzzle, 0)], verdict, plain ? end : block.endOfLine(start));
    }
    if (kind != null) {
      addFingerprints(checked, kind);
    }
    return checked;
  }

  private static void addFingerprints(Checked checked, PuzzleKind kind) {
    Fingerprinter fingerprinter = new Fingerprinter();
    byte[] values = new byte[ByteOps.CELLS];
    checked.fingerprints = new long[checked.lines];
    for (int line = 0; line < checked.lines; line++) {
      if (checked.verdicts[line] != Verdicts.NOT_PLAIN
          && !Verdicts.hasProblem(checked.verdicts[line])) {
        ByteOps.toValues(checked.block.bytes(), checked.firstBoards[line], values);
        checked.fingerprints[line] = fingerprinter.of(values, kind);
      }
    }
  }

  private int verdictOn(byte[] bytes, int[] found) {
    if (puzzle < 0) {
      return kernel.check(bytes, found[0], complete);
    }
    int verdict = 0;
    for (int index = 0; index < boards; index++) {
      if (index != puzzle) {
        verdict =
            Verdicts.both(
                verdict,
                kernel.check(bytes, found[index], complete)
                    + Verdicts.of(
                        Verdicts.GIVEN_CHANGED,
                        ByteOps.changedClues(bytes, found[puzzle], bytes, found[index])));
      }
    }
    // A puzzle whose clues are all in a valid answer cannot clash, and so needs no check of its
    // own.
    return boards > 1 && !Verdicts.hasProblem(verdict)
        ? verdict
        : Verdicts.both(verdict, Verdicts.asPuzzle(kernel.check(bytes, found[puzzle], false)));
  }

  /**
   * A board's result without its places. Any message is the rule engine's, and is worded now, off
   * the main thread.
   */
  private BoardResult resultOf(Block block, int[] found, int verdict) {
    String id = pattern.idOf(block, found);
    if (!Verdicts.hasProblem(verdict)) {
      int filled = ByteOps.filled(block.bytes(), found[puzzle == 0 ? 1 : 0]);
      return new BoardResult(
          0,
          id,
          filled,
          ByteOps.CELLS,
          Shown.of(verdict == 0, hasPuzzle()),
          List.of(),
          List.of(),
          List.of());
    }
    List<Board> parts = new ArrayList<>(boards);
    for (int index = 0; index < boards; index++) {
      Span cells =
          NOWHERE.withText(new String(block.bytes(), found[index], ByteOps.CELLS, ISO_8859_1));
      parts.add(
          index == puzzle ? 0 : index,
          PackedBoards.read(cells, settings.read().shape()).as(pattern.roles().get(index)));
    }
    return BoardChecker.check(Board.joined(NOWHERE, parts).called(id), null, settings).brief();
  }
}
