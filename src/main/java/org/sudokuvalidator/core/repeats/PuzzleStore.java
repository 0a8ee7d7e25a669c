package org.sudokuvalidator.core.repeats;

import java.util.ArrayList;
import java.util.List;

/**
 * Puzzles with their origins, packed in chunks of longs that are never copied. A record is the
 * origin and then a run of bits: the kind's code and each cell. A 9x9 puzzle takes seven words.
 */
final class PuzzleStore {
  static final int WORDS_OF_9X9 = 7;

  private static final int KIND_BITS = 48;
  private static final int OFFSET_BITS = 13;
  private static final int OFFSET_MASK = (1 << OFFSET_BITS) - 1;

  /** With its header a chunk just fits in 64 KiB, so that chunks fill the heap with no gaps. */
  private static final int CHUNK_WORDS = (1 << OFFSET_BITS) - 8;

  private final List<long[]> chunks = new ArrayList<>();
  private int usedInLastChunk = CHUNK_WORDS;

  static int words(PuzzleKind kind) {
    return 2 + (KIND_BITS + kind.cells() * bitsPerCell(kind) - 1) / Long.SIZE;
  }

  private static int bitsPerCell(PuzzleKind kind) {
    return kind.size() < 16 ? 4 : 8;
  }

  /** Returns the address of the new record, which is not negative. */
  int add(byte[] values, PuzzleKind kind, long origin) {
    int words = words(kind);
    if (usedInLastChunk + words > CHUNK_WORDS) {
      chunks.add(new long[CHUNK_WORDS]);
      usedInLastChunk = 0;
    }
    int address = (chunks.size() - 1) << OFFSET_BITS | usedInLastChunk;
    long[] chunk = chunkOf(address);
    int at = usedInLastChunk;
    usedInLastChunk += words;
    chunk[at++] = origin;
    int bits = bitsPerCell(kind);
    int cells = kind.cells();
    long word = kind.code();
    int shift = KIND_BITS;
    for (int cell = 0; cell < cells; cell++) {
      if (shift == Long.SIZE) {
        chunk[at++] = word;
        word = 0;
        shift = 0;
      }
      word |= (long) values[cell] << shift;
      shift += bits;
    }
    chunk[at] = word;
    return address;
  }

  long origin(int address) {
    return chunkOf(address)[address & OFFSET_MASK];
  }

  boolean isOfKind(int address, PuzzleKind kind) {
    return (chunkOf(address)[(address & OFFSET_MASK) + 1] & ((1L << KIND_BITS) - 1)) == kind.code();
  }

  void read(int address, PuzzleKind kind, byte[] board) {
    long[] chunk = chunkOf(address);
    int start = (address & OFFSET_MASK) + 1;
    int bits = bitsPerCell(kind);
    for (int cell = 0; cell < kind.cells(); cell++) {
      int bit = KIND_BITS + cell * bits;
      board[cell] = (byte) (chunk[start + (bit >>> 6)] >>> (bit & 63) & ((1 << bits) - 1));
    }
  }

  private long[] chunkOf(int address) {
    return chunks.get(address >>> OFFSET_BITS);
  }
}
