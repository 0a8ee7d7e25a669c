package org.sudokuvalidator.files;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.PatternSyntaxException;

/** Which entries of a directory a walk takes. */
public final class Selection {
  static final List<String> EXTENSIONS =
      List.of(".csv", ".tsv", ".txt", ".sdk", ".sdm", ".ss", ".sudoku");

  private final List<Glob> include;
  private final List<Glob> exclude;
  private final List<Path> reports;

  /** A glob without a slash matches a name; with one, a path. */
  private record Glob(PathMatcher matcher, boolean onName) {
    boolean matches(Path root, Path path) {
      return onName
          ? matcher.matches(path.getFileName())
          : matcher.matches(root.relativize(path)) || matcher.matches(path.normalize());
    }
  }

  /**
   * The reports are files of this run, which a walk leaves out.
   *
   * @throws IllegalArgumentException with a message for the user, if a glob is not well formed
   */
  public Selection(List<String> include, List<String> exclude, List<Path> reports) {
    this.include = compile(include);
    this.exclude = compile(exclude);
    this.reports = reports;
  }

  public static Selection standard() {
    return new Selection(List.of(), List.of(), List.of());
  }

  private static List<Glob> compile(List<String> globs) {
    List<Glob> compiled = new ArrayList<>();
    for (String written : globs) {
      String glob = written.endsWith("/") ? written.substring(0, written.length() - 1) : written;
      boolean onName = !glob.contains("/");
      glob = glob.startsWith("./") ? glob.substring(2) : glob;
      try {
        // As in git, **/ also stands for no directory at all.
        for (String form : List.of(glob, glob.replace("**/", ""))) {
          compiled.add(new Glob(FileSystems.getDefault().getPathMatcher("glob:" + form), onName));
        }
      } catch (PatternSyntaxException e) {
        throw new IllegalArgumentException(
            "'" + written + "' is not a glob: " + e.getDescription(), e);
      }
    }
    return compiled;
  }

  boolean excludes(Path root, Path path) {
    return anyMatches(exclude, root, path);
  }

  /** Whether a file that is not excluded is one to check. */
  boolean includes(Path root, Path path, String name) {
    return (include.isEmpty() ? hasBoardExtension(name) : anyMatches(include, root, path))
        && !isReport(path);
  }

  /** What a file must be like to be included, for a message. */
  String describe() {
    return include.isEmpty() ? "ends in " + String.join(" ", EXTENSIONS) : "matches --include";
  }

  private static boolean anyMatches(List<Glob> globs, Path root, Path path) {
    for (int i = 0; i < globs.size(); i++) {
      if (globs.get(i).matches(root, path)) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasBoardExtension(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    int end = lower.endsWith(".gz") ? lower.length() - ".gz".length() : lower.length();
    int dot = lower.lastIndexOf('.', end - 1);
    return dot >= 0 && EXTENSIONS.contains(lower.substring(dot, end));
  }

  private boolean isReport(Path path) {
    for (int i = 0; i < reports.size(); i++) {
      if (FileIdentity.isSame(reports.get(i), path)) {
        return true;
      }
    }
    return false;
  }
}
