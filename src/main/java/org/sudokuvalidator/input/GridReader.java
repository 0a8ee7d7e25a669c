package org.sudokuvalidator.input;

import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Reads a file with one row a line: sorts its lines, stacks the rows, and reads each stack. */
final class GridReader implements LineReader {
  private final GridLayout layout;
  private final ReadOptions options;
  private final SkippedLines skipped;
  private final GridLines lines;
  private final SadManSections sections;
  private final RowStacker stacker;
  private final Queue<Board> ready = new ArrayDeque<>();

  /** The labels above the rows that are being read. */
  private @Nullable ColumnHeader header;

  /** The rows since the last title or header, not counting empty ones above the first. */
  private long rows;

  private boolean underHeader;
  private boolean afterGap;

  GridReader(GridLayout layout, ReadOptions options, SkippedLines skipped) {
    this.layout = layout;
    this.options = options;
    this.skipped = skipped;
    lines = new GridLines(layout.syntax(), layout.marksInUse(), options.alphabet());
    sections = new SadManSections(options);
    stacker = new RowStacker(options.size());
  }

  @Override
  public void read(Line whole) {
    Line line = Comments.cut(whole, options.alphabet());
    if (sections.skips(line)) {
      skipped.add(line, "notes");
      gap();
      return;
    }
    GridLines.Kind kind = lines.classify(line);
    if (kind == GridLines.Kind.GAP) {
      if (line.text().length() < whole.text().length()) {
        skipped.add(line, "comment");
      }
      gap();
    } else if (kind == GridLines.Kind.TITLE) {
      startSection(null);
      if (!sections.open(line, ready)) {
        skipped.addTitle(line);
      }
    } else {
      readRow(lines.row());
    }
  }

  private void readRow(Row row) {
    ColumnHeader labels = ColumnHeader.ofLetters(row, options.alphabet());
    ColumnHeader first = layout.header();
    if (labels == null && first != null && isAtBoardStart() && first.isOn(row)) {
      labels = first;
    }
    if (labels != null) {
      startSection(labels);
      skipped.add(row.line, "column labels");
      return;
    }
    rows += rows > 0 || underHeader || !row.isEmpty() ? 1 : 0;
    underHeader = false;
    afterGap = false;
    stacker.add(row);
    readStacks();
  }

  /** Labels that could be cells are a header only where a board may start. */
  private boolean isAtBoardStart() {
    return !underHeader && (rows % options.size() == 0 || (afterGap && rows > options.size()));
  }

  private void gap() {
    afterGap = true;
    stacker.gap();
  }

  private void startSection(@Nullable ColumnHeader labels) {
    stacker.endSection(false);
    readStacks();
    header = labels;
    underHeader = labels != null;
    rows = 0;
  }

  @Override
  public void finish() {
    stacker.endSection(true);
    readStacks();
    sections.finish(ready);
  }

  private void readStacks() {
    for (RowStack stack = stacker.poll(); stack != null; stack = stacker.poll()) {
      sections.add(new StackReader(stack, header, layout.sizeHint(), options).read(), ready);
    }
  }

  @Override
  public @Nullable Board poll() {
    return ready.poll();
  }
}
