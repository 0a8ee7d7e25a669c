package org.sudokuvalidator.core.repeats;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the first of each puzzle, and knows it again in any disguise. A fingerprint only finds
 * candidates: the puzzles themselves are then compared. Kinds may be mixed, and puzzles of
 * different kinds never match. A 9x9 puzzle takes 67 to 78 bytes, and a repeat takes none. For one
 * thread.
 */
public final class PuzzleIndex {
  /** The most different puzzles of up to 9x9, which fit in a heap of 1 GiB. */
  public static final int MAX_PUZZLES = 12_000_000;

  private static final int TABLE_BITS = 10;

  /**
   * Many small hash tables, so that growing one copies little. The top bits of a fingerprint choose
   * the table. A slot has the fingerprint's low half above an address plus 1, or 0 if it is free.
   */
  private final long[][] tables = new long[1 << TABLE_BITS][8];

  private final int[] slotsUsed = new int[tables.length];
  private final PuzzleStore store = new PuzzleStore();

  private final StandardForm standardForm = new StandardForm();
  private final byte[] offered = new byte[PuzzleKind.MAX_CELLS];
  private final byte[] stored = new byte[PuzzleKind.MAX_CELLS];
  private final int limit;
  private int wordsLeft;

  /** Makes an index for up to {@link #MAX_PUZZLES}. */
  public PuzzleIndex() {
    this(MAX_PUZZLES);
  }

  /**
   * Makes an index with a lower limit.
   *
   * @param limit the most different puzzles. One over 9x9 counts as several, by its bytes
   * @throws IllegalArgumentException if the limit is negative or over {@link #MAX_PUZZLES}
   */
  public PuzzleIndex(int limit) {
    if (limit < 0 || limit > MAX_PUZZLES) {
      throw new IllegalArgumentException(
          "the limit must be from 0 to " + MAX_PUZZLES + ", not " + limit);
    }
    this.limit = limit;
    wordsLeft = limit * PuzzleStore.WORDS_OF_9X9;
  }

  /**
   * Adds plain values, unless they repeat an earlier puzzle.
   *
   * @param values the cells of a puzzle that breaks no rule, in reading order, with 0 for a blank
   * @param kind its kind
   * @param fingerprint what a {@link Fingerprinter} gave for it
   * @param origin any number, to be given back for its repeats
   * @return the puzzle that it repeats, or null if it is new
   * @throws IndexFullException if it is new and there is no room
   */
  public @Nullable Repeat add(byte[] values, PuzzleKind kind, long fingerprint, long origin) {
    Repeat repeat = find(values, kind, fingerprint);
    if (repeat == null) {
      // A smaller puzzle still needs a slot, so it counts as a whole one.
      int words = Math.max(PuzzleStore.words(kind), PuzzleStore.WORDS_OF_9X9);
      if (words > wordsLeft) {
        throw new IndexFullException(limit);
      }
      wordsLeft -= words;
      int address = store.add(values, kind, origin);
      put(tableWithRoom(tableOf(fingerprint)), fingerprint << Integer.SIZE | (address + 1));
    }
    return repeat;
  }

  /**
   * Looks plain values up without adding them.
   *
   * @param values the cells of a puzzle that breaks no rule, in reading order, with 0 for a blank
   * @param kind its kind
   * @param fingerprint what a {@link Fingerprinter} gave for it
   * @return the puzzle that it repeats, or null if there is none
   */
  public @Nullable Repeat find(byte[] values, PuzzleKind kind, long fingerprint) {
    long[] table = tables[tableOf(fingerprint)];
    int mask = table.length - 1;
    int lowHalf = (int) fingerprint;
    for (int at = lowHalf & mask; table[at] != 0; at = (at + 1) & mask) {
      if (lowHalfIn(table[at]) == lowHalf) {
        Repeat repeat = compare(values, kind, (int) table[at] - 1);
        if (repeat != null) {
          return repeat;
        }
      }
    }
    return null;
  }

  private @Nullable Repeat compare(byte[] values, PuzzleKind kind, int address) {
    if (!store.isOfKind(address, kind)) {
      return null;
    }
    int cells = kind.cells();
    store.read(address, kind, stored);
    System.arraycopy(values, 0, offered, 0, cells);
    boolean exactCopy = Arrays.equals(offered, 0, cells, stored, 0, cells);
    if (!exactCopy) {
      standardForm.apply(offered, kind);
      standardForm.apply(stored, kind);
    }
    boolean same = exactCopy || Arrays.equals(offered, 0, cells, stored, 0, cells);
    return same ? new Repeat(store.origin(address), exactCopy) : null;
  }

  /** Counts one more slot as used, and doubles the table before it is over three quarters full. */
  private long[] tableWithRoom(int number) {
    long[] table = tables[number];
    if (++slotsUsed[number] > table.length / 4 * 3) {
      tables[number] = new long[2 * table.length];
      for (long slot : table) {
        if (slot != 0) {
          put(tables[number], slot);
        }
      }
    }
    return tables[number];
  }

  private static void put(long[] table, long slot) {
    int mask = table.length - 1;
    int at = lowHalfIn(slot) & mask;
    while (table[at] != 0) {
      at = (at + 1) & mask;
    }
    table[at] = slot;
  }

  private static int tableOf(long fingerprint) {
    return (int) (fingerprint >>> (Long.SIZE - TABLE_BITS));
  }

  private static int lowHalfIn(long slot) {
    return (int) (slot >>> Integer.SIZE);
  }
}
