package org.sudokuvalidator.cli.options;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.board.Variants;
import org.sudokuvalidator.input.places.Range;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options that say how boards are written, and where in a file. */
@CommandLine.Command(optionListHeading = "%nHow to read:%n")
final class InputOptions {
  private static final String AUTO = "auto";
  private static final int DEFAULT_SIZE = 9;

  @Option(
      names = "--size",
      paramLabel = "N|auto",
      completionCandidates = SizeWords.class,
      description = "The side of a board, from 4 to 25. Default: 9, or auto under --score.")
  private @Nullable String size;

  @Option(
      names = "--box",
      paramLabel = "RxC",
      description = "The rows and columns of a box. Default: the squarest.")
  private @Nullable String box;

  @Option(
      names = "--symbols",
      paramLabel = "CHARS",
      description = "The symbols in order. Default: 1-9, then A-P or 10-25.")
  private @Nullable String symbols;

  @Option(
      names = "--blank",
      paramLabel = "MARK",
      description = "A mark that means a blank, in place of the usual 0, dot and _. Repeatable.")
  private @Nullable List<String> blanks;

  @Option(
      names = "--range",
      paramLabel = "[SHEET!]B2:J10",
      description = "The board's cells in a workbook or a delimited file.")
  private @Nullable String cells;

  @Option(
      names = "--skip-lines",
      paramLabel = "N",
      description = "Ignore the first N lines of each checked file.")
  private long skipLines;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The encoding of text files. A byte order mark overrides it. Default: UTF-8.")
  private @Nullable String encoding;

  /** What the completion script offers for a size. */
  static final class SizeWords implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return List.of(AUTO).iterator();
    }
  }

  /** These options, with what the reader must know of the checks. */
  ReadOptions readOptions(CheckOptions checking) throws UsageException {
    Range range = cells == null ? null : Range.parse(cells);
    boolean auto = size == null ? checking.scores() : size.equalsIgnoreCase(AUTO);
    Variants variants = checking.variants();
    Shape shape = shape(auto, range, variants.isJigsaw());
    int side = shape.alphabet().size();
    if (variants.has(Variants.Kind.WINDOKU) && side != DEFAULT_SIZE) {
      throw new UsageException("--variant windoku needs a 9x9 board");
    }
    if (range != null && range.size() != side) {
      throw new UsageException(
          "--range %s has %s rows, not %s; see also --size".formatted(cells, range.size(), side));
    }
    return new ReadOptions(
        shape,
        auto && box == null,
        checking.chosen(),
        OptionParser.atLeast(0, "--skip-lines", skipLines),
        range,
        charset(),
        checking.purpose(),
        variants);
  }

  private Charset charset() throws UsageException {
    try {
      return encoding == null ? StandardCharsets.UTF_8 : Charset.forName(encoding);
    } catch (IllegalArgumentException unknown) {
      throw new UsageException(
          "--encoding needs a name such as windows-1252 or Shift_JIS, not '" + encoding + "'");
    }
  }

  /** With {@code --size auto}, any other option that shows the size settles it. */
  private Shape shape(boolean auto, @Nullable Range range, boolean jigsaw) throws UsageException {
    String asked = auto ? null : size;
    int side = auto ? sideShownBy(range) : asked == null ? DEFAULT_SIZE : side(asked);
    if (jigsaw && box == null) {
      return Shape.squarest(new Alphabet(side(Integer.toString(side)), symbols, blanks));
    }
    if (side == DEFAULT_SIZE && box == null && symbols == null && blanks == null) {
      return ReadOptions.standard().shape();
    }
    Grid empty = box == null ? Grid.of(new int[side][side]) : withBox(box);
    if (asked != null && side != empty.size()) {
      throw new UsageException(
          "--box %s makes the size %s, not %s; give just one of the two"
              .formatted(box, empty.size(), side));
    }
    return new Shape(
        empty.boxHeight(), empty.boxWidth(), new Alphabet(empty.size(), symbols, blanks));
  }

  private int sideShownBy(@Nullable Range range) {
    return range != null ? range.size() : symbols != null ? symbols.length() : DEFAULT_SIZE;
  }

  private static int side(String text) throws UsageException {
    int side = text.matches("[0-9]{1,2}") ? Integer.parseInt(text) : 0;
    if (!Shape.isSide(side)) {
      throw new UsageException("--size needs a number from 4 to 25, or auto; not '" + text + "'");
    }
    return side;
  }

  private static Grid withBox(String box) throws UsageException {
    if (!box.matches("[0-9]{1,2}[xX][0-9]{1,2}")) {
      throw new UsageException("--box needs rows and columns, such as 2x3, not '" + box + "'");
    }
    int[] sides = Stream.of(box.split("[xX]", -1)).mapToInt(Integer::parseInt).toArray();
    int side = Math.min(sides[0] * sides[1], Shape.LARGEST_SIDE);
    return Grid.of(sides[0], sides[1], new int[side * side]);
  }
}
