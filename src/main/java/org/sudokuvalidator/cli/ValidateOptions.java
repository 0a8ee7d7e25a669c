package org.sudokuvalidator.cli;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.core.Mode;
import org.sudokuvalidator.files.Selection;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.board.Variants;
import org.sudokuvalidator.input.places.Range;
import org.sudokuvalidator.input.words.Tokens;
import org.sudokuvalidator.report.Format;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Turns the validator's command line into a request, or says what is wrong with it. */
final class ValidateOptions {
  private static final int DEFAULT_SIZE = 9;
  private static final int LARGEST_SIZE = 25;

  private final CommandLine parser = ValidateSpec.parser();
  private final ParseResult parsed;

  ValidateOptions(List<String> arguments) throws UsageException {
    parsed = Parsers.parse(parser, arguments);
  }

  /** The text to print instead of checking anything; else empty. */
  String information() {
    return parsed.hasMatchedOption("--completion")
        ? Completion.script(parser.getCommandSpec())
        : ValidateSpec.withHeadings(Parsers.information(parser, parsed));
  }

  Request request(boolean autoColor) throws UsageException {
    List<String> paths =
        parser.getCommandSpec().positionalParameters().get(0).originalStringValues();
    if (paths.isEmpty()) {
      throw new UsageException("name a file or a directory to check, or - for standard input");
    }
    boolean quiet = parsed.hasMatchedOption("--quiet");
    boolean verbose = parsed.hasMatchedOption("--verbose");
    Format format = parsed.matchedOptionValue("--format", Format.TEXT);
    ValidateSpec.Color color = parsed.matchedOptionValue("--color", ValidateSpec.Color.AUTO);
    try {
      List<Request.ReportFile> reports = reports();
      return new Request(
          paths,
          settings(reports),
          quiet ? null : format,
          reports,
          color == ValidateSpec.Color.AUTO ? autoColor : color == ValidateSpec.Color.ALWAYS,
          verbose);
    } catch (IllegalArgumentException e) {
      throw new UsageException(e);
    }
  }

  private Settings settings(List<Request.ReportFile> reports) throws UsageException {
    List<Path> reportPaths = new ArrayList<>();
    for (Request.ReportFile report : reports) {
      reportPaths.add(report.path());
    }

    long maxProblems = Parsers.number(parsed, "--max-problems", Settings.DEFAULT_MAX_PROBLEMS, 0);
    return new Settings(
        readOptions(),
        parsed.matchedOptionValue("--mode", null),
        new Settings.SideFiles(
            optional("--givens"), optional("--key"), optional("--regions"), optional("--cages")),
        new Selection(values("--include"), values("--exclude"), reportPaths, encoding()),
        maxProblems == 0 ? Long.MAX_VALUE : maxProblems,
        (int)
            Math.min(
                Parsers.number(parsed, "--jobs", Settings.defaultJobs(), 1), Integer.MAX_VALUE),
        parsed.hasMatchedOption("--strict"));
  }

  private ReadOptions readOptions() throws UsageException {
    String cells = optional("--range");
    Range range = cells == null ? null : Range.parse(cells);
    boolean auto =
        parsed.hasMatchedOption("--size") ? "auto".equalsIgnoreCase(optional("--size")) : scores();
    Variants variants = variants();
    Shape shape = shape(auto, range, variants.isJigsaw());
    if (variants.has(Variants.Kind.WINDOKU) && shape.alphabet().size() != DEFAULT_SIZE) {
      throw new UsageException("--variant windoku needs a 9x9 board");
    }
    if (range != null && range.size() != shape.alphabet().size()) {
      throw new UsageException(
          "--range "
              + cells
              + " has "
              + range.size()
              + " rows, not "
              + shape.alphabet().size()
              + "; see also --size");
    }
    Mode mode =
        parsed.matchedOptionValue(
            "--mode", parsed.hasMatchedOption("--givens") ? Mode.COMPLETE : Mode.PARTIAL);
    return new ReadOptions(
        shape,
        auto && !parsed.hasMatchedOption("--box"),
        chosen(),
        Parsers.number(parsed, "--skip-lines", 0, 0),
        range,
        encoding(),
        mode == Mode.COMPLETE ? ReadOptions.Purpose.ANSWERS : ReadOptions.Purpose.ANY,
        variants);
  }

  private Variants variants() throws UsageException {
    Variants all =
        parsed.hasMatchedOption("--regions") ? Variants.of(Variants.Kind.REGIONS) : Variants.NONE;
    for (String names : values("--variant")) {
      for (String name : names.split(",", -1)) {
        Variants named = Variants.named(name.strip());
        if (named == null) {
          throw new UsageException(
              "--variant needs diagonal, windoku or jigsaw, not '"
                  + name
                  + "'; for killer, pass --cages");
        }
        all = all.plus(named);
      }
    }
    return all;
  }

