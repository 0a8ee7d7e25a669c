package org.sudokuvalidator.result;

import java.io.IOException;
import org.sudokuvalidator.input.board.PassedOver;

/** A listener that hands each call on as a value: to several others, or to another thread. */
public abstract class Forwarder implements Listener {
  /** One call of a listener. */
  public interface Event {
    void tell(Listener listener) throws IOException;
  }

  /** Takes each call but the last, {@link #finished}. */
  protected abstract void forward(Event event) throws IOException;

  @Override
  public void fileStarted(String path) throws IOException {
    forward(listener -> listener.fileStarted(path));
  }

  @Override
  public void problem(String path, Problem problem) throws IOException {
    forward(listener -> listener.problem(path, problem));
  }

  @Override
  public void board(String path, long number, BoardResult board, int listed) throws IOException {
    forward(listener -> listener.board(path, number, board, listed));
  }

  @Override
  public void fileFault(String path, Problem problem) throws IOException {
    forward(listener -> listener.fileFault(path, problem));
  }

  @Override
  public void passedOver(String path, PassedOver part) throws IOException {
    forward(listener -> listener.passedOver(path, part));
  }

  @Override
  public void filePassedOver(String path, String reason, boolean curable) throws IOException {
    forward(listener -> listener.filePassedOver(path, reason, curable));
  }

  @Override
  public void fileFinished(FileResult result) throws IOException {
    forward(listener -> listener.fileFinished(result));
  }
}
