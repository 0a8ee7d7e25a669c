package org.sudokuvalidator.input.text.split;

import java.util.regex.Pattern;

/** Follows the quotes of a CSV record through its lines, before its delimiter is known. */
public final class Quotes {
  private static final String DELIMITERS = ",;\t";

  /**
   * Finds a board as a field inside quotes. That means two stray quotes have swallowed a record.
   */
  private static final Pattern BOARD_FIELD =
      Pattern.compile("[,;\\t][0-9.]{40,}+(?![^,;\\t])|^[0-9.]{40,}+[,;\\t]");

  private boolean open;
  private boolean broken;
  private long unquoted;

  /** Takes a record's first line. A quote in a comment opens nothing. */
  public Quotes(String first) {
    broken = first.startsWith("#") || first.startsWith("//");
    follow(first);
  }

  /** Takes a line that starts inside a quoted field. */
  public void add(String line) {
    int quote = line.indexOf('"');
    broken |=
        line.length() > 40
            && BOARD_FIELD.matcher(line).region(0, quote < 0 ? line.length() : quote).find();
    follow(line);
  }

  private void follow(String line) {
    int from = 0;
    for (int at = line.indexOf('"'); at >= 0; at = line.indexOf('"', at + 1)) {
      if (open && line.startsWith("\"", at + 1)) {
        at++;
      } else if (open) {
        open = false;
        broken |= !endsField(line, at + 1);
        from = at;
      } else if (startsField(line, at)) {
        open = true;
        unquoted += at - from;
      }
    }
    unquoted += open ? 0 : line.length() - from;
  }

  /** A quote opens a field only at its start, so the one in {@code 5" tall} opens nothing. */
  private static boolean startsField(String line, int at) {
    int before = line.startsWith(" ", at - 1) ? at - 2 : at - 1;
    return at == 0 || (before >= 0 && DELIMITERS.indexOf(line.charAt(before)) >= 0);
  }

  private static boolean endsField(String line, int from) {
    int at = from;
    while (line.startsWith(" ", at)) {
      at++;
    }
    return at == line.length() || DELIMITERS.indexOf(line.charAt(at)) >= 0;
  }

  /** Whether the record goes on in the next line. */
  public boolean isOpen() {
    return open && !broken;
  }

  public boolean isWellFormed() {
    return !open && !broken;
  }

  public long unquotedLength() {
    return unquoted;
  }
}
