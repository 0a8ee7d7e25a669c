package org.sudokuvalidator.check.fast;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.bytes.ByteLines;

/**
 * The form of one record: the bytes that must repeat, with holes for its cells and free fields.
 * This is the hot loop of reading, which is why it is one switch over plain arrays.
 */
final class Template {
  // What follows the fixed bytes of a step.

  /** LF, CRLF or CR. */
  static final int LINE_END = 0;

  /** A whole grid, one byte a cell. */
  static final int PACKED = 1;

  /** One cell of one byte. */
  static final int CELL = 2;

  /** One cell of one or two digits. */
  static final int NUMBER_CELL = 3;

  /** One cell or none, with any spaces around it. */
  static final int LOOSE_CELL = 4;

  /** A free field such as 12 or 7.25, written as JSON demands. */
  static final int FREE_NUMBER = 5;

  /** A free field such as Easy or q-17. */
  static final int FREE_WORD = 6;

  static final int NO_MATCH = -1;

  /**
   * Fixed bytes, then a hole. Cells are numbered across all grids of the record, and a packed hole
   * has the number of its first cell.
   */
  static final class Step {
    final byte[] before;
    final int hole;
    final int cell;
    final CellBytes cells;

    Step(String before, int hole, int cell, CellBytes cells) {
      this.before = before.getBytes(ISO_8859_1);
      this.hole = hole;
      this.cell = cell;
      this.cells = cells;
    }
  }

  /** One grid of the record, with the step that holds each of its cells. */
  static final class Slot {
    final Role role;
    final CellBytes cells;
    final int[] steps;

    Slot(Role role, CellBytes cells) {
      this.role = role;
      this.cells = cells;
      steps = new int[cells.count];
    }
  }

  final Step[] steps;
  final Slot[] slots;
  final Shape shape;

  /** The board that it was learnt from, whose id and rules hold for all unless the id is a hole. */
  final Board sample;

  /** The step whose hole is the id, or -1. */
  final int idStep;

  /** The grid that a result counts the filled cells of. */
  final int mainSlot;

  final int lines;

  /** Whether every grid is packed, so that cells can be checked where they lie. */
  final boolean inPlace;

  /** Whether some grid writes its blanks as 0. */
  final boolean hasZeroBlanks;

  /** Whether a {@link Stencil} can stand in for it: packed grids of digits, and no free field. */
  final boolean rigid;

  /**
   * A record's free fields must total fewer bytes than this, so they cannot hide a damaged board.
   */
  private final int freeBytes;

  Template(
      List<Step> steps, List<Slot> slots, Shape shape, Board sample, int idStep, int freeBytes) {
    this.sample = sample;
    this.idStep = idStep;
    mainSlot =
        sample.grids().isEmpty()
            ? 0
            : IntStream.range(0, slots.size())
                .filter(slot -> sample.grids().get(slot).role() == sample.main().role())
                .findFirst()
                .orElse(0);
    this.steps = steps.toArray(new Step[0]);
    this.slots = slots.toArray(new Slot[0]);
    this.shape = shape;
    this.freeBytes = freeBytes;
    int lineEnds = 0;
    int packed = 0;
    for (int index = 0; index < this.steps.length; index++) {
      Step step = this.steps[index];
      int count = step.cells.count;
      lineEnds += step.hole == LINE_END ? 1 : 0;
      if (step.hole == PACKED) {
        packed++;
        Arrays.fill(this.slots[step.cell / count].steps, index);
      } else if (step.cell >= 0) {
        this.slots[step.cell / count].steps[step.cell % count] = index;
      }
    }
    lines = lineEnds;
    hasZeroBlanks = anyHasZeroBlanks(slots);
    inPlace = packed == this.slots.length;
    rigid = inPlace && packed + lines == this.steps.length && this.slots[0].cells.digits;
  }

  /** Not a stream, whose first use would take longer than checking a board. */
  private static boolean anyHasZeroBlanks(List<Slot> slots) {
    for (Slot slot : slots) {
      if (slot.cells.blank == '0') {
        return true;
      }
    }
    return false;
  }

