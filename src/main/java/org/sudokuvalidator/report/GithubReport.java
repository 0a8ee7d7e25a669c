package org.sudokuvalidator.report;

import java.io.IOException;
import java.io.Writer;
import org.sudokuvalidator.check.FileResult;
import org.sudokuvalidator.check.Listener;
import org.sudokuvalidator.check.Problem;
import org.sudokuvalidator.check.Summary;

/** Annotations for GitHub Actions, then the summary line. */
final class GithubReport implements Listener {
  private final Writer out;
  private final Style style;

  GithubReport(Writer out, Style style) {
    this.out = out;
    this.style = style;
  }

  @Override
  public void problem(String path, Problem problem) throws IOException {
    Problem.Location at = problem.location();
    String file = data(path).replace(":", "%3A").replace(",", "%2C");
    String place = at == null ? "" : ",line=" + at.line() + ",col=" + at.column();
    out.write(
        "::error file="
            + file
            + place
            + ",title="
            + problem.rule()
            + "::"
            + data(problem.message())
            + "\n");
  }

  @Override
  public void fileFinished(FileResult result) throws IOException {
    if (result.omittedProblems() > 0) {
      out.write(Phrases.omitted(result) + "\n");
    }
  }

  @Override
  public void finished(Summary summary) throws IOException {
    out.write(
        summary.tally().status().name() + ": " + Phrases.totals(summary, style.cells()) + "\n");
    out.flush();
  }

  private static String data(String text) {
    return Escapes.visible(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"));
  }
}
