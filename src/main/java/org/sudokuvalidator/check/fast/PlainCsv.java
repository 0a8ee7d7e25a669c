package org.sudokuvalidator.check.fast;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.BoardSource;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.bytes.ByteLines;
import org.sudokuvalidator.input.bytes.Content;
import org.sudokuvalidator.input.text.split.RowSyntax;

/**
 * Reads a file of just nine rows of nine plain cells with a built-in template. This most common
 * input thus avoids the careful reader, which takes longer to load than Java takes to start.
 */
final class PlainCsv implements BoardSource {
  private static final int LARGEST = 512;
  private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";
  private static final Map<String, Template> TEMPLATES = new ConcurrentHashMap<>();

  private final RowSyntax syntax;
  private @Nullable BoardBatch batch;

  private PlainCsv(RowSyntax syntax, BoardBatch batch) {
    this.syntax = syntax;
    this.batch = batch;
  }

  /** The source of such a file, or null for any other. */
  static @Nullable PlainCsv of(Content content, ReadOptions options) {
    byte[] file = content.head();
    if (file.length > LARGEST || !options.isPlain()) {
      return null;
    }
    int start = content.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0;
    int end = file.length;
    while (end > start && ByteLines.isLineEnd(file[end - 1])) {
      end--;
    }
    byte[] text = Arrays.copyOfRange(file, start, end + 1);
    text[end - start] = '\n';
    String all = new String(text, ISO_8859_1);
    RowSyntax syntax = all.indexOf(';') < 0 ? RowSyntax.COMMAS : RowSyntax.SEMICOLONS;
    char blank = all.indexOf('0') >= 0 ? '0' : all.indexOf('.') >= 0 ? '.' : CellBytes.EMPTY;
    BoardBatch batch =
        new BatchCutter().cut(template(syntax.delimiter, blank, options), text, 0, text.length, 0);
    return batch != null && batch.size() == 1 && batch.end() == text.length
        ? new PlainCsv(syntax, batch)
        : null;
  }

  private static Template template(char delimiter, char blank, ReadOptions options) {
    Template template = TEMPLATES.get("" + delimiter + blank);
    if (template == null) {
      template = TemplateLearner.ofRows(delimiter, blank, options);
      TEMPLATES.put("" + delimiter + blank, template);
    }
    return template;
  }

  @Override
  public @Nullable Entry next() {
    BoardBatch only = batch;
    batch = null;
    return only;
  }

  @Override
  public String describe() {
    return syntax.description;
  }
}
