package org.sudokuvalidator.report;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.report.display.Escapes;
import org.sudokuvalidator.result.FileResult;
import org.sudokuvalidator.result.Listener;
import org.sudokuvalidator.result.Problem;
import org.sudokuvalidator.result.Summary;

/** Annotations for GitHub Actions, then the summary line. */
final class GithubReport implements Listener {
  /** A pattern for its first line and its last. */
  static final String SIGNATURE =
      "(?=" + Phrases.VERDICT + "|::(?:error|notice) )" + Phrases.UP_TO_VERDICT;

  private final Writer out;
  private final PassedOverNote note = new PassedOverNote();

  GithubReport(Writer out) {
    this.out = out;
  }

  @Override
  public void problem(String path, Problem problem) throws IOException {
    Place at = problem.place();
    String file = data(path).replace(":", "%3A").replace(",", "%2C");
    String place = at == null ? "" : ",line=" + at.line() + ",col=" + at.column();
    // GitHub shows ten annotations. Of the rest, only the message reaches the log.
    String message = Phrases.where(path, at) + " " + Phrases.message(problem);
    out.write(
        "::error file=" + file + place + ",title=" + problem.rule() + "::" + data(message) + "\n");
  }

  @Override
  public void filePassedOver(String path, String reason, boolean curable) {
    note.filePassedOver(path, reason, curable);
  }

  @Override
  public void passedOver(String path, PassedOver part) {
    note.passedOver(path, part);
  }

  @Override
  public void fileFinished(FileResult result) throws IOException {
    if (result.omittedProblems() > 0) {
      out.write(Phrases.omitted(result) + "\n");
    }
  }

  @Override
  public void finished(Summary summary) throws IOException {
    List<String> passedOver = note.lines(summary.tally());
    if (!passedOver.isEmpty()) {
      out.write("::notice title=passed-over::" + data(String.join("\n", passedOver)) + "\n");
    }
    out.write(summary.tally().status().name() + ": " + Phrases.totals(summary) + "\n");
    out.flush();
  }

  private static String data(String text) {
    return Escapes.visible(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"));
  }
}
