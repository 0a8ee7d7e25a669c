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
import org.sudokuvalidator.cli.options.Request;
import org.sudokuvalidator.files.AtomicFile;
import org.sudokuvalidator.files.FileIdentity;
import org.sudokuvalidator.report.Format;
import org.sudokuvalidator.report.Style;
import org.sudokuvalidator.result.Forwarder;
import org.sudokuvalidator.result.Listener;
import org.sudokuvalidator.result.Summary;

/** Sends results to the report files and to standard output, and names the one that fails. */
final class Outputs extends Forwarder implements AutoCloseable {
  private final List<Output> outputs = new ArrayList<>();
  private final List<AtomicFile> drafts = new ArrayList<>();
  private final List<OutputStream> devices = new ArrayList<>();

  private record Output(String name, Listener report, @Nullable AtomicFile file) {}

  /** Add standard output last, so that it says VALID only once every file is in place. */
  void add(String name, Format format, OutputStream stream, Style style) throws WriteFailure {
    try {
      outputs.add(new Output(name, format.open(stream, style), null));
    } catch (IOException e) {
      throw new WriteFailure(name, e);
    }
  }

  /** Adds a listener that writes nothing. */
  void add(Listener listener) {
    outputs.add(new Output("", listener, null));
  }

  void add(Request.ReportFile report, Style style) throws WriteFailure {
    Path path = report.path();
    try {
      if (isStream(path)) {
        OutputStream device = new Outlet(new FileOutputStream(path.toFile(), true));
        devices.add(device);
        outputs.add(new Output(path.toString(), report.format().open(device, style), null));
      } else {
        AtomicFile file = new AtomicFile(path);
        drafts.add(file);
        outputs.add(
            new Output(
                path.toString(),
                report.format().openFile(new BufferedOutputStream(file.stream()), style),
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
  public boolean wantsEverything() {
    return outputs.stream().anyMatch(output -> output.report.wantsEverything());
  }

  @Override
  public boolean answersAtOnce() {
    return outputs.stream()
        .anyMatch(output -> output.file == null && output.report.answersAtOnce());
  }

  @Override
  public void finished(Summary summary) throws IOException {
    // The launcher may have been killed a moment ago, and then no report may be put in place.
    LauncherWatch.exitIfOrphaned();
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

  @Override
  protected void forward(Event event) throws WriteFailure {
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