  private Charset encoding() throws UsageException {
    String name = Objects.requireNonNullElse(optional("--encoding"), "UTF-8");
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException unknown) {
      throw new UsageException(
          "--encoding needs a name such as windows-1252 or Shift_JIS, not '" + name + "'");
    }
  }

  /** With {@code --size auto}, any other option that shows the size settles it. */
  private Shape shape(boolean auto, @Nullable Range range, boolean jigsaw) throws UsageException {
    String symbols = optional("--symbols");
    String box = optional("--box");
    String asked = auto ? null : optional("--size");
    int size = auto ? sizeShownBy(range, symbols) : asked == null ? DEFAULT_SIZE : side(asked);
    List<String> blanks = parsed.hasMatchedOption("--blank") ? values("--blank") : null;
    if (jigsaw && box == null) {
      return Shape.squarest(new Alphabet(side(Integer.toString(size)), symbols, blanks));
    }
    if (size == DEFAULT_SIZE && box == null && symbols == null && blanks == null) {
      return ReadOptions.standard().shape();
    }
    Grid empty = box == null ? Grid.of(new int[size][size]) : withBox(box);
    if (asked != null && size != empty.size()) {
      throw new UsageException(
          "--box "
              + box
              + " makes the size "
              + empty.size()
              + ", not "
              + size
              + "; give just one of the two");
    }
    return new Shape(
        empty.boxHeight(), empty.boxWidth(), new Alphabet(empty.size(), symbols, blanks));
  }

  private static int sizeShownBy(@Nullable Range range, @Nullable String symbols) {
    return range != null ? range.size() : symbols != null ? symbols.length() : DEFAULT_SIZE;
  }

  private static int side(String text) throws UsageException {
    int side = text.length() < 3 && Tokens.isDigits(text) ? Integer.parseInt(text) : 0;
    if (side < 4 || side > LARGEST_SIZE) {
      throw new UsageException("--size needs a number from 4 to 25, or auto; not '" + text + "'");
    }
    return side;
  }

  private static Grid withBox(String box) throws UsageException {
    if (!box.matches("[0-9]{1,2}[xX][0-9]{1,2}")) {
      throw new UsageException("--box needs rows and columns, such as 2x3, not '" + box + "'");
    }
    int[] sides = Stream.of(box.split("[xX]", -1)).mapToInt(Integer::parseInt).toArray();
    int side = Math.min(sides[0] * sides[1], LARGEST_SIZE);
    return Grid.of(sides[0], sides[1], new int[side * side]);
  }

  private ReadOptions.Chosen chosen() throws UsageException {
    return new ReadOptions.Chosen(
        label("--puzzle", optional("--puzzle")),
        label("--answer", optional("--answer")),
        label("--id", optional("--id")),
        scores(),
        parsed.hasMatchedOption("--givens"),
        parsed.hasMatchedOption("--no-pairs"));
  }

  private boolean scores() {
    return parsed.hasMatchedOption("--score") || parsed.hasMatchedOption("--key");
  }

  /** The label that an option gives; empty if the option is absent. */
  private static String label(String option, @Nullable String text) throws UsageException {
    if (text != null && text.strip().matches("0*|[0-9]{10,}")) {
      throw new UsageException(
          option + " needs a name, or a column's number from 1; not '" + text + "'");
    }
    return text == null ? "" : text.strip();
  }

  private List<Request.ReportFile> reports() throws UsageException {
    List<Request.ReportFile> reports = new ArrayList<>();
    OptionSpec option = parsed.matchedOption("--report");
    // Not the option's map, which would keep only the last of two reports in one format.
    for (Object typed : option == null ? List.of() : option.typedValues()) {
      for (Map.Entry<?, ?> report : ((Map<?, ?>) typed).entrySet()) {
        String file = (String) report.getValue();
        if (file.isEmpty() || file.equals("-")) {
          throw new UsageException("--report needs FORMAT=FILE, such as junit=sudoku.xml");
        }
        reports.add(new Request.ReportFile((Format) report.getKey(), Path.of(file)));
      }
    }
    return reports;
  }

  private List<String> values(String name) {
    OptionSpec option = parsed.matchedOption(name);
    return option == null ? List.of() : option.originalStringValues();
  }

  private @Nullable String optional(String name) {
    return values(name).isEmpty() ? null : values(name).get(0);
  }
}
