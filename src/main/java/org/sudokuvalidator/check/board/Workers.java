package org.sudokuvalidator.check.board;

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
public final class Workers implements AutoCloseable {
  /** More would only wait for the disk or for the report. */
  private static final int MOST_JOBS = 32;

  private final int jobs;

  private final Map<String, ExecutorService> pools = new HashMap<>();

  public Workers(int jobs) {
    // Threads beyond the cores would only take memory, and slow each other down.
    this.jobs = Math.min(jobs, Math.min(MOST_JOBS, Math.max(2, Settings.defaultJobs())));
  }

  public int jobs() {
    return jobs;
  }

  /** Starts work that reads files. */
  public <T> Future<T> read(Callable<T> work) {
    return pool("sudoku-reader", jobs).submit(work);
  }

  /**
   * Hands a spare thread some work, which must never block. With one job there is no such thread,
   * so the caller must be ready to run the work itself.
   */
  public void offer(Runnable work) {
    if (jobs > 1) {
      pool("sudoku-checker", jobs - 1).execute(work);
    }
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
  public static <T> T await(Future<T> task) throws InterruptedIOException {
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

  public static InterruptedIOException interrupted() {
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
