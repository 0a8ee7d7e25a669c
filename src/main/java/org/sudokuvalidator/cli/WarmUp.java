package org.sudokuvalidator.cli;

import org.sudokuvalidator.Sudoku;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.core.Mode;
import org.sudokuvalidator.core.RuleEngine;

/** Loads the reader's classes on another core while the options are parsed, which takes as long. */
final class WarmUp extends Thread {
  private WarmUp() {
    super("warm-up");
    setDaemon(true);
  }

  static void begin() {
    if (Settings.defaultJobs() > 1) {
      new WarmUp().start();
    }
  }

  @Override
  public void run() {
    RuleEngine.check(
        Sudoku.parse("0,0,0,0,0,0,0,0,0\n".repeat(9).replaceFirst("0", "1")), Mode.PARTIAL);
  }
}
