package org.sudokuvalidator.check.fast;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.bytes.ByteLines;

/** Takes as many records as match a template off the front of a chunk. It serves one thread. */
final class RunCutter implements Consumer<byte[]> {
  /** A stencil looks at several records, which pays only once this many have matched in a row. */
  private static final int STREAK = 8;

  // Scratch space, which grows to what one chunk needs. Each run gets a copy of its part.
  private int[] records = new int[2];
  private int[] grids = new int[0];
  private int[] holes = new int[0];
  private byte[] cells = new byte[0];

  private @Nullable Template stenciled;
  private @Nullable Stencil stencil;

  /** The cursor, and its chunk that holds the last run to be released. */
  private @Nullable ByteLines owner;

  private byte[] releasedChunk = new byte[0];

  /** The run at the cursor, which is moved past it; or null if no record there matches. */
  @Nullable Run cut(Template template, ByteLines cursor) {
    owner = cursor;
    int limit = cursor.limit();
    // The last line of a file may have no end, and a template needs one to stop its scans.
    while (limit > cursor.position() && !ByteLines.isLineEnd(cursor.chunk()[limit - 1])) {
      limit--;
    }
    Run run = cut(template, cursor.chunk(), cursor.position(), limit, cursor.number());
    if (run != null) {
      cursor.moveTo(run.end(), cursor.number() + (long) run.size() * template.lines);
    }
    return run;
  }

  /** As above, in a text that has a line end just before its limit. */
  @Nullable Run cut(Template template, byte[] text, int start, int limit, long linesAbove) {
    int slots = template.slots.length;
    int gridBytes = template.slots[0].cells.count;
    int recordBytes = template.inPlace ? 0 : slots * gridBytes;
    makeRoom((limit - start) / (slots * gridBytes) + 2, template, recordBytes);
    int size = 0;
    records[0] = start;
    for (int end = template.match(text, start, limit, holes, cells, 0);
        end != Template.NO_MATCH;
        end = template.match(text, records[size], limit, holes, cells, size * recordBytes)) {
      for (int slot = 0; slot < slots; slot++) {
        grids[size * slots + slot] =
            template.inPlace
                ? holes[template.slots[slot].steps[0]]
                : size * recordBytes + slot * gridBytes;
      }
      records[++size] = end;
      // A stencil for a lone CR would take the first half of a CRLF for a whole line end.
      if (template.rigid && size >= STREAK && text[end - 1] == '\n') {
        size = addAlike(template, text, limit, size);
      }
    }
    for (int slot = 0; slot < slots; slot++) {
      CellBytes kinds = template.slots[slot].cells;
      for (int index = 0; kinds.blank == '0' && index < size; index++) {
        size =
            kinds.mayCountFromZero(template.inPlace ? text : cells, grids[index * slots + slot])
                ? index
                : size;
      }
    }
    return size == 0
        ? null
        : new Run(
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
    return total;
  }

  /** Fills a range of offsets, each a step further than the one a stride before it. */
  private static void count(int[] offsets, int from, int to, int stride, int step) {
    for (int index = from; index < to; index++) {
      offsets[index] = offsets[index - stride] + step;
    }
  }

  private void makeRoom(int most, Template template, int recordBytes) {
    holes = holes.length < template.steps.length ? new int[template.steps.length] : holes;
    records = records.length < most ? new int[most] : records;
    grids =
        grids.length < most * template.slots.length ? new int[most * template.slots.length] : grids;
    cells = cells.length < most * recordBytes ? new byte[most * recordBytes] : cells;
  }

  /** Takes the chunk of a run that is released. They come in order, so a new one frees the last. */
  @Override
  public void accept(byte[] chunk) {
    if (owner != null && chunk != releasedChunk) {
      owner.recycle(releasedChunk);
      releasedChunk = chunk;
    }
  }
}
