package org.sudokuvalidator.input.trees;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.commons.io.input.SequenceReader;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.EntryReader;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.bytes.Blocks;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.records.OwnRules;
import org.sudokuvalidator.input.records.Schema;
import org.sudokuvalidator.input.records.Value;

/**
 * Reads JSON or XML of any size. Values are held until they end, but a long list of records or
 * boards is walked a part at a time.
 */
public final class DocumentReader implements EntryReader {
  /** A list is walked in parts of about so many characters. */
  private static final int PART = 128 * 1024;

  /** No board has more cells. A list that has so many items and no board need not be held whole. */
  private static final int MOST_NOTES = 2000;

  private final TreeParser parser;
  private final Walker walker;
  private final Consumer<Entry> out;
  private final Syntax syntax;
  private final boolean scores;

  /**
   * The lists and objects that have not ended, outermost first. The first holds the document
   * itself.
   */
  private final List<Open> open = new ArrayList<>();

  private long characters;

  private static final class Open {
    final Value value;

    /** How many characters had been read when its first held child began, and at the last look. */
    long start;

    long looked;

    /** Null until a part of it has been walked. */
    @Nullable Scope scope;

    /**
     * Whether it is a long list with no board so far, whose further items are dropped if they have
     * none.
     */
    boolean isNotes;

    Open(Value value, long start) {
      this.value = value;
      this.start = start;
      looked = start;
    }
  }

  public DocumentReader(InputStream text, Syntax syntax, ReadOptions options, Consumer<Entry> out)
      throws IOException {
    this.syntax = syntax;
    scores = options.chosen().score();

    this.out = out;
    Reader document = below(options.skipLines(), text);
    parser = syntax == Syntax.XML ? new XmlTree(document) : new JsonTree(document);
    walker = new Walker(options, out);
    open.add(new Open(Value.container("", Value.Type.LIST, Span.of(new Place(1, 1, ""))), 0));
  }

