package org.sudokuvalidator.cli;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.AnnotatedElement;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.cli.options.HelpOptions;
import org.sudokuvalidator.cli.options.ValidateOptions;
import org.sudokuvalidator.input.BoardSources;
import org.sudokuvalidator.input.board.BoardSource;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.ReadOptions;

/**
 * Reads the options' annotations and loads the reader on another core, while picocli starts. A run
 * with no options gains nothing from this, as both threads would wait for the same classes.
 */
final class WarmUp extends Thread {
  private WarmUp() {
    super("warm-up");
    setDaemon(true);
  }

  static void begin() {
    if (Settings.defaultJobs() > 1) {
      new WarmUp().start();
    }
  }

  @Override
  public void run() {
    readAnnotations();
    readBoard();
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

  private static void readBoard() {
    byte[] text = "1,0,0,0,0,0,0,0,0\n".repeat(9).getBytes(StandardCharsets.UTF_8);
    try (BoardSource source =
        BoardSources.open(new ByteArrayInputStream(text), ReadOptions.standard())) {
      source.nextBoard();
    } catch (FileFault | IOException e) {
      throw new IllegalStateException("the sample board was not read", e);
    }
  }
}
