package org.sudokuvalidator.result;

/** The marks of a file or a run, added up. */
public final class Score {
  private long attempts;
  private long solved;
  private long blanks;
  private long correct;
  private long filesWithNone;
  private boolean lacksKey;
  private boolean anyKey;
  private String withheldFor = "";

  public long attempts() {
    return attempts;
  }

  public long solved() {
    return solved;
  }

  public long blanks() {
    return blanks;
  }

  /** The blanks that were filled rightly, with none for a malformed attempt. */
  public long correct() {
    return correct;
  }

  /** Whether every wrong attempt had a key, without which {@link #correct} means nothing. */
  public boolean knowsCorrect() {
    return !lacksKey;
  }

  /** Says that part of a file was not read, so that the figures would only look whole. */
  public void withhold(String rule) {
    withheldFor = withheldFor.isEmpty() ? rule : withheldFor;
  }

  /** The id of the first fault that leaves no true score; empty if there is a score. */
  public String withheldFor() {
    return withheldFor;
  }

  public boolean hasAnyKey() {
    return anyKey;
  }

  void add(BoardResult board, Mark mark) {
    attempts++;
    solved += board.status() == Status.VALID && board.shown() == Shown.SOLVED ? 1 : 0;
    blanks += Math.max(0, mark.blanks());
    correct += Math.max(0, mark.correct());
    lacksKey |= board.status() != Status.MALFORMED && mark.correct() == Mark.UNKNOWN;
    anyKey |= mark.hasKey();
  }

  /** The checked files with no attempt in them, such as a pupil's empty one. */
  public long filesWithNone() {
    return filesWithNone;
  }

  void add(Score other) {
    filesWithNone += other.attempts == 0 ? 1 : 0;
    attempts += other.attempts;
    solved += other.solved;
    blanks += other.blanks;
    correct += other.correct;
    lacksKey |= other.lacksKey;
    anyKey |= other.anyKey;
    withhold(other.withheldFor);
  }
}
