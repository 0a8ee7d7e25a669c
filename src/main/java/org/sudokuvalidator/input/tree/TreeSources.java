package org.sudokuvalidator.input.tree;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.input.SequenceReader;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.BoardSource;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.bytes.Content;
import org.sudokuvalidator.input.find.Sizes;
import org.sudokuvalidator.input.text.LineSource;
import org.sudokuvalidator.input.text.TextLines;
import org.sudokuvalidator.input.text.split.Marks;

/** The entry point of this package: detects JSON, JSON Lines and XML by content, and opens them. */
public final class TreeSources {
  private static final String SPACE = "(?:\\s++|//[^\\n]*+|/\\*(?s:.*?)\\*/)*+";

  /** A C array opens with a brace too, so it takes a key and its colon to tell. */
  private static final Pattern OBJECT =
      Pattern.compile(
          SPACE + "(?:\\[" + SPACE + ")*+\\{" + SPACE + "\"(?:[^\"\\\\]++|\\\\.)*+\"\\s*+:");

  private static final Pattern QUOTED_CELL =
      Pattern.compile("[\\[,]\\s*+\"([^\"]{1,4})\"(?=\\s*+[,\\]])");
  private static final Pattern LIST = Pattern.compile(SPACE + "\\[");
  private static final Pattern XML =
      Pattern.compile("\\s*+<(?:\\?xml|!DOCTYPE|!--|\\p{L}(?=(?s:.*?)(?:</|/>)))");

  private static final Pattern FENCED = Pattern.compile("(\\s*+)```[a-z]*+([^`]*+)```\\s*+");

  /** Sizes are tried on this much of a file that is refused. */
  private static final int TRIAL_CHARACTERS = 16 * 1024;

  private TreeSources() {}

  /**
   * A source for JSON, JSON Lines or XML. For any other text, returns null and consumes nothing.
   */
  public static @Nullable BoardSource open(Content file, ReadOptions asked)
      throws FileFault, IOException {
    Content text = withoutFence(file);
    String head = headBelow(asked.skipLines(), text);
    boolean xml = XML.matcher(head).lookingAt();
    boolean lines = !xml && head.contains("{") && isJsonLines(head);
    if (!xml
        && !lines
        && !OBJECT.matcher(head).lookingAt()
        && !(LIST.matcher(head).lookingAt() && JsonLists.isDocument(head, text.isWhole()))) {
      return null;
    }
    Marks marks = new Marks(asked.alphabet());
    QUOTED_CELL
        .matcher(head)
        .region(0, Math.min(head.length(), Content.HEAD_BYTES))
        .results()
        .forEach(cell -> marks.add(cell.group(1)));
    ReadOptions options = asked.withCommonMarks(marks.common());
    if (options.range() != null) {
      throw new FileFault(
          Fault.Kind.NO_BOARD,
          "this file is no sheet, so it has no " + options.range() + "; check it without --range");
    }
    String sample = head.substring(0, Math.min(head.length(), TRIAL_CHARACTERS));
    Supplier<String> hint =
        () ->
            Sizes.hint(
                options,
                tried -> boardsIn(sample, xml, tried.choosing(ReadOptions.Chosen.NONE)),
                Stream.of(sample.split("[\\[\\]]")));
    if (lines) {
      TextLines records = new TextLines(text, options.skipLines(), TextLines.Records.JSON);
      List<Span> first = records.head();
      return first.isEmpty() ? null : new LineSource(records, new JsonLines(options, first), hint);
    }
    return new TreeSource(
        parser(skipping(options.skipLines(), text), xml), xml ? "XML" : "JSON", options, hint);
  }

  /**
   * Removes a Markdown code fence around the text. Its lines stay, so line numbers do not change.
   */
  private static Content withoutFence(Content text) throws IOException {
    Matcher fenced = FENCED.matcher(text.isWhole() ? new String(text.head(), ISO_8859_1) : "");
    return fenced.matches()
        ? new Content(
            new ByteArrayInputStream((fenced.group(1) + fenced.group(2)).getBytes(ISO_8859_1)))
        : text;
  }

  private static String headBelow(long lines, Content text) {
    String head = new String(text.head(), UTF_8);
    int start = 0;
    for (long line = 0; line < lines && start < head.length(); line++) {
      int end = head.indexOf('\n', start);
      start = end < 0 ? head.length() : end + 1;
    }
    return head.substring(start);
  }

  /**
   * Whether at least half the lines start an object, and the first does not open a list or an
   * object around them.
   */
  private static boolean isJsonLines(String head) {
    List<String> lines =
        head.lines().filter(line -> !line.isBlank() && !line.startsWith("//")).toList();
    long objects =
        lines.stream()
            .filter(line -> line.startsWith("{") && OBJECT.matcher(line).lookingAt())
            .count();
    return lines.size() > 1
        && objects * 2 >= lines.size()
        && lines.stream().skip(1).anyMatch(line -> line.startsWith("{"))
        && !lines.get(0).strip().matches("(?s)\\[.*|.*[\\[{,]");
  }

  /** The lines that are skipped come as empty ones, so that the rest keep their numbers. */
  private static Reader skipping(long lines, Content text) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(text.stream(), UTF_8));
    int skipped = 0;
    while (skipped < lines && in.readLine() != null) {
      skipped++;
    }
    return skipped == 0 ? in : new SequenceReader(new StringReader("\n".repeat(skipped)), in);
  }

  private static TreeParser parser(Reader document, boolean xml) throws IOException {
    return xml ? new XmlTree(document) : new JsonTree(document);
  }

  private static List<Board> boardsIn(String sample, boolean xml, ReadOptions options) {
    List<Board> boards = new ArrayList<>();
    try {
      BoardSource source =
          new TreeSource(parser(new StringReader(sample), xml), "", options, () -> "");
      for (Board board = source.nextBoard(); board != null; board = source.nextBoard()) {
        boards.add(board);
      }
    } catch (FileFault | IOException sampleEnds) {
      return boards;
    }
    return boards;
  }
}
