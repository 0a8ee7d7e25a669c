package org.sudokuvalidator.check.fast;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.BoardSources;
import org.sudokuvalidator.input.board.BoardSource;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.bytes.ByteLines;
import org.sudokuvalidator.input.bytes.Content;
import org.sudokuvalidator.input.pairs.PairedSource;
import org.sudokuvalidator.input.pairs.Pairs;
import org.sudokuvalidator.input.text.LineSource;

/**
 * Wraps the careful reader. Lines that repeat the layout of a board it has read are taken straight
 * from the bytes, as a {@link BoardBatch}. Every other line goes to the careful reader.
 */
public final class FastSource implements BoardSource {
  private static final int MOST_TEMPLATES = 4;

  /** Up to this many bytes, learning a template costs more than it saves. */
  private static final int SMALL_FILE = 1024;

  private final LineSource careful;
  private final PairedSource paired;
  private final Pairs pairs;

  /** The templates learnt so far, the newest first. */
  private final Deque<Template> templates = new ArrayDeque<>();

  private final BatchCutter cutter = new BatchCutter();

  /**
   * The back-off: how many lines to leave to the careful reader before trying again, and the next
   * such delay.
   */
  private int rest;

  private int lastRest;

  private FastSource(LineSource careful, PairedSource paired) {
    this.careful = careful;
    this.paired = paired;
    pairs = paired.pairs();
  }

  /** As {@link BoardSources#open}, but its entries may be batches. */
  public static BoardSource open(Content content, ReadOptions options)
      throws FileFault, IOException {
    BoardSource plain = PlainCsv.of(content, options);
    if (plain != null) {
      return plain;
    }
    PairedSource paired = BoardSources.open(content, options);
    return paired.source() instanceof LineSource lines
            && content.head().length > SMALL_FILE
            && !options.chosen().score()
        ? new FastSource(lines, paired)
        : paired;
  }

  @Override
  public @Nullable Entry next() throws FileFault, IOException {
    while (paired.needsEntry() && careful.needsLine()) {
      ByteLines cursor = pairs.isAtRest() ? careful.cursorAtRest() : null;
      BoardBatch batch = cursor == null || !cursor.hasLine() ? null : take(cursor);
      if (batch != null) {
        careful.countBoards(batch.size());
        pairs.skipTo(
            pairs.pairsByLikeness(batch.template.sample) ? batch.board(batch.size() - 1) : null);
        return batch;
      }
      careful.readLine();
    }
    return paired.next();
  }

  private @Nullable BoardBatch take(ByteLines cursor) {
    if (rest > 0) {
      rest--;
      return null;
    }
    for (Template template : templates) {
      BoardBatch batch = cutter.cut(template, cursor, pairs);
      if (batch != null || cutter.hasHeldBack()) {
        lastRest = 0;
        return batch;
      }
    }
    LineSource.Sample sample = careful.sample();
    if (sample == null || !pairs.letsPass(sample.board())) {
      return null;
    }
    // Learning costs more than reading, so back off exponentially while no template matches.
    rest = lastRest;
    lastRest = Math.min(2 * lastRest + 1, Short.MAX_VALUE);
    Template learnt = TemplateLearner.learn(sample);
    if (learnt == null) {
      return null;
    }
    templates.addFirst(learnt);
    if (templates.size() > MOST_TEMPLATES) {
      templates.removeLast();
    }
    return cutter.cut(learnt, cursor, pairs);
  }

  @Override
  public String describe() {
    return careful.describe();
  }

  @Override
  public void close() {
    paired.close();
  }
}
