package org.sudokuvalidator.check;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** The only threads that check. They start on first use, and no task waits for another. */
final class Workers implements AutoCloseable {
  /** Each task in flight holds a chunk, so this bounds memory on a machine with many cores. */
  private static final int MOST_IN_FLIGHT = 32;

  private final int jobs;
  private @Nullable ExecutorService pool;

  Workers(int jobs) {
    this.jobs = Math.min(jobs, MOST_IN_FLIGHT);
  }

  private void start(Runnable task) {
    if (jobs == 1) {
      task.run();
      return;
    }
    if (pool == null) {
      pool = Executors.newFixedThreadPool(jobs);
    }
    pool.execute(task);
  }

  @Override
  public void close() {
    if (pool != null) {
      pool.shutdownNow();
    }
  }

  /** A bounded queue of tasks whose results come out in the order that they went in. */
  final class InOrder<T> {
    private final Queue<FutureTask<T>> tasks = new ArrayDeque<>();

    void add(Callable<T> work) {
      FutureTask<T> task = new FutureTask<>(work);
      tasks.add(task);
      start(task);
    }

    boolean isFull() {
      return tasks.size() >= Math.min(4 * jobs, MOST_IN_FLIGHT);
    }

    boolean isEmpty() {
      return tasks.isEmpty();
    }

    /** Waits for the oldest task. What it threw is thrown here. */
    T take() throws IOException {
      try {
        return tasks.remove().get();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException("interrupted");
      } catch (ExecutionException e) {
        if (e.getCause() instanceof Error error) {
          throw error;
        }
        throw new IllegalStateException("a worker failed: " + e.getCause(), e);
      }
    }
  }
}
