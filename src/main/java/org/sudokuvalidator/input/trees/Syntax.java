package org.sudokuvalidator.input.trees;

import java.util.List;
import java.util.regex.Pattern;
import org.sudokuvalidator.input.words.Tokens;

/** What a text is written in, as its first characters show. */
public enum Syntax {
  TEXT,
  JSON,
  JSON_LINES,
  XML;

  /** Loaded only when they are needed, which for most texts is never. */
  private static final class Patterns {
    private static final String SPACE = "(?:\\s++|//[^\\n]*+|/\\*(?s:.*?)\\*/)*+";

    /** A C array opens with a brace too, so it takes a key and its colon to tell. */
    static final Pattern OBJECT =
        Pattern.compile(
            SPACE + "(?:\\[" + SPACE + ")*+\\{" + SPACE + "\"(?:[^\"\\\\]++|\\\\.)*+\"\\s*+:");

    static final Pattern LIST = Pattern.compile(SPACE + "\\[");
    static final Pattern XML =
        Pattern.compile("\\s*+<(?:\\?xml|!DOCTYPE|!--|\\p{L}(?=(?s:.*?)(?:</|/>)))");
  }

  /** The syntax of a text that starts so. */
  public static Syntax of(String head) {
    int start = Tokens.skip(head, 0, " \t\r\n");
    if (start == head.length() || "{[</".indexOf(head.charAt(start)) < 0) {
      return TEXT;
    }
    if (Patterns.XML.matcher(head).lookingAt()) {
      return XML;
    }
    if (isJsonLines(head)) {
      return JSON_LINES;
    }
    // An array as a program prints it, or a board on each line, is left to the lexer.
    return Patterns.OBJECT.matcher(head).lookingAt()
            || (Patterns.LIST.matcher(head).lookingAt() && JsonTree.startsOneValue(head))
        ? JSON
        : TEXT;
  }

  /** Whether the first line is an object, or starts one that the second does not go on with. */
  private static boolean isJsonLines(String head) {
    List<String> lines =
        head.lines().filter(line -> !line.isBlank() && !line.startsWith("//")).limit(2).toList();
    return lines.size() == 2
        && startsRecord(lines.get(0))
        && (lines.get(1).startsWith("{") || JsonTree.isOneValue(lines.get(0)));
  }

  /**
   * Whether a line starts an object, and does not end as a line in the middle of a document would.
   */
  public static boolean startsRecord(String line) {
    String text = line.strip();
    return Patterns.OBJECT.matcher(text).lookingAt()
        && !text.startsWith("[")
        && "[{,:".indexOf(text.charAt(text.length() - 1)) < 0;
  }
}
