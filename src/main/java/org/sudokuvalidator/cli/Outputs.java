package org.sudokuvalidator.cli;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.FileIdentity;
import org.sudokuvalidator.check.FileResult;
import org.sudokuvalidator.check.Listener;
import org.sudokuvalidator.check.Problem;
import org.sudokuvalidator.check.Summary;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.report.AtomicFile;
import org.sudokuvalidator.report.Format;
import org.sudokuvalidator.report.Style;

/** Sends results to the report files and to standard output, and names the one that fails. */
final class Outputs implements Listener, AutoCloseable {
  private final List<Output> outputs = new ArrayList<>();
  private final List<AtomicFile> drafts = new ArrayList<>();
  private final List<OutputStream> devices = new ArrayList<>();

  private record Output(String name, Listener report, @Nullable AtomicFile file) {}

  private interface Event {
    void tell(Listener report) throws IOException;
  }

  /** Add standard output last, so that it says VALID only once every file is in place. */
  void add(String name, Format format, OutputStream stream, Style style) throws WriteFailure {
    try {
      outputs.add(new Output(name, format.open(stream, style), null));
    } catch (IOException e) {
      throw new WriteFailure(name, e);
    }
  }

  void add(Request.ReportFile report, Style style) throws WriteFailure {
    Path path = report.path();
    try {
      if (isStream(path)) {
        OutputStream device = new FileOutputStream(path.toFile(), true);
        devices.add(device);
        outputs.add(new Output(path.toString(), report.format().open(device, style), null));
      } else {
        AtomicFile file = new AtomicFile(path);
        drafts.add(file);
        outputs.add(
            new Output(
                path.toString(),
                report.format().open(new BufferedOutputStream(file.stream()), style),
                file));
      }
    } catch (IOException e) {
      throw new WriteFailure(path.toString(), e);
    }
  }

  /** A pipe, a device or one of our own streams is written to, never replaced. */
  private static boolean isStream(Path path) {
    return FileIdentity.isOwnStream(path.toString())
        || (Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path));
  }

  @Override
  public void fileStarted(String path) throws IOException {
    tellAll(report -> report.fileStarted(path));
  }

  @Override
  public void problem(String path, Problem problem) throws IOException {
    tellAll(report -> report.problem(path, problem));
  }

  @Override
  public void invalidGrid(Grid grid, List<Cell> atFault) throws IOException {
    tellAll(report -> report.invalidGrid(grid, atFault));
  }

  @Override
  public void fileFinished(FileResult result) throws IOException {
    tellAll(report -> report.fileFinished(result));
  }

  @Override
  public void finished(Summary summary) throws IOException {
    for (Output output : outputs) {
      try {
        output.report.finished(summary);
        if (output.file != null) {
          output.file.commit();
        }
      } catch (IOException e) {
        throw new WriteFailure(output.name, e);
      }
    }
  }

  private void tellAll(Event event) throws WriteFailure {
    for (Output output : outputs) {
      try {
        event.tell(output.report);
      } catch (IOException e) {
        throw new WriteFailure(output.name, e);
      }
    }
  }

  @Override
  public void close() throws IOException {
    for (AtomicFile draft : drafts) {
      draft.close();
    }
    for (OutputStream device : devices) {
      device.close();
    }
  }
}
