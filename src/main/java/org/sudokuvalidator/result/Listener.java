package org.sudokuvalidator.result;

import java.io.IOException;
import org.sudokuvalidator.input.board.PassedOver;

/** Receives the results of a run, in order and on one thread. A failure to write ends the run. */
public interface Listener {
  /** Whether it must hear of every board and every fault of a file, however many are listed. */
  default boolean wantsEverything() {
    return false;
  }

  /** Whether a program may wait for each result before it sends the next record. */
  default boolean answersAtOnce() {
    return false;
  }

  /**
   * A file that a walk does not check. No other call mentions it.
   *
   * @param curable whether an option would have it checked, as {@code --size} would a 4x4 board
   */
  default void filePassedOver(String path, String reason, boolean curable) throws IOException {}

  /** Comes before a file's problems. */
  default void fileStarted(String path) throws IOException {}

  /** One listed problem of the file that was last started. */
  default void problem(String path, Problem problem) throws IOException {}

  /**
   * Follows the listed problems of a board. It comes if there were any, or if some listener of the
   * run wants everything.
   *
   * @param number counted from 1 in its file
   * @param listed how many of its problems were listed
   */
  default void board(String path, long number, BoardResult board, int listed) throws IOException {}

  /** A fault of the file, listed or not. It comes only if some listener wants everything. */
  default void fileFault(String path, Problem problem) throws IOException {}

  /** A title, a column or a sheet that is not checked. There is no limit to these calls. */
  default void passedOver(String path, PassedOver part) throws IOException {}

  /** Comes after a file's problems. */
  default void fileFinished(FileResult result) throws IOException {}

  /** Comes last. */
  default void finished(Summary summary) throws IOException {}
}
