package org.sudokuvalidator.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.sudokuvalidator.Boards;
import org.sudokuvalidator.cli.Run;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.BoardSource;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.board.Variants;

/** Reads a text, and says in short strings what came of it. */
public final class Reading {
  private Reading() {}

  /**
   * Each board as its grids (a labelled puzzle first, joined by >), or as its faults with their
   * places.
   */
  static List<String> read(String text) {
    return read(text, ReadOptions.standard());
  }

  static List<String> read(String text, ReadOptions options) {
    return read(new ByteArrayInputStream(text.getBytes(UTF_8)), options, Reading::place);
  }

  static List<String> read(byte[] bytes) {
    return read(new ByteArrayInputStream(bytes));
  }

  static List<String> read(InputStream in) {
    return read(in, ReadOptions.standard(), Reading::place);
  }

  private static List<String> read(
      InputStream in, ReadOptions options, Function<Fault, String> describe) {
    List<String> results = new ArrayList<>();
    try (BoardSource source = BoardSources.open(in, options)) {
      for (Entry entry = source.next(); entry != null; entry = source.next()) {
        if (entry instanceof Fault fault) {
          results.add(describe.apply(fault));
        } else if (entry instanceof Board board) {
          results.add(
              board.isMalformed()
                  ? board.faults().stream().map(describe).collect(Collectors.joining(", "))
                  : board.grids().stream()
                      .filter(
                          grid -> grid.role() != Role.CLUES || board.main().role() == Role.ANSWER)
                      .map(placed -> Boards.line(placed.grid()))
                      .collect(Collectors.joining(">")));
        }
      }
    } catch (FileFault e) {
      results.add(describe.apply(e.fault()));
    } catch (IOException e) {
      results.add(describe.apply(new Fault(Fault.Kind.UNREADABLE, null, e.getMessage())));
    }
    return results;
  }

  /** As {@link #read(String)}, but with the message of each fault. */
  static String messages(String text) {
    return messages(text, ReadOptions.standard());
  }

  static String messages(String text, ReadOptions options) {
    return messages(text.getBytes(UTF_8), options);
  }

  static String messages(byte[] bytes, ReadOptions options) {
    return String.join(
        "\n",
        read(new ByteArrayInputStream(bytes), options, fault -> fault.message() + fault.advice()));
  }

  private static String place(Fault fault) {
    return fault.kind().id()
        + (fault.place() == null ? "" : " " + fault.line() + ":" + fault.place().column());
  }

  /** What a text is read without, of the kinds that reports say. */
  static List<String> passedOver(String text) {
    return entries(text.getBytes(UTF_8), ReadOptions.standard()).stream()
        .filter(entry -> entry instanceof PassedOver part && part.isReported())
        .map(entry -> ((PassedOver) entry).text())
        .toList();
  }

  static List<String> ids(String text) {
    return entries(text.getBytes(UTF_8), ReadOptions.standard()).stream()
        .filter(Board.class::isInstance)
        .map(Board.class::cast)
        .map(Board::id)
        .toList();
  }

  /** All that some bytes give, with any fault that ends them last. */
  public static List<Entry> entries(byte[] bytes, ReadOptions options) {
    List<Entry> entries = new ArrayList<>();
    try (BoardSource source = BoardSources.open(new ByteArrayInputStream(bytes), options)) {
      for (Entry entry = source.next(); entry != null; entry = source.next()) {
        entries.add(entry);
      }
    } catch (FileFault e) {
      entries.add(e.fault());
    } catch (IOException e) {
      entries.add(new Fault(Fault.Kind.UNREADABLE, null, e.getMessage()));
    }
    return entries;
  }

  public static ReadOptions options(int height, int width, String symbols, List<String> blanks) {
    return ReadOptions.standard()
        .with(new Shape(height, width, new Alphabet(height * width, symbols, blanks)));
  }

  /** The labels are those of --puzzle and --answer. */
  public static ReadOptions options(long skipLines, String... labels) {
    List<String> arguments =
        new ArrayList<>(List.of("--skip-lines", Long.toString(skipLines), "-"));
    for (int index = 0; index < labels.length; index++) {
      if (!labels[index].isEmpty()) {
        arguments.addAll(List.of(index == 0 ? "--puzzle" : "--answer", labels[index]));
      }
    }
    return Run.settings(arguments).read();
  }

  public static ReadOptions autoSize() {
    return new ReadOptions(
        ReadOptions.standard().shape(),
        true,
        ReadOptions.Chosen.NONE,
        0,
        null,
        UTF_8,
        ReadOptions.Purpose.ANY,
        Variants.NONE);
  }
}
