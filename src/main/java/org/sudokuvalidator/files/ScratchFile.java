package org.sudokuvalidator.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;

/** Temporary files for what is too large to hold in memory. */
public final class ScratchFile {
  private ScratchFile() {}

  /** Opens an empty file to write and read back. It goes when it is closed or the process ends. */
  public static FileChannel open(String namePrefix) throws IOException {
    return FileChannel.open(
        Files.createTempFile(namePrefix, null),
        StandardOpenOption.READ,
        StandardOpenOption.WRITE,
        StandardOpenOption.DELETE_ON_CLOSE);
  }
}
