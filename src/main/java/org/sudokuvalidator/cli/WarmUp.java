package org.sudokuvalidator.cli;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.AnnotatedElement;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.sudokuvalidator.cli.options.HelpOptions;
import org.sudokuvalidator.cli.options.ValidateOptions;
import org.sudokuvalidator.input.BoardSources;
import org.sudokuvalidator.input.board.BoardSource;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.ReadOptions;

/**
 * Rehearses a run on another core. Loading classes takes far longer than checking a board, and the
 * main thread then finds many of them loaded.
 */
final class WarmUp extends Thread {
  private final boolean withOptions;

  private WarmUp(boolean withOptions) {
    super("warm-up");
    this.withOptions = withOptions;
    setDaemon(true);
  }

  static void begin(boolean withOptions) {
    if (Runtime.getRuntime().availableProcessors() > 1) {
      new WarmUp(withOptions).start();
    }
  }

  @Override
  public void run() {
    if (withOptions) {
      readAnnotations();
    }
    checkBoard();
  }

  /** Java generates a class for each kind of annotation, when it first meets one. */
  private static void readAnnotations() {
    List<AnnotatedElement> annotated = new ArrayList<>(List.of(ValidateOptions.class));
    annotated.addAll(List.of(ValidateOptions.class.getDeclaredFields()));
    annotated.addAll(List.of(HelpOptions.class.getDeclaredFields()));
    for (AnnotatedElement element : annotated) {
      element.getAnnotations();
    }
  }

  private static void checkBoard() {
    byte[] text = "1,0,0,0,0,0,0,0,0\n".repeat(9).getBytes(StandardCharsets.UTF_8);
    try (BoardSource source =
        BoardSources.open(new ByteArrayInputStream(text), ReadOptions.standard())) {
      source.nextBoard();
    } catch (FileFault | IOException e) {
      throw new IllegalStateException("the sample board was not read", e);
    }
  }
}
