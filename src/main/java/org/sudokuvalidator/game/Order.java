package org.sudokuvalidator.game;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sudokuvalidator.core.Cell;

/** One line that the player typed, understood. */
sealed interface Order {
  /** Place a digit, or 0 to empty the cell. */
  record Set(Cell cell, int value) implements Order {}

  /** Save to a file; to that of the last save if the path is empty. */
  record Save(String path) implements Order {}

  /** A line that cannot be obeyed, and the one-line answer to it. */
  record Mistake(String answer) implements Order {}

  /** The commands of one word. */
  enum Word implements Order {
    UNDO,
    REDO,
    SHOW,
    CHECK,
    HELP,
    QUIT
  }

  /** A column, a row, and whatever follows them. */
  Pattern MOVE = Pattern.compile("(\\p{L})(\\d++)\\s*+=?\\s*+(.*+)");

  /** Takes a line that is not blank. */
  static Order parse(String line) {
    String[] parts = line.strip().split("\\s+", 2);
    String rest = parts.length > 1 ? parts[1] : "";
    String verb = parts[0].toLowerCase(Locale.ROOT);
    for (Word word : Word.values()) {
      if (word.name().equalsIgnoreCase(verb.equals("q") ? "quit" : verb)) {
        return rest.isEmpty() ? word : new Mistake("Type " + verb + " on its own.");
      }
    }
    if (verb.equals("save")) {
      return new Save(unquoted(rest));
    }
    boolean clear = verb.equals("clear");
    Matcher move = MOVE.matcher(clear ? rest : line.strip());
    if (!move.matches()) {
      return new Mistake(
          clear
              ? "Say which cell to empty, such as: clear B3"
              : "That is not a command. Place a digit as in B3 7, or type help.");
    }
    return move(move.group(1).toUpperCase(Locale.ROOT), move.group(2), move.group(3), clear);
  }

  private static Order move(String column, String row, String digit, boolean clear) {
    if (!column.matches("[A-I]") || !row.matches("[1-9]")) {
      return new Mistake(
          "There is no such cell. Type a column from A to I and a row from 1 to 9, as in B3 7.");
    }
    Cell cell = new Cell(row.charAt(0) - '1', column.charAt(0) - 'A');
    if (clear) {
      return digit.isEmpty()
          ? new Set(cell, 0)
          : new Mistake("Empty one cell at a time: clear " + cell);
    }
    return digit.matches("[1-9]")
        ? new Set(cell, Integer.parseInt(digit))
        : new Mistake(
            cell
                + " needs one digit from 1 to 9, as in "
                + cell
                + " 7. To empty it: clear "
                + cell);
  }

  private static String unquoted(String path) {
    return path.matches("\".+\"|'.+'") ? path.substring(1, path.length() - 1) : path;
  }
}
