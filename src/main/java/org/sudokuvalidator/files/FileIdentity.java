package org.sudokuvalidator.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a path really leads to, for those who must not read or write the wrong thing. */
public final class FileIdentity {
  private FileIdentity() {}

  /** Whether two paths are equal or lead to one file. */
  public static boolean isSame(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException notThere) {
      return false;
    }
  }

  /** Whether a path names an open stream of this process, even one that is a regular file. */
  public static boolean isOwnStream(String path) {
    return path.startsWith("/dev/std") || path.startsWith("/dev/fd/");
  }
}
