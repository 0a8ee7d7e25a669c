package org.sudokuvalidator.files;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Which entries of a directory a walk takes. */
public final class Selection {
  private static final List<String> EXTENSIONS =
      List.of(".csv", ".tsv", ".txt", ".sdk", ".sdm", ".ss", ".sudoku");

  // Most files of these two kinds hold no board, so one that holds none is no fault.
  private static final List<String> DATA = List.of(".json", ".jsonl", ".ndjson", ".opensudoku");
  private static final List<String> WORKBOOKS = List.of(".xlsx", ".xlsm", ".ods");

  private final List<Glob> include;
  private final List<Glob> exclude;
  private final List<Path> reports;
  private final Charset encoding;
  private final boolean anyExtension;

  /**
   * Compiles the globs of {@code --include} and {@code --exclude}.
   *
   * @param reports files of this run, which a walk leaves out
   * @param encoding that of text files, which the names in a zip may share
   * @throws IllegalArgumentException with a message for the user, if a glob is not well formed
   */
  public Selection(
      List<String> include, List<String> exclude, List<Path> reports, Charset encoding) {
    this(compile(include), compile(exclude), reports, encoding, false);
  }

  private Selection(
      List<Glob> include,
      List<Glob> exclude,
      List<Path> reports,
      Charset encoding,
      boolean anyExtension) {
    this.anyExtension = anyExtension;
    this.include = include;
    this.exclude = exclude;
    this.reports = reports;
    this.encoding = encoding;
  }

  public Selection withoutIncludes() {
    return new Selection(List.of(), exclude, reports, encoding, anyExtension);
  }

  /** The same, but a file is checked whatever its name ends in. */
  public Selection withAnyExtension() {
    return new Selection(include, exclude, reports, encoding, true);
  }

  Charset encoding() {
    return encoding;
  }

  boolean hasGlobs() {
    return !include.isEmpty() || !exclude.isEmpty();
  }

  public static Selection standard() {
    return new Selection(List.of(), List.of(), List.of(), StandardCharsets.UTF_8);
  }

  private static List<Glob> compile(List<String> globs) {
    List<Glob> compiled = new ArrayList<>();
    for (String glob : globs) {
      compiled.add(Glob.of(glob));
    }
    return compiled;
  }

  boolean excludes(Path root, Path path) {
    return anyMatches(exclude, root, path);
  }

  /** How a file that is not excluded stands; null if the user has left it out. */
  InputFile.@Nullable Standing standingOf(Path root, Path path, String name) {
    if (isReport(path)) {
      return null;
    }
    if (!include.isEmpty()) {
      return anyMatches(include, root, path) ? InputFile.Standing.WALKED : null;
    }
    return byExtension(name);
  }

  /**
   * As above, for an entry of a zip. If {@code --include} chose the zip, its other entries count as
   * usual.
   */
  InputFile.@Nullable Standing standingInZip(
      Path root, Path path, String name, boolean zipIsIncluded) {
    if (anyMatches(include, root, path)) {
      return InputFile.Standing.WALKED;
    }
    return include.isEmpty() || zipIsIncluded ? byExtension(name) : null;
  }

  static boolean isZip(String name) {
    return name.regionMatches(true, name.length() - ".zip".length(), ".zip", 0, ".zip".length());
  }

  /** Whether a name is that of a workbook, which cannot be empty unless it was cut off. */
  public static boolean isWorkbook(String name) {
    return WORKBOOKS.contains(extension(name));
  }

  /** Such as {@code easy/1} for {@code easy/1.csv.gz}. */
  static String withoutExtension(String path) {
    String extension = extension(path);
    int gzip = path.toLowerCase(Locale.ROOT).endsWith(".gz") ? ".gz".length() : 0;
    return path.substring(
        0, path.length() - gzip - (extension.contains("/") ? 0 : extension.length()));
  }

  private InputFile.Standing byExtension(String name) {
    String extension = extension(name);
    if (anyExtension || EXTENSIONS.contains(extension)) {
      return InputFile.Standing.WALKED;
    }
    return DATA.contains(extension) || WORKBOOKS.contains(extension)
        ? InputFile.Standing.ON_TRIAL
        : InputFile.Standing.PASSED_OVER;
  }

  /** What a file must be like to be included, for a message. */
  String describe() {
    return include.isEmpty()
        ? "ends in "
            + String.join(" ", EXTENSIONS)
            + ", or holds a board and ends in "
            + String.join(" ", DATA)
            + " "
            + String.join(" ", WORKBOOKS)
        : "matches --include";
  }

  private static boolean anyMatches(List<Glob> globs, Path root, Path path) {
    for (Glob glob : globs) {
      if (glob.matches(root, path)) {
        return true;
      }
    }
    return false;
  }

  private static String extension(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    int end = lower.endsWith(".gz") ? lower.length() - ".gz".length() : lower.length();
    int dot = lower.lastIndexOf('.', end - 1);
    return dot < 0 ? "" : lower.substring(dot, end);
  }

  private boolean isReport(Path path) {
    for (Path report : reports) {
      if (FileIdentity.isSame(report, path)) {
        return true;
      }
    }
    return false;
  }
}
