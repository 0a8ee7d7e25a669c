package org.sudokuvalidator.check;

import java.io.IOException;
import java.util.List;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.Grid;

/** Receives the results of a run, in order and on one thread. A failure to write ends the run. */
public interface Listener {
  /** Comes before a file's problems. */
  default void fileStarted(String path) throws IOException {}

  /** One problem of the file that was last started. */
  default void problem(String path, Problem problem) throws IOException {}

  /** Follows the problems of a file's first invalid grid. */
  default void invalidGrid(Grid grid, List<Cell> atFault) throws IOException {}

  /** Comes after a file's problems. */
  default void fileFinished(FileResult result) throws IOException {}

  /** Comes last. */
  default void finished(Summary summary) throws IOException {}
}
