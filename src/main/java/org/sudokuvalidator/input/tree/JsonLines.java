package org.sudokuvalidator.input.tree;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.table.FreeFields;
import org.sudokuvalidator.input.table.PackedBoards;
import org.sudokuvalidator.input.table.RecordReader;
import org.sudokuvalidator.input.table.Schema;
import org.sudokuvalidator.input.table.Value;
import org.sudokuvalidator.input.text.Layout;
import org.sudokuvalidator.input.text.LineReader;
import org.sudokuvalidator.input.text.TextLines;

/** One JSON value a line. A line that does not parse is one malformed board. */
record JsonLines(ReadOptions options, List<Span> head) implements Layout {
  /**
   * Lines that the fast path must not learn from: those with an escape, which shifts the cells
   * after it, or with quoted cells such as {@code ["5","3"]}.
   */
  private static final Pattern IRREGULAR = Pattern.compile("\\\\|[\\[,] *\"[^\"]{0,2}\" *[,\\]]");

  @Override
  public String describe() {
    return "JSON Lines";
  }

  @Override
  public LineReader reader(Consumer<Entry> out) {
    Value first = Value.container("", Value.Type.LIST, head.get(0).part(0, 0));
    for (int index = 0; index < head.size() && first.children().size() < Schema.SAMPLE; index++) {
      first.children().addAll(parse(head.get(index), unparsed -> {}));
    }
    return new Reader(new TreeWalker(options, out).top(first, false), out);
  }

  /** The values on a line; none if it is empty, a comment, or broken. */
  private static List<Value> parse(Span line, Consumer<Entry> out) {
    try {
      if (TextLines.isOverlong(line)) {
        throw tooLong(line, "is over 16 MiB");
      }
      List<Value> values = new ArrayList<>(1);
      readInto(values, new JsonTree(line), line);
      return values;
    } catch (FileFault e) {
      out.accept(Board.malformed(line.place(), e.fault()));
      return List.of();
    } catch (IOException e) {
      throw new UncheckedIOException("a string cannot fail to be read", e);
    }
  }

  private static FileFault tooLong(Span line, String cause) {
    return new FileFault(
        new Fault(Fault.Kind.LINE_TOO_LONG, line.place(), "this record " + cause + "; shorten it"));
  }

  private static void readInto(List<Value> children, JsonTree parser, Span line)
      throws FileFault, IOException {
    for (Value child = parser.next(); child != null; child = parser.next()) {
      if (parser.valuesRead() > TreeParser.MOST_VALUES) {
        throw tooLong(line, "has over " + TreeParser.MOST_VALUES + " values");
      }
      if (!child.isScalar()) {
        readInto(child.children(), parser, line);
      }
      children.add(child);
    }
  }

  private final class Reader implements LineReader {
    private final TreeWalker.Siblings records;
    private final Consumer<Entry> out;
    private String last = "";
    private boolean oneValue;

    Reader(TreeWalker.Siblings records, Consumer<Entry> out) {
      this.records = records;
      this.out = out;
    }

    @Override
    public void read(Span line) {
      last = line.text();
      List<Value> values = parse(line, out);
      if (values.isEmpty()
          && PackedBoards.any(last, options.alphabet())
          && last.strip().startsWith("/")) {
        out.accept(new PassedOver(PassedOver.Kind.TITLE, line));
      }
      values.forEach(records::add);
      oneValue = values.size() == 1;
    }

    @Override
    public boolean isAtRest() {
      return true;
    }

    @Override
    public @Nullable FreeFields freeFields() {
      RecordReader table = oneValue ? records.table() : null;
      FreeFields free =
          table == null || options.autoSize() || IRREGULAR.matcher(last).find()
              ? null
              : table.freeFields();
      return free == null
          ? null
          : new FreeFields(
              free.all().stream().filter(this::mayVary).toList(), free.id(), free.anyLength());
    }

    private boolean mayVary(Span value) {
      return last.startsWith("\"", value.place().column() - 2)
          || value.text().matches("(0|[1-9]\\d*)(\\.\\d+)?");
    }
  }
}