  /**
   * Matches one record, and gives the index after it or {@link #NO_MATCH}.
   *
   * @param text has a line end just before its limit, which stops every scan
   * @param holes gets the start of each step's hole
   * @param cells gets the cells of all grids from an index on, unless they stay in place
   */
  int match(byte[] text, int start, int limit, int[] holes, byte[] cells, int cellsStart) {
    int at = start;
    int free = 0;
    for (int index = 0; index < steps.length; index++) {
      Step step = steps[index];
      if (at >= limit - step.before.length || !hasFixedBytes(text, at, step.before)) {
        return NO_MATCH;
      }
      int hole = at + step.before.length;
      holes[index] = hole;
      at =
          switch (step.hole) {
            case LINE_END ->
                ByteLines.isLineEnd(text[hole])
                    ? ByteLines.afterLineEnd(text, hole, limit)
                    : NO_MATCH;
            case PACKED -> packed(step, text, hole, limit, cells, cellsStart);
            case CELL -> cell(step.cells, text, hole, cells, cellsStart + step.cell);
            case NUMBER_CELL -> numberCell(step.cells, text, hole, cells, cellsStart + step.cell);
            case LOOSE_CELL -> looseCell(step.cells, text, hole, cells, cellsStart + step.cell);
            case FREE_NUMBER -> afterNumber(text, hole);
            default -> afterWord(text, hole);
          };
      if (at == NO_MATCH) {
        return NO_MATCH;
      }
      free += step.hole >= FREE_NUMBER ? at - hole : 0;
    }
    return free < freeBytes ? at : NO_MATCH;
  }

  private static boolean hasFixedBytes(byte[] text, int at, byte[] fixed) {
    if (fixed.length < 2) {
      return fixed.length == 0 || text[at] == fixed[0];
    }
    return Arrays.equals(text, at, at + fixed.length, fixed, 0, fixed.length);
  }

  private int packed(Step step, byte[] text, int at, int limit, byte[] cells, int cellsStart) {
    int count = step.cells.count;
    if (at + count >= limit || !step.cells.areCells(text, at)) {
      return NO_MATCH;
    }
    if (!inPlace) {
      System.arraycopy(text, at, cells, cellsStart + step.cell, count);
    }
    return at + count;
  }

  private static int cell(CellBytes kinds, byte[] text, int at, byte[] cells, int to) {
    cells[to] = text[at];
    return kinds.values[text[at] & 0xff] < 0 ? NO_MATCH : at + 1;
  }

  private static int numberCell(CellBytes kinds, byte[] text, int at, byte[] cells, int to) {
    if (!isDigit(text[at]) || !isDigit(text[at + 1])) {
      return cell(kinds, text, at, cells, to);
    }
    int value = (text[at] - '0') * 10 + text[at + 1] - '0';
    if (value < 10 || value > kinds.size) {
      return NO_MATCH;
    }
    cells[to] = kinds.symbols[value];
    return at + 2;
  }

  private static int looseCell(CellBytes kinds, byte[] text, int start, byte[] cells, int to) {
    int at = afterSpaces(text, start);
    if (kinds.values[text[at] & 0xff] >= 0) {
      cells[to] = text[at];
      return afterSpaces(text, at + 1);
    }
    cells[to] = CellBytes.EMPTY;
    return kinds.blank == CellBytes.EMPTY ? at : NO_MATCH;
  }

  static int afterSpaces(byte[] text, int start) {
    int at = start;
    while (text[at] == ' ') {
      at++;
    }
    return at;
  }

  private static int afterNumber(byte[] text, int start) {
    int at = text[start] == '0' ? start + 1 : afterDigits(text, start);
    return at != NO_MATCH && text[at] == '.' ? afterDigits(text, at + 1) : at;
  }

  private static int afterDigits(byte[] text, int start) {
    int at = start;
    while (isDigit(text[at])) {
      at++;
    }
    return at > start ? at : NO_MATCH;
  }

  /**
   * The index after a free word. Refuses 5.3e80, which may be a board that a spreadsheet rounded.
   */
  static int afterWord(byte[] text, int start) {
    int at = start;
    while (isDigit(text[at])
        || (char) ((text[at] | ' ') - 'a') < 26
        || text[at] == '_'
        || text[at] == '-'
        || text[at] == '.') {
      at++;
    }
    return at > start && !(isDigit(text[start]) && text[start + 1] == '.') ? at : NO_MATCH;
  }

  private static boolean isDigit(byte b) {
    return b >= '0' && b <= '9';
  }
}
