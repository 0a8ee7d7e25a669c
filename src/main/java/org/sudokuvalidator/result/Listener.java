package org.sudokuvalidator.result;

import java.io.IOException;

/** Receives the results of a run, in order and on one thread. A failure to write ends the run. */
public interface Listener {
  /** Comes before a file's problems. */
  default void fileStarted(String path) throws IOException {}

  /** One listed problem of the file that was last started. */
  default void problem(String path, Problem problem) throws IOException {}

  /** Follows the problems of a board, if any of them was listed. Its number counts from 1. */
  default void board(String path, long number, BoardResult board) throws IOException {}

  /** Comes after a file's problems. */
  default void fileFinished(FileResult result) throws IOException {}

  /** Comes last. */
  default void finished(Summary summary) throws IOException {}
}
