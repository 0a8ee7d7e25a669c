package org.sudokuvalidator.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.report.display.Escapes;
import org.sudokuvalidator.result.Counts;
import org.sudokuvalidator.result.FileResult;
import org.sudokuvalidator.result.Listener;
import org.sudokuvalidator.result.Problem;
import org.sudokuvalidator.result.Score;
import org.sudokuvalidator.result.Shown;
import org.sudokuvalidator.result.Status;
import org.sudokuvalidator.result.Summary;

/** One JSON document, streamed. */
final class JsonReport implements Listener {
  /** A pattern for how it starts. */
  static final String SIGNATURE = "\\{\\s*\"version\": \\d+,\\s*\"files\": \\[";

  private static final int VERSION = 1;

  private final JsonGenerator json;

  private final long maxListed;
  private final boolean scored;

  /** What is passed over in this file, and the files that are. Both lists are written later. */
  private final List<PassedOver> parts = new ArrayList<>();

  private final List<String> files = new ArrayList<>();

  JsonReport(Writer out, Style style) throws IOException {
    maxListed = style.maxListed();
    scored = style.score();
    Separators separators =
        Separators.createDefaultInstance()
            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
            .withArrayEmptySeparator("")
            .withObjectEmptySeparator("");
    DefaultIndenter lines = new DefaultIndenter("  ", "\n");
    json = new JsonFactory().createGenerator(out);
    json.setPrettyPrinter(
        new DefaultPrettyPrinter(separators).withObjectIndenter(lines).withArrayIndenter(lines));
    json.setCharacterEscapes(new TerminalSafe());
    json.writeStartObject();
    json.writeNumberField("version", VERSION);
    json.writeArrayFieldStart("files");
  }

  @Override
  public void fileStarted(String path) throws IOException {
    json.writeStartObject();
    json.writeStringField("path", path);
    json.writeArrayFieldStart("problems");
  }

  @Override
  public void problem(String path, Problem problem) throws IOException {
    json.writeStartObject();
    json.writeStringField("rule", problem.rule());
    json.writeStringField("message", problem.message());
    location(problem.place());
    if (!problem.id().isEmpty()) {
      json.writeStringField("id", problem.id());
    }
    if (problem.board() > 0) {
      json.writeNumberField("board", problem.board());
    }
    if (!problem.cells().isEmpty()) {
      json.writeArrayFieldStart("cells");
      for (Cell cell : problem.cells()) {
        json.writeString(cell.name());
      }
      json.writeEndArray();
    }
    json.writeEndObject();
  }

  private void location(@Nullable Place at) throws IOException {
    if (at != null) {
      json.writeObjectFieldStart("location");
      if (!at.sheet().isEmpty()) {
        json.writeStringField("sheet", at.sheet());
      }
      json.writeNumberField("line", at.line());
      json.writeNumberField("column", at.column());
      json.writeEndObject();
    }
  }

  @Override
  public void passedOver(String path, PassedOver part) {
    if (parts.size() < maxListed) {
      parts.add(part);
    }
  }

  @Override
  public void filePassedOver(String path, String reason, boolean curable) {
    if (files.size() < maxListed) {
      files.add(path);
    }
  }

  @Override
  public void fileFinished(FileResult result) throws IOException {
    json.writeEndArray();
    json.writeArrayFieldStart("passedOver");
    for (PassedOver part : parts) {
      json.writeStartObject();
      json.writeStringField("kind", part.kind().id());
      json.writeStringField("text", part.text());
      if (!part.note().isEmpty()) {
        json.writeStringField("note", part.note());
      }
      location(part.place());
      json.writeEndObject();
    }
    json.writeEndArray();
    parts.clear();
    json.writeNumberField("omittedProblems", result.omittedProblems());
    json.writeStringField("status", result.tally().status().id());
    counts("boards", result.tally().boards(), Status.MALFORMED);
    json.writeEndObject();
  }

  @Override
  public void finished(Summary summary) throws IOException {
    json.writeEndArray();
    json.writeFieldName("passedOverFiles");
    json.writeArray(files.toArray(new String[0]), 0, files.size());
    json.writeObjectFieldStart("summary");
    counts("files", summary.files(), Status.UNREADABLE);
    counts("boards", summary.tally().boards(), Status.MALFORMED);
    json.writeObjectFieldStart("valid");
    for (Shown shown : Shown.values()) {
      json.writeNumberField(shown.id(), summary.tally().valid().of(shown));
    }
    json.writeEndObject();
    if (!summary.tally().score().withheldFor().isEmpty()) {
      json.writeStringField("noScore", summary.tally().score().withheldFor());
    } else if (scored) {
      score(summary.tally().score());
    }
    json.writeObjectFieldStart("rules");
    for (Map.Entry<String, Long> rule : summary.tally().rules().entrySet()) {
      json.writeNumberField(rule.getKey(), rule.getValue());
    }
    json.writeEndObject();
    json.writeObjectFieldStart("passedOver");
    for (PassedOver.Kind kind : PassedOver.Kind.REPORTED) {
      json.writeNumberField(kind.id() + "s", summary.tally().passedOver().of(kind));
    }
    json.writeEndObject();
    json.writeNumberField("exitCode", summary.exitCode());
    json.writeEndObject();
    json.writeEndObject();
    json.writeRaw('\n');
    json.flush();
  }

  private void score(Score score) throws IOException {
    json.writeObjectFieldStart("score");
    json.writeNumberField("attempts", score.attempts());
    json.writeNumberField("solved", score.solved());
    json.writeNumberField("blanks", score.blanks());
    if (score.knowsCorrect()) {
      json.writeNumberField("correct", score.correct());
    }
    json.writeEndObject();
  }

  private void counts(String name, Counts<Status> counts, Status worst) throws IOException {
    json.writeObjectFieldStart(name);
    json.writeNumberField("total", counts.total());
    for (Status status : Status.values()) {
      if (status.compareTo(worst) <= 0) {
        json.writeNumberField(status.id(), counts.of(status));
      }
    }
    json.writeEndObject();
  }

  /** JSON itself escapes only the controls below a space, but a terminal obeys others too. */
  static final class TerminalSafe extends CharacterEscapes {
    private static final long serialVersionUID = 1;

    @Override
    public int[] getEscapeCodesForAscii() {
      int[] codes = standardAsciiEscapesForJSON();
      codes[0x7f] = ESCAPE_STANDARD;
      // GitHub Actions obeys ##[ anywhere in a line.
      codes['#'] = ESCAPE_STANDARD;
      return codes;
    }

    @Override
    public @Nullable SerializableString getEscapeSequence(int c) {
      return Escapes.isUnsafe(c)
          ? new SerializedString(String.format(Locale.ROOT, "\\u%04X", c))
          : null;
    }
  }
}
