package org.sudokuvalidator.input.grids;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sudokuvalidator.input.places.Span;

/**
 * Takes the markup out of a field or a reply, so that the lexer sees its grids as it would in a
 * file. Every character keeps its offset.
 */
final class Markup {
  /**
   * A written line end, or a tag: {@code \n}, {@code <br>}, {@code <|end|>}, or LaTeX's {@code \\}.
   */
  private static final Pattern BREAK =
      Pattern.compile("\\\\[nr\\\\]|\\\\hline|</?[a-zA-Z|][^<>\\n]{0,30}+>");

  private static final Pattern BOLD =
      Pattern.compile("(?<![\\w*])\\*\\*([^*\\n]++)\\*\\*(?![\\w*])");

  /** The cells of one list, over several lines. */
  private static final Pattern LIST = Pattern.compile("\\[[\\s\\d,;._*\"'nulNoe]++]");

  /** The full stop in {@code The answer is 534...179.}, which is no blank. */
  private static final Pattern LAST_WORD = Pattern.compile("\\p{L}:? ([\\w.*-]{16,}\\.)(?!\\S)");

  /**
   * A heading, a quotation or a comment, all of which a reply may put its answer in: {@code ####
   * 534...}.
   */
  private static final Pattern LINE_START = Pattern.compile("(?m)^ *+[#>][#> ]*+(?<= )");

  private static final Pattern TABLE_ROW =
      Pattern.compile("<tr\\b(?:[^<]++|<(?!/?tr\\b)){0,400}+</tr>");
  private static final char[] TICKS = {'✓', '✔', '✅', '✗', '✘', '❌', '\ufe0f'};

  private Markup() {}

  /** Writes a row of an HTML table as Markdown would. */
  private static String asBars(String row) {
    return Pattern.compile("<[^>]*+>|\n")
        .matcher(row)
        .replaceAll(
            tag -> {
              String blank = " ".repeat(tag.group().length());
              return tag.group().equals("</tr>")
                  ? "|   \n"
                  : tag.group().matches("(?s)<t[dh]\\b.*") ? "|" + blank.substring(1) : blank;
            });
  }

  static Span without(Span written, int cells) {
    String text = written.text();
    if (text.contains("<tr")) {
      text =
          TABLE_ROW.matcher(text).replaceAll(row -> Matcher.quoteReplacement(asBars(row.group())));
    }
    if (text.indexOf('#') >= 0 || text.indexOf('>') >= 0) {
      text = LINE_START.matcher(text).replaceAll(found -> " ".repeat(found.group().length()));
    }
    for (char tick : TICKS) {
      text = text.replace(tick, ' ');
    }
    if (text.indexOf('\\') >= 0 || text.indexOf('<') >= 0) {
      text =
          BREAK
              .matcher(text)
              .replaceAll(found -> " ".repeat(found.end() - found.start() - 1) + "\n");
    }
    if (text.contains("**")) {
      text = BOLD.matcher(text).replaceAll("  $1  ");
    }
    if (text.indexOf('[') >= 0) {
      text = LIST.matcher(text).replaceAll(found -> found.group().replace('\n', ' '));
    }
    if (hasLongWord(text, cells)) {
      text =
          LAST_WORD
              .matcher(text)
              .replaceAll(
                  found ->
                      found.group(1).length() == cells + 1
                          ? found.group().substring(0, found.group().length() - 1) + " "
                          : "$0");
    }
    // LaTeX puts & between cells.
    return written.withText(text.replace(" & ", "   ").replace('\r', ' ').replace("`", " "));
  }

  private static boolean hasLongWord(String text, int cells) {
    int length = 0;
    for (int at = 0; at < text.length() && length <= cells; at++) {
      length = text.charAt(at) <= ' ' ? 0 : length + 1;
    }
    return length > cells;
  }
}
