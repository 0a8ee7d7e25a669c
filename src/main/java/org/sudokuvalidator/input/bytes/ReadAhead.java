package org.sudokuvalidator.input.bytes;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Parses the items of a long file on a second thread while the caller checks them. They arrive in
 * order, so the results are the same as on one thread.
 */
public final class ReadAhead<T> implements AutoCloseable {
  /** The second thread starts only after this many characters have been read off the fast path. */
  public static final int WORTH_A_THREAD = 2 << 20;

  private static final int BATCH_CHARACTERS = 64 * 1024;
  private static final int MOST_BATCHES = 2;

  /**
   * Added to each item's weight to keep batches small, since the garbage collector copies live
   * ones.
   */
  private static final int COST_OF_AN_ITEM = 64;

  /** Where the items come from. */
  public interface Source<T> {
    /** The next item, or null after the last. */
    @Nullable T next() throws Exception;
  }

  private record Batch<T>(List<T> items, boolean isLast, @Nullable Throwable failure) {}

  private final BlockingQueue<Batch<T>> batches = new ArrayBlockingQueue<>(MOST_BATCHES);
  private Batch<T> batch = new Batch<>(List.of(), false, null);
  private int taken;
  private volatile boolean closed;

  /** Starts to read. The weight of an item is about its length in characters. */
  public ReadAhead(Source<T> source, ToIntFunction<T> weight, Executor threads) {
    threads.execute(() -> fill(source, weight));
  }

  private void fill(Source<T> source, ToIntFunction<T> weight) {
    for (boolean last = false; !last && !closed; ) {
      List<T> items = new ArrayList<>();
      Throwable failure = null;
      try {
        for (int characters = 0; !last && characters < BATCH_CHARACTERS; ) {
          T item = source.next();
          last = item == null;
          if (item != null) {
            items.add(item);
            characters += COST_OF_AN_ITEM + weight.applyAsInt(item);
          }
        }
      } catch (Throwable e) {
        failure = e;
        last = true;
      }
      try {
        batches.put(new Batch<>(items, last, failure));
      } catch (InterruptedException runHasEnded) {
        return;
      }
    }
  }

  /** The next item, or null after the last. What the source threw is thrown here, in its turn. */
  public <E extends Exception> @Nullable T next(Class<E> expected) throws E, IOException {
    while (taken == batch.items.size() && !batch.isLast) {
      try {
        batch = batches.take();
        taken = 0;
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException("interrupted");
      }
    }
    if (taken < batch.items.size()) {
      return batch.items.get(taken++);
    }
    if (batch.failure instanceof IOException cause) {
      throw cause;
    }
    if (batch.failure instanceof RuntimeException crash) {
      throw crash;
    }
    if (batch.failure instanceof Error crash) {
      throw crash;
    }
    if (batch.failure != null) {
      throw expected.cast(batch.failure);
    }
    return null;
  }

  /**
   * Lets the thread end. It is not interrupted, since that would close a zip that others are
   * reading.
   */
  @Override
  public void close() {
    closed = true;
    batches.clear();
  }
}
