package org.sudokuvalidator.check;

import java.io.InterruptedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * The thread pools, which start on first use. Readers block on checkers and on the main thread, so
 * each kind has its own pool to avoid deadlock. Checkers never block.
 */
final class Workers implements AutoCloseable {
  /** Each task in flight holds a chunk, so this bounds memory on a machine with many cores. */
  private static final int MOST_JOBS = 32;

  private final int jobs;

  private final Map<String, ExecutorService> pools = new HashMap<>();

  Workers(int jobs) {
    this.jobs = Math.min(jobs, MOST_JOBS);
  }

  int jobs() {
    return jobs;
  }

  /** Starts work that reads files. */
  <T> Future<T> read(Callable<T> work) {
    return pool("sudoku-reader", jobs).submit(work);
  }

  private synchronized ExecutorService pool(String name, int threads) {
    return pools.computeIfAbsent(
        name,
        unused ->
            Executors.newFixedThreadPool(
                threads,
                task -> {
                  Thread thread = new Thread(task, name);
                  thread.setDaemon(true);
                  return thread;
                }));
  }

  /** Waits for a task. What it threw is thrown here. */
  static <T> T await(Future<T> task) throws InterruptedIOException {
    try {
      return task.get();
    } catch (InterruptedException e) {
      throw interrupted();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw new IllegalStateException("a worker failed: " + e.getCause(), e);
    }
  }

  static InterruptedIOException interrupted() {
    Thread.currentThread().interrupt();
    return new InterruptedIOException("interrupted");
  }

  @Override
  public synchronized void close() {
    for (ExecutorService pool : pools.values()) {
      pool.shutdownNow();
    }
  }
}
