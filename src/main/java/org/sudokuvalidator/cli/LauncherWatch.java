package org.sudokuvalidator.cli;

import java.io.File;
import java.util.Optional;
import org.sudokuvalidator.result.Summary;

/** Stops Java when the shell launcher has been killed, which gives it no chance to do so. */
final class LauncherWatch extends Thread {
  /** Looking loads classes, so a short run ends before the first look. */
  private static final long PAUSE_MILLIS = 1000;

  /** The launcher's process id, or 0. A shell on Windows has ids that Java does not know. */
  private static final long LAUNCHER =
      File.separatorChar == '/' ? Long.getLong("sudoku.launcher", 0) : 0;

  private LauncherWatch() {
    super("launcher watch");
    setDaemon(true);
  }

  static void begin() {
    if (LAUNCHER != 0) {
      new LauncherWatch().start();
    }
  }

  @Override
  public void run() {
    try {
      while (true) {
        Thread.sleep(PAUSE_MILLIS);
        exitIfOrphaned();
      }
    } catch (InterruptedException | OutOfMemoryError runIsEnding) {
      interrupt();
    }
  }

  static void exitIfOrphaned() {
    Optional<ProcessHandle> parent = ProcessHandle.current().parent();
    if (LAUNCHER != 0 && parent.isPresent() && !leadsToLauncher(parent.get())) {
      Terminal.exit(Summary.CRASH);
    }
  }

  /** Java may be started by a wrapper. Not isAlive, which is true of a zombie. */
  private static boolean leadsToLauncher(ProcessHandle process) {
    return process.pid() == LAUNCHER
        || process.parent().filter(LauncherWatch::leadsToLauncher).isPresent();
  }
}
