package org.sudokuvalidator.files;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.regex.PatternSyntaxException;

/** A pattern of --include or --exclude. Without a slash it matches a name; with one, a path. */
record Glob(PathMatcher matcher, boolean onName) {
  /**
   * Reads Java's globs, with four habits of shells and .gitignore that Java lacks.
   *
   * @throws IllegalArgumentException with a message for the user, if it is not well formed
   */
  static Glob of(String written) {
    String glob = written.replaceFirst("/$", "");
    String inJavaSyntax =
        glob.replace("[^", "[!")
            // A first slash is the top of the walk, or that of the file system.
            .replaceFirst("^/", "{/,}")
            .replaceFirst("^\\./", "")
            // Also no directory at all; but not between braces, which do not nest.
            .replaceAll("(\\*\\*/)+(?![^{]*})", "{**/,}");
    try {
      return new Glob(
          FileSystems.getDefault().getPathMatcher("glob:" + inJavaSyntax), !glob.contains("/"));
    } catch (PatternSyntaxException e) {
      throw new IllegalArgumentException(
          "'" + written + "' is not a glob: " + e.getDescription(), e);
    }
  }

  /** The root is the folder that the walk started from. */
  boolean matches(Path root, Path path) {
    return onName
        ? matcher.matches(path.getFileName())
        : matcher.matches(root.relativize(path)) || matcher.matches(path.normalize());
  }
}