  /** The lines that are skipped come as empty ones, so that the rest keep their numbers. */
  private static Reader below(long lines, InputStream text) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(text, UTF_8));
    int skipped = 0;
    while (skipped < lines && in.readLine() != null) {
      skipped++;
    }
    return skipped == 0 ? in : new SequenceReader(new StringReader("\n".repeat(skipped)), in);
  }

  @Override
  public boolean readMore() throws FileFault, IOException {
    Value next = parser.next();
    if (next == null && open.size() == 1) {
      return false;
    }
    if (next == null) {
      closeInnermost();
    } else if (next.isScalar() && open.size() == 1) {
      // Rows such as 530070000 under a document are numbers to the parser.
      throw TreeParser.badSyntax(
          next.text().place(), "this follows the end of the document; put it in a file of its own");
    } else {
      characters += next.key().length() + next.text().text().length() + 2;
      innermost().value.children().add(next);
      if (!next.isScalar()) {
        open.add(new Open(next, characters));
        return true;
      }
    }
    if (innermost().isNotes) {
      dropIfNote(innermost());
    } else if (characters - innermost().looked > PART) {
      lookAtInnermost();
    }
    return true;
  }

  private void dropIfNote(Open list) throws FileFault {
    List<Value> items = list.value.children();
    Value last = items.get(items.size() - 1);
    list.isNotes = !walker.fields.holdsBoard(last);
    if (list.isNotes && !OwnRules.areIn(last.key(), last)) {
      items.remove(items.size() - 1);
    } else if (!list.isNotes && scores) {
      throw new FileFault(
          new Fault(
              Fault.Kind.BOARD_COUNT,
              last.text().place(),
              "thousands of items with no board come before this one, and were not counted; save the attempts as JSON Lines"));
    }
  }

  private Open innermost() {
    return open.get(open.size() - 1);
  }

  private void closeInnermost() throws FileFault {
    Open ended = open.remove(open.size() - 1);
    List<Value> siblings = innermost().value.children();
    if (ended.scope != null) {
      walkHeld(ended);
      innermost().start = characters;
    } else {
      siblings.set(siblings.size() - 1, parser.finish(ended.value));
    }
  }

  /**
   * Walks what the innermost value holds so far, unless it is part of a record, which is read
   * whole.
   */
  private void lookAtInnermost() throws FileFault, IOException {
    Open last = innermost();
    boolean overlong = characters - last.start > Blocks.LONGEST_RECORD;
    last.looked = characters;
    if (!overlong && last.value.children().size() < Schema.SAMPLE) {
      return;
    }
    last.isNotes = isLongListOfNotes(last);
    int record = outermostRecord();
    if (record > 0 && characters - open.get(record).start > Blocks.LONGEST_RECORD) {
      skipRecord(record);
    } else if (record == 0
        && (overlong || last.scope != null || walker.fields.holdsBoard(last.value))) {
      walkAllHeld();
    } else {
      // Looking again at each part would take quadratic time.
      last.looked =
          Math.min(characters + (characters - last.start), last.start + Blocks.LONGEST_RECORD);
    }
  }

  /** Such as {@code "timings": [0.3, 0.2, ...]}, with thousands of items. */
  private boolean isLongListOfNotes(Open list) {
    return list.scope == null
        && list.value.children().size() >= MOST_NOTES
        && !walker.fields.holdsBoard(list.value)
        && !isInRules();
  }

  private boolean isInRules() {
    return open.stream().anyMatch(own -> OwnRules.areIn(own.value.key(), own.value));
  }

  /** The index of the outermost open value that is a record so far, or 0. */
  private int outermostRecord() {
    for (int index = 1; index < open.size(); index++) {
      if (isRecordSoFar(index)) {
        return index;
      }
    }
    return 0;
  }

  private boolean isRecordSoFar(int index) {
    Open outer = open.get(index - 1);
    Open own = open.get(index);
    boolean inTable = outer.scope != null && outer.scope.table != null;
    boolean isItem = index > 1 && outer.value.type() == Value.Type.LIST;
    return own.scope == null
        && (inTable || walker.records.isRecord(parser.grouped(own.value), isItem));
  }

  /** The index of the outermost open value that is a record or an item of a list, or 0. */
  private int outermostCutOff() {
    int record = outermostRecord();
    int end = record > 0 ? record : open.size();
    for (int index = 2; index < end; index++) {
      boolean inList = open.get(index - 1).value.type() == Value.Type.LIST;
      // XML does not mark its lists, so any innermost element may be an item.
      boolean mayBeInList = syntax == Syntax.XML && index == open.size() - 1;
      if (open.get(index).scope == null && (inList || mayBeInList)) {
        return index;
      }
    }
    return record;
  }

  private void skipRecord(int index) throws FileFault, IOException {
    Span start = open.get(index).value.text();
    int depth = open.size() - index;
    dropFrom(index);
    walkAllHeld();
    out.accept(Records.tooLong(start));
    while (depth > 0) {
      Value next = parser.next();
      if (next == null) {
        depth--;
      } else if (!next.isScalar()) {
        depth++;
      }
    }
  }

  private void dropFrom(int index) {
    open.subList(index, open.size()).clear();
    List<Value> siblings = innermost().value.children();
    siblings.remove(siblings.size() - 1);
  }

  /** Walks what each open value holds before the next one, so that boards keep their order. */
  private void walkAllHeld() throws FileFault {
    Scope scope = new Scope("", List.of());
    for (int index = 0; index < open.size(); index++) {
      Open own = open.get(index);
      List<Value> held = own.value.children();
      if (index + 1 < open.size() && open.get(index + 1).scope == null) {
        held.remove(held.size() - 1);
      }
      own.scope = own.scope != null ? own.scope : scope.inner(own.value.key());
      walkHeld(own);
      scope = own.scope;
    }
  }

  private void walkHeld(Open own) throws FileFault {
    Scope scope = Objects.requireNonNull(own.scope);
    Value part = parser.grouped(own.value);
    if (syntax == Syntax.XML) {
      noteRepeatedElements(part, scope);
    }
    if (!part.children().isEmpty()) {
      walker.walk(part, scope);
    }
    scope.begun = true;
    own.value.children().clear();
    own.isNotes = false;
    own.start = characters;
    own.looked = characters;
  }

  /** Elements such as {@code <puzzle/><puzzle/>} make a list, which may go on in the next part. */
  private static void noteRepeatedElements(Value part, Scope scope) {
    for (Value child : part.children()) {
      if (child.type() == Value.Type.LIST && child.children().get(0).key().equals(child.key())) {
        scope.lists.computeIfAbsent(child.key(), scope::inner);
      }
    }
  }

  /**
   * A record or an item that is cut off is not read in pieces. The fault of the file stands for it.
   */
  @Override
  public void finish() throws FileFault {
    int cut = outermostCutOff();
    if (cut > 0) {
      dropFrom(cut);
    }
    List<Value> roots = open.get(0).value.children();
    if (open.size() == 1 && open.get(0).scope == null && roots.size() == 1) {
      Value root = roots.get(0);
      walker.take(
          syntax == Syntax.XML && root.type() == Value.Type.OBJECT
              ? new Value("", root.type(), root.text(), root.children())
              : root,
          new Scope("", List.of()));
    } else {
      walkAllHeld();
    }
  }

  @Override
  public String describe() {
    return syntax.name();
  }

  @Override
  public Fault noBoard() {
    return walker.noBoard();
  }
}
