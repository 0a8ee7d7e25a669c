package org.sudokuvalidator.check;

/** How many boards, or files, have each status. */
public final class Counts {
  private long valid;
  private long invalid;
  private long malformed;
  private long unreadable;

  public long of(Status status) {
    return switch (status) {
      case VALID -> valid;
      case INVALID -> invalid;
      case MALFORMED -> malformed;
      case UNREADABLE -> unreadable;
    };
  }

  public long total() {
    return valid + invalid + malformed + unreadable;
  }

  void add(Status status, long count) {
    switch (status) {
      case VALID -> valid += count;
      case INVALID -> invalid += count;
      case MALFORMED -> malformed += count;
      case UNREADABLE -> unreadable += count;
    }
  }

  void add(Counts other) {
    for (Status status : Status.values()) {
      add(status, other.of(status));
    }
  }
}
