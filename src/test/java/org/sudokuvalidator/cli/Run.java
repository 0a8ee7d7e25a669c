package org.sudokuvalidator.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.cli.options.OptionParser;
import org.sudokuvalidator.cli.options.UsageException;
import org.sudokuvalidator.cli.options.ValidateOptions;

/** The outcome of a command that was run in this process. */
public record Run(int exit, String out, String err) {
  public static Run validate(Object... arguments) {
    return validate(InputStream.nullInputStream(), arguments);
  }

  public static Run validate(InputStream in, Object... arguments) {
    return of(ValidateCommand::new, in, "", arguments);
  }

  /** Checks a text on standard input. */
  public static Run validateText(String text, String... options) {
    Object[] arguments = Stream.concat(Stream.of(options), Stream.of("-")).toArray();
    return validate(new ByteArrayInputStream(text.getBytes(UTF_8)), arguments);
  }

  /** What a command line asks for. */
  public static Settings settings(List<String> arguments) {
    try {
      ValidateOptions options = new ValidateOptions();
      OptionParser.parse("test", options, arguments);
      return options.request(false).settings();
    } catch (UsageException e) {
      throw new IllegalArgumentException(e.reason(), e);
    }
  }

  /** Plays moves, as from a pipe, or with "01" as on a terminal. */
  public static Run play(String terminals, String moves, Object... arguments) {
    return of(
        PlayCommand::new, new ByteArrayInputStream(moves.getBytes(UTF_8)), terminals, arguments);
  }

  static Run of(
      Function<Terminal, Command> command, InputStream in, String terminals, Object... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
    int exit = command.apply(new Terminal(in, out, err, terminals, true)).run(words);
    return new Run(exit, out.toString(UTF_8), err.toString(UTF_8));
  }

  public String lastLine() {
    return out.lines().reduce("", (first, second) -> second);
  }

  /** The lines of a text report that state a problem. */
  public List<String> problems() {
    return out.lines().filter(line -> line.matches("\\S.*?: [a-z-]+: .*")).toList();
  }
}
