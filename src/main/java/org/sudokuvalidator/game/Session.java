package org.sudokuvalidator.game;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.core.Violation;
import org.sudokuvalidator.files.Reasons;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.report.Style;
import org.sudokuvalidator.report.display.BoardDrawing;
import org.sudokuvalidator.report.display.Escapes;
import org.sudokuvalidator.report.display.Paint;

/** The dialogue with a player: one command a line, each with an answer. */
public final class Session {
  public static final String HELP =
      """
      B3 7       put 7 in column B, row 3 (b3=7 works too)
      clear B3   empty a cell
      undo, redo take a move back, or make it again
      show       draw the board again
      check      check every row, column and box
      save FILE  save the game; open that file to resume
      save       save to the same file again
      help, quit (or q)
      Clues are plain, your entries are (7). After a check, faults are [7], or <7> if yours.
      """;

  private final Game game;
  private final BufferedReader in;
  private final Writer out;
  private final Style style;
  private final boolean interactive;
  private Grid saved;
  private @Nullable Path lastSave;

  /**
   * Only an interactive session prompts, and asks before it loses moves.
   *
   * @param lastSave the saved game that is resumed, if one is
   */
  public Session(
      Game game,
      @Nullable Path lastSave,
      BufferedReader in,
      Writer out,
      Style style,
      boolean interactive) {
    this.game = game;
    this.lastSave = lastSave;
    this.in = in;
    this.out = out;
    this.style = style;
    this.interactive = interactive;
    saved = game.state();
  }

  /** Plays until the puzzle is solved, which gives true, or the player leaves. */
  public boolean play() throws IOException {
    draw(List.of());
    say("Place a digit as in B3 7, and type check when you are done. Type help for more.");
    for (String line = ask("> "); line != null; line = ask("> ")) {
      if (line.isBlank()) {
        continue;
      }
      Order order = Order.parse(line);
      if (order == Order.Word.CHECK && check()) {
        return true;
      }
      if (order == Order.Word.QUIT && mayQuit()) {
        break;
      }
      obey(order);
    }
    say("Left unsolved.");
    return false;
  }

  private void obey(Order order) throws IOException {
    if (order instanceof Order.Set set) {
      set(set.cell(), set.value());
    } else if (order instanceof Order.Save save) {
      say(Escapes.visible(save(save.path())));
    } else if (order instanceof Order.Mistake mistake) {
      say(mistake.answer());
    } else if (order == Order.Word.UNDO) {
      show(game.undo(), "Nothing to undo.");
    } else if (order == Order.Word.REDO) {
      show(game.redo(), "Nothing to redo.");
    } else if (order == Order.Word.SHOW) {
      draw(List.of());
    } else if (order == Order.Word.HELP) {
      say(HELP.stripTrailing());
    }
  }

  private void set(Cell cell, int value) throws IOException {
    if (game.isClue(cell)) {
      say(cell + " is a clue, and stays " + game.puzzle().valueAt(cell) + ".");
    } else if (game.state().valueAt(cell) == value) {
      say(cell + " is already " + describe(value) + ".");
    } else {
      game.set(cell, value);
      show(cell, "");
    }
  }

  private void show(@Nullable Cell changed, String otherwise) throws IOException {
    if (changed == null) {
      say(otherwise);
      return;
    }
    Grid state = game.state();
    int left = state.size() * state.size() - state.filledCells();
    draw(List.of());
    say(
        changed
            + " is now "
            + describe(state.valueAt(changed))
            + ". "
            + (left == 0 ? "The board is full: type check." : left + " to go."));
  }

  private static String describe(int value) {
    return value == 0 ? "empty" : Integer.toString(value);
  }

  private boolean check() throws IOException {
    List<Violation> violations = game.check();
    if (violations.isEmpty()) {
      say(Paint.GOOD.on("Solved!", style.color()) + " Every row, column and box holds 1 to 9.");
      return true;
    }
    List<Cell> atFault = new ArrayList<>();
    for (Violation violation : violations) {
      // Marking dozens of empty cells would drown the clashes, which come first.
      if (violation.value() != 0 || atFault.isEmpty()) {
        atFault.addAll(violation.cells());
      }
    }
    draw(atFault);
    say(Paint.BAD.on("Not solved yet:", style.color()));
    for (Violation violation : violations) {
      say("  " + violation.message());
    }
    return false;
  }

  private String save(String name) {
    try {
      Path path = name.isEmpty() ? lastSave : SaveFile.pathOf(name);
      return path == null ? "Say where to save, such as: save my-game.sdk" : saveTo(path);
    } catch (InvalidPathException e) {
      return "Not saved: a file cannot be called " + name + ". Try another name; the game goes on.";
    }
  }

  private String saveTo(Path path) {
    try {
      SaveFile.write(game, path);
    } catch (IOException e) {
      return "Not saved to "
          + path
          + ": "
          + Reasons.of(e)
          + ". Try another name; the game goes on.";
    }
    saved = game.state();
    lastSave = path;
    return "Saved to " + path + ". Open that file to resume.";
  }

  private boolean mayQuit() throws IOException {
    if (!interactive || saved.equals(game.state())) {
      return true;
    }
    String answer = ask("Your moves are not saved. Quit anyway? (y/n) ");
    if (answer == null
        || List.of("y", "yes", "q", "quit").contains(answer.strip().toLowerCase(Locale.ROOT))) {
      return true;
    }
    say("The game goes on. To keep it for later: save FILE");
    return false;
  }

  private @Nullable String ask(String prompt) throws IOException {
    if (interactive) {
      out.write(prompt);
      out.flush();
    }
    String line = in.readLine();
    if (line == null && interactive) {
      say("");
    }
    return line;
  }

  private void draw(List<Cell> atFault) throws IOException {
    say(
        "\n"
            + new BoardDrawing(ReadOptions.standard().alphabet().symbols(), style.color())
                .draw(game.state(), game.puzzle(), atFault));
  }

  private void say(String text) throws IOException {
    out.write(text + "\n");
    out.flush();
  }
}
