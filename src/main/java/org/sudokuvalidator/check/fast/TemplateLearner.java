package org.sudokuvalidator.check.fast;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Place;
import org.sudokuvalidator.input.board.PlacedGrid;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.text.LineSource;
import org.sudokuvalidator.input.words.Tokens;

/** Builds a template from the places where the careful reader found a board's cells. */
final class TemplateLearner {
  private static final String BLANKS = ".0_";

  /** Where a hole lies in the sample. */
  private record Hole(long line, int start, int length, int kind, int cell, CellBytes cells) {}

  private final List<Hole> holes = new ArrayList<>();
  private final List<Template.Slot> slots = new ArrayList<>();

  /** Where the id starts on its line, and the step whose hole it is; -1 for neither. */
  private int idAt = -1;

  private int idStep = -1;

  private TemplateLearner() {}

  /** The template of N rows of N delimited cells, with any spaces around each. */
  static Template ofRows(char delimiter, char blank, ReadOptions options) {
    CellBytes cells = new CellBytes(options.alphabet(), blank, true);
    List<Template.Step> steps = new ArrayList<>();
    for (int cell = 0; cell < cells.count; cell++) {
      steps.add(
          new Template.Step(
              cell % cells.size == 0 ? "" : "" + delimiter, Template.LOOSE_CELL, cell, cells));
      if ((cell + 1) % cells.size == 0) {
        steps.add(new Template.Step("", Template.LINE_END, -1, cells));
      }
    }

    return new Template(
        steps,
        List.of(new Template.Slot(Role.PLAIN, cells)),
        options.shape(),
        Board.of(new Place(1, 1, ""), List.of()),
        -1,
        1);
  }

  /** Null if the sample has a form that templates do not cover. */
  static @Nullable Template learn(LineSource.Sample sample) {
    TemplateLearner learner = new TemplateLearner();
    boolean ascii =
        sample.lines().stream()
            .allMatch(line -> line.place().text().chars().allMatch(c -> c <= '~'));
    return ascii && sample.board().grids().stream().allMatch(learner::addGrid)
        ? learner.template(sample)
        : null;
  }

  private boolean addGrid(PlacedGrid grid) {
    int count = grid.grid().size() * grid.grid().size();
    List<Span> written = IntStream.range(0, count).mapToObj(grid.written()).toList();
    List<String> texts = written.stream().map(Span::text).distinct().toList();
    String blank =
        texts.stream()
            .filter(text -> grid.alphabet().code(text) <= 0)
            .findFirst()
            .orElse("" + CellBytes.NONE);
    boolean numbers = texts.stream().anyMatch(text -> text.length() > 1);
    boolean letters = texts.stream().anyMatch(Tokens::hasLetter);
    if (!(BLANKS.contains(blank) || blank.equals("" + CellBytes.NONE))
        || (numbers && (letters || !grid.alphabet().hasUsualSymbols()))) {
      return false;
    }
    CellBytes cells =
        new CellBytes(
            grid.alphabet(), blank.isEmpty() ? CellBytes.EMPTY : blank.charAt(0), letters);
    int first = slots.size() * count;
    slots.add(new Template.Slot(grid.role(), cells));
    Place start = written.get(0).place();
    Place end = written.get(count - 1).place();
    if (start.line() == end.line()
        && end.column() - start.column() == count - 1
        && !blank.isEmpty()) {
      holes.add(new Hole(start.line(), start.column() - 1, count, Template.PACKED, first, cells));
      return true;
    }
    int kind =
        blank.isEmpty() ? Template.LOOSE_CELL : numbers ? Template.NUMBER_CELL : Template.CELL;
    for (int cell = 0; cell < count; cell++) {
      add(written.get(cell), kind, first + cell, cells);
    }
    return texts.stream()
        .allMatch(text -> text.length() <= 1 || (text.matches("[12]\\d") && !blank.isEmpty()));
  }

  private void add(Span span, int kind, int cell, CellBytes cells) {
    holes.add(
        new Hole(
            span.place().line(),
            span.place().column() - 1,
            span.text().length(),
            kind,
            cell,
            cells));
  }

  private @Nullable Template template(LineSource.Sample sample) {
    CellBytes cells = slots.get(0).cells;
    int freeBytes = sample.free().anyLength() ? Integer.MAX_VALUE : cells.count / 2;
    Span id = sample.free().id();
    idAt = id == null ? -1 : id.place().column() - 1;
    for (Span field : sample.free().all()) {
      if (!field.place().text().startsWith(field.text(), field.place().column() - 1)) {
        return null;
      } else if (field.text().matches("(0|[1-9]\\d*)(\\.\\d+)?")) {
        add(field, Template.FREE_NUMBER, -1, cells);
      } else if (field.text().matches("[\\w.-]+")) {
        add(field, Template.FREE_WORD, -1, cells);
      } else {
        freeBytes -= field.text().length();
      }
    }
    List<Template.Step> steps = new ArrayList<>();
    for (Span line : sample.lines()) {
      if (!addSteps(line.place(), steps)) {
        return null;
      }
    }
    PlacedGrid grid = sample.board().main();
    return steps.size() == holes.size() + sample.lines().size()
        ? new Template(steps, slots, grid.shape(), sample.board(), idStep, Math.max(1, freeBytes))
        : null;
  }

  /**
   * Adds the steps of one line, or returns false. Cells that may be empty must be separated by
   * commas or semicolons, as in {@code 5,3,,,7}, or they could not be located.
   */
  private boolean addSteps(Place line, List<Template.Step> steps) {
    List<Hole> own =
        new ArrayList<>(
            holes.stream()
                .filter(hole -> hole.line == line.line())
                .sorted(Comparator.comparingInt(Hole::start))
                .toList());
    boolean loose = own.stream().anyMatch(hole -> hole.kind == Template.LOOSE_CELL);
    own.add(
        new Hole(line.line(), line.text().length(), 0, Template.LINE_END, -1, slots.get(0).cells));
    int at = 0;
    for (Hole hole : own) {
      String before = hole.start < at ? null : line.text().substring(at, hole.start);
      if (before == null || (loose && !before.matches(" *[,;]? *"))) {
        return false;
      }
      idStep = hole.kind >= Template.FREE_NUMBER && hole.start == idAt ? steps.size() : idStep;
      steps.add(
          new Template.Step(loose ? before.strip() : before, hole.kind, hole.cell, hole.cells));
      at = hole.start + hole.length;
    }
    return true;
  }
}
