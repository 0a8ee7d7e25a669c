package org.sudokuvalidator.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.stream.Collectors;
import org.sudokuvalidator.files.Zip;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.bytes.Blocks;
import org.sudokuvalidator.input.bytes.Content;
import org.sudokuvalidator.input.bytes.Encodings;
import org.sudokuvalidator.input.bytes.ForeignFiles;
import org.sudokuvalidator.input.bytes.Gzip;
import org.sudokuvalidator.input.lines.Line;
import org.sudokuvalidator.input.lines.Lines;
import org.sudokuvalidator.input.lines.TextLines;
import org.sudokuvalidator.input.records.FieldReader;
import org.sudokuvalidator.input.records.Value;
import org.sudokuvalidator.input.sequence.Title;
import org.sudokuvalidator.input.text.TextReaders;
import org.sudokuvalidator.input.trees.DocumentReader;
import org.sudokuvalidator.input.trees.JsonLinesReader;
import org.sudokuvalidator.input.trees.Syntax;
import org.sudokuvalidator.input.workbook.WorkbookReader;

/** Picks the reader for a file from its bytes, never from its name. */
public final class BoardSources {
  /** A first line of JSON that is longer than this is read as a document. */
  private static final int LONGEST_FIRST_LINE = 1 << 20;

  private BoardSources() {}

  /** Reads the head of a stream, which the caller closes. */
  public static Pipeline open(InputStream in, ReadOptions options) throws FileFault, IOException {
    Content bytes = unzipped(in);
    if (bytes.startsWith(Zip.START)) {
      return new Pipeline(
          options, "", null, out -> WorkbookReader.open(bytes.stream(), options, out));
    }
    if (bytes.head().length == 0) {
      throw new FileFault(
          Fault.Kind.NO_BOARD, "the file is empty; check what should have written it");
    }
    Content decoded = withoutFence(text(bytes, options));
    Content text = decoded.startsWith("{") ? decoded.withFirstLine(LONGEST_FIRST_LINE) : decoded;
    String head = headBelow(options.skipLines(), new String(text.head(), UTF_8));
    ReadOptions own = options.with(options.shape().inFile(head));
    Syntax syntax = Syntax.of(head);
    if (syntax != Syntax.TEXT && options.range() != null) {
      throw new FileFault(
          Fault.Kind.NO_BOARD,
          "this file is no sheet, so it has no " + options.range() + "; check it without --range");
    }
    if (syntax == Syntax.JSON || syntax == Syntax.XML) {
      return new Pipeline(
          own, head, null, out -> new DocumentReader(text.stream(), syntax, own, out));
    }
    TextLines lines = new TextLines(new Blocks(text), options.skipLines());
    return new Pipeline(
        own,
        head,
        lines,
        out ->
            syntax == Syntax.TEXT
                ? TextReaders.open(lines, Title.NONE, own, out)
                : new JsonLinesReader(lines, false, own, out));
  }

  /**
   * The same, but JSON Lines are read no further than the record that is due, and each by itself.
   */
  public static Pipeline openLive(InputStream in, ReadOptions options)
      throws FileFault, IOException {
    Content first = Content.ofFirstLine(in, LONGEST_FIRST_LINE);
    String head = new String(first.head(), UTF_8);
    if (!Syntax.startsRecord(head)
        || !head.contains("\n")
        || !options.encoding().equals(UTF_8)
        || options.range() != null) {
      return open(first.stream(), options);
    }
    TextLines lines = new TextLines(new Blocks(first), options.skipLines());
    return new Pipeline(options, "", null, out -> new JsonLinesReader(lines, true, options, out));
  }

  /**
   * Whether a file is read line by line, and its line ends are the bytes that they are in ASCII.
   */
  public static boolean isLinesOfBytes(InputStream in, ReadOptions options) throws IOException {
    Content bytes = unzipped(in);
    String head = new String(bytes.head(), UTF_8).replace("\ufeff", "");
    Syntax syntax = Syntax.of(headBelow(options.skipLines(), head));
    return head.indexOf('\0') < 0 && syntax != Syntax.JSON && syntax != Syntax.XML;
  }

  /** The lines of a file that is no file of boards, such as one of cages. */
  public static Lines linesOf(InputStream in, ReadOptions options) throws FileFault, IOException {
    return new TextLines(new Blocks(text(unzipped(in), options)), 0);
  }

  /** Whether a text has a grid anywhere in it, as broken JSON may have. */
  public static boolean mentionsGrid(InputStream in, ReadOptions options)
      throws FileFault, IOException {
    Lines lines = linesOf(in, options);
    FieldReader reader = new FieldReader(options);
    StringBuilder part = new StringBuilder();
    for (Line line = lines.next(); line != null; line = lines.next()) {
      part.append(line.text().text()).append('\n');
      // A grid that lies across two parts has most of its rows in one, and is found there.
      if (part.length() >= Content.HEAD_BYTES || lines.peek(0) == null) {
        if (reader.survey(Value.of(Line.of(1, part.toString()).text())).hasBoard()) {
          return true;
        }
        part.setLength(0);
      }
    }
    return false;
  }

  /** The bytes of a file, with any gzip undone. */
  public static Content unzipped(InputStream in) throws IOException {
    Content bytes = Content.of(in);
    return bytes.startsWith("\037\213") ? Gzip.unzip(bytes) : bytes;
  }

  /** Converts content to UTF-8, and refuses a binary file such as a PDF. */
  private static Content text(Content content, ReadOptions options) throws FileFault, IOException {
    // Most files are UTF-8 already, and loading the library takes longer than checking a board.
    boolean isUtf8 =
        options.encoding().equals(UTF_8)
            && (content.head().length == 0 || content.head()[0] >= 0)
            && !content.startsWith("<?xml");
    Content text = isUtf8 ? content : Encodings.toUtf8(content, options.encoding());
    Optional<String> foreign = ForeignFiles.describe(text);
    if (foreign.isPresent()) {
      Fault fault = new Fault(Fault.Kind.UNSUPPORTED_FILE, null, "this is " + foreign.get());
      throw new FileFault(
          foreign.get().equals(ForeignFiles.BINARY_OR_UTF_16)
              ? fault.advising(", or pass --encoding UTF-16LE")
              : fault);
    }
    return text;
  }

  /** Removes a Markdown code fence around a small text. Its lines stay, and keep their numbers. */
  private static Content withoutFence(Content text) throws IOException {
    String all = text.isWhole() ? text.latin1() : "";
    if (!all.stripLeading().startsWith("```")) {
      return text;
    }
    return Content.of(
        new ByteArrayInputStream(
            all.replaceFirst("\\A(\\s*+)```[a-z]*+([^`]*+)```\\s*+\\z", "$1$2")
                .getBytes(ISO_8859_1)));
  }

  private static String headBelow(long lines, String head) {
    return lines == 0 ? head : head.lines().skip(lines).collect(Collectors.joining("\n"));
  }
}
