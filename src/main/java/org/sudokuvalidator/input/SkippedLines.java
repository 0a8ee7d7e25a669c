package org.sudokuvalidator.input;

import java.util.ArrayList;
import java.util.List;

/** The lines with words that a file was read without: titles, headers and comments. */
public final class SkippedLines {
  private static final int MOST_NAMED = 10;

  private final List<String> named = new ArrayList<>();
  private long count;
  private long titles;

  void add(Line line, String what) {
    if (hasRoom()) {
      named.add(line.number() + " (" + what + ")");
    }
    count++;
  }

  void addTitle(Line line) {
    add(line, "title");
    titles++;
  }

  /** Adds the counts of a later part of the file, but names none of its lines. */
  public void addCounts(SkippedLines later) {
    count += later.count;
    titles += later.titles;
  }

  /** Whether the next line that is skipped would still be named. */
  public boolean hasRoom() {
    return named.size() < MOST_NAMED;
  }

  public long count() {
    return count;
  }

  public long titles() {
    return titles;
  }

  /** Such as "lines 1 (title), 2 (header) and 40 more". */
  public String describe() {
    String more = count > named.size() ? " and " + (count - named.size()) + " more" : "";
    return (count == 1 ? "line " : "lines ") + String.join(", ", named) + more;
  }
}
