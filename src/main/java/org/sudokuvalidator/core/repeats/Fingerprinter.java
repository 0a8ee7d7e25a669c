package org.sudokuvalidator.core.repeats;

/**
 * Gives puzzles a fingerprint that no disguise changes. It is a hash of the whole puzzle, so
 * different puzzles share one only by chance, however alike they are. Each thread needs its own
 * fingerprinter, and all of them give the same answers.
 */
public final class Fingerprinter {
  private final StandardForm standardForm = new StandardForm();
  private final byte[] board = new byte[PuzzleKind.MAX_CELLS];

  /**
   * Fingerprints plain values. It allocates only for the first puzzle of each shape.
   *
   * @param values the cells of a puzzle that breaks no rule, in reading order, with 0 for a blank
   * @param kind its kind
   * @return its fingerprint
   */
  public long of(byte[] values, PuzzleKind kind) {
    System.arraycopy(values, 0, board, 0, kind.cells());
    return Hashes.mix(standardForm.hash(board, kind) + kind.code());
  }
}
