package org.sudokuvalidator.check.fast;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.bytes.ByteLines;
import org.sudokuvalidator.input.pairs.Pairs;

/** Cuts a batch from the front of a chunk: the records that match a template. Not thread-safe. */
final class BatchCutter implements Consumer<byte[]> {
  /** A stencil looks at several records, which pays only once this many have matched in a row. */
  private static final int STREAK = 8;

  // Scratch space, which grows to what one chunk needs. Each batch gets a copy of its part.
  private int[] records = new int[2];
  private int[] grids = new int[0];
  private int[] holes = new int[0];
  private byte[] cells = new byte[0];

  private @Nullable Template stenciled;
  private @Nullable Stencil stencil;

  /**
   * Whether a full board after an unfinished one ends a batch, since it may be that one's answer.
   */
  private boolean stopsAtAnswer;

  /** Whether the board just before the batch is unfinished. */
  private boolean startsAfterUnfinished;

  /** Whether the last cut stopped at a record that matched but needs the careful reader. */
  private boolean heldBack;

  /** The cursor that owns the chunks, and the chunk of the batch that was last released. */
  private @Nullable ByteLines owner;

  private byte[] releasedChunk = new byte[0];

  /** The batch at the cursor, which is moved past it; or null if no record there matches. */
  @Nullable BoardBatch cut(Template template, ByteLines cursor, Pairs pairs) {
    owner = cursor;
    stopsAtAnswer = pairs.pairsByLikeness(template.sample);
    startsAfterUnfinished = pairs.followsUnfinished();
    int limit = cursor.limit();
    // The last line of a file may have no end, and a template needs one to stop its scans.
    while (limit > cursor.position() && !ByteLines.isLineEnd(cursor.chunk()[limit - 1])) {
      limit--;
    }
    BoardBatch batch = cut(template, cursor.chunk(), cursor.position(), limit, cursor.number());
    if (batch != null) {
      cursor.moveTo(batch.end(), cursor.number() + (long) batch.size() * template.lines);
    }
    return batch;
  }

  /** As above, in a text that has a line end just before its limit. */
  @Nullable BoardBatch cut(Template template, byte[] text, int start, int limit, long linesAbove) {
    int slots = template.slots.length;
    int gridBytes = template.slots[0].cells.count;
    int recordBytes = template.inPlace ? 0 : slots * gridBytes;
    makeRoom((limit - start) / (slots * gridBytes) + 2, template, recordBytes);
    int size = 0;
    records[0] = start;
    heldBack = false;
    for (int end = template.match(text, start, limit, holes, cells, 0);
        end != Template.NO_MATCH;
        end = template.match(text, records[size], limit, holes, cells, size * recordBytes)) {
      for (int slot = 0; slot < slots; slot++) {
        grids[size * slots + slot] =
            template.inPlace
                ? holes[template.slots[slot].steps[0]]
                : size * recordBytes + slot * gridBytes;
      }
      heldBack = needsCare(template, template.inPlace ? text : cells, size);
      if (heldBack) {
        break;
      }
      records[++size] = end;
      if (template.rigid && size >= STREAK && text[end - 1] == '\n') {
        size = addAlike(template, text, limit, size);
      }
    }
    return size == 0
        ? null
        : new BoardBatch(
            template,
            text,
            linesAbove,
            Arrays.copyOf(records, size + 1),
            template.inPlace ? text : Arrays.copyOf(cells, size * recordBytes),
            Arrays.copyOf(grids, size * slots),
            this);
  }

  /** Adds the records that are laid out as the last one, and gives the new size. */
  private int addAlike(Template template, byte[] text, int limit, int size) {
    int start = records[size - 1];
    int length = records[size] - start;
    if (stencil == null || template != stenciled || stencil.recordBytes != length) {
      stencil = new Stencil(template, text, start, start + length, holes);
      stenciled = template;
    }
    int total = size;
    while (stencil.matches(text, start + (total - size + 1) * length, limit)) {
      total += Stencil.RECORDS;
    }
    count(records, size + 1, total + 1, 1, length);
    count(
        grids,
        size * template.slots.length,
        total * template.slots.length,
        template.slots.length,
        length);
    // A record that needs care is left for the caller's loop to stop at.
    return stopsAtAnswer || template.hasZeroBlanks
        ? firstToNeedCare(template, text, size, total)
        : total;
  }

  private int firstToNeedCare(Template template, byte[] text, int from, int to) {
    int record = from;
    while (record < to && !needsCare(template, text, record)) {
      record++;
    }
    return record;
  }

  /** Fills a range of offsets, each a step further than the one a stride before it. */
  private static void count(int[] offsets, int from, int to, int stride, int step) {
    for (int index = from; index < to; index++) {
      offsets[index] = offsets[index - stride] + step;
    }
  }

  boolean hasHeldBack() {
    return heldBack;
  }

  /** Whether a record that matched the template must go to the careful reader all the same. */
  private boolean needsCare(Template template, byte[] bytes, int record) {
    int slots = template.slots.length;
    for (int slot = 0; slot < slots; slot++) {
      CellBytes kinds = template.slots[slot].cells;
      if (kinds.blank == '0' && kinds.mayCountFromZero(bytes, grids[record * slots + slot])) {
        return true;
      }
    }
    CellBytes first = template.slots[0].cells;
    return stopsAtAnswer
        && first.isFull(bytes, grids[record * slots])
        && (record == 0
            ? startsAfterUnfinished
            : !first.isFull(bytes, grids[(record - 1) * slots]));
  }

  private void makeRoom(int most, Template template, int recordBytes) {
    holes = holes.length < template.steps.length ? new int[template.steps.length] : holes;
    records = records.length < most ? new int[most] : records;
    grids =
        grids.length < most * template.slots.length ? new int[most * template.slots.length] : grids;
    cells = cells.length < most * recordBytes ? new byte[most * recordBytes] : cells;
  }

  /**
   * Takes the chunk of a released batch. Batches are released in order, so a new chunk means that
   * the previous one can be reused.
   */
  @Override
  public void accept(byte[] chunk) {
    if (owner != null && chunk != releasedChunk) {
      owner.recycle(releasedChunk);
      releasedChunk = chunk;
    }
  }
}
