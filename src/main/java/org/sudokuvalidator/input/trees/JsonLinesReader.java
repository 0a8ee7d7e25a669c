package org.sudokuvalidator.input.trees;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.EntryReader;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.LineLayout;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.bytes.Blocks;
import org.sudokuvalidator.input.lexer.Comments;
import org.sudokuvalidator.input.lines.Line;
import org.sudokuvalidator.input.lines.Lines;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.records.Schema;
import org.sudokuvalidator.input.records.Value;

/** Reads one JSON value a line. A line that does not parse is one malformed board. */
public final class JsonLinesReader implements EntryReader {
  private final Lines lines;
  private final ReadOptions options;
  private final Consumer<Entry> out;
  private final Walker walker;
  private final boolean live;
  private final Scope scope = new Scope("", List.of());

  /**
   * The values of the first lines, by number. They are kept so that a long reply is searched once.
   */
  private final Map<Long, List<Value>> sampled = new HashMap<>();

  /** If it is live, no record is read before the one above it has been given out. */
  public JsonLinesReader(Lines lines, boolean live, ReadOptions options, Consumer<Entry> out)
      throws FileFault {
    this.lines = lines;

    this.options = options;
    this.out = out;
    walker = new Walker(options, out);
    scope.hasItems = true;
    this.live = live;
    if (!live) {
      survey();
    }
  }

  private void survey() throws FileFault {
    Value first = Value.container("", Value.Type.LIST, Span.of(new Place(1, 1, "")));
    long characters = 0;
    Line line = lines.peek(0);
    for (int index = 1;
        line != null
            && first.children().size() < Schema.SAMPLE
            && characters < Blocks.LONGEST_RECORD;
        line = lines.peek(index++)) {
      characters += line.text().text().length() + 1;
      List<Value> values = valuesOn(line, unparsed -> {});
      first.children().addAll(values);
      if (!values.isEmpty()) {
        sampled.put(line.number(), values);
      }
    }
    walker.survey(first, scope);
  }

  @Override
  public boolean readMore() throws FileFault, IOException {
    Line line;
    try {
      line = lines.next();
    } catch (FileFault e) {
      Place place = e.fault().place();
      if (e.fault().kind() != Fault.Kind.LINE_TOO_LONG || place == null) {
        throw e;
      }
      out.accept(Records.tooLong(Span.of(place)));
      return true;
    }
    if (line != null && line.text().text().startsWith("//")) {
      out.accept(Comments.passedOver(line.text(), options.shape()));
    } else if (line != null) {
      List<Value> kept = sampled.remove(line.number());
      for (Value value : kept != null ? kept : valuesOn(line, out)) {
        if (live) {
          walker.takeAlone(value, scope);
        } else {
          walker.take(value, scope);
        }
      }
    }
    return line != null;
  }

  private static List<Value> valuesOn(Line line, Consumer<Entry> unparsed) {
    try {
      // A full-width quote in a string is no quote to JSON.
      return JsonTree.valuesOn(line.text().withText(line.written()));
    } catch (FileFault e) {
      unparsed.accept(Board.malformed(line.text(), List.of(e.fault())));
      return List.of();
    }
  }

  @Override
  public String describe() {
    return "JSON Lines";
  }

  @Override
  public Fault noBoard() {
    return walker.noBoard();
  }

  @Override
  public @Nullable LineLayout layout() {
    return scope.table == null ? null : scope.table.layout(LineLayout.JSON);
  }
}
