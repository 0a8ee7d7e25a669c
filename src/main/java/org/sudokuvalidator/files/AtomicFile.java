package org.sudokuvalidator.files;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;

/** A file that is written whole or not at all: beside its place and hidden, then moved there. */
public final class AtomicFile implements AutoCloseable {
  private final Path target;
  private final Path draft;
  private final FileChannel channel;

  /** Starts a new file, or one to replace a regular file. A link to one is followed. */
  public AtomicFile(Path path) throws IOException {
    boolean exists = Files.exists(path);
    target = exists ? path.toRealPath() : path.toAbsolutePath();
    if (exists && !Files.isRegularFile(target)) {
      throw new FileSystemException(path.toString(), null, "it is not a regular file");
    }
    if (exists && !Files.isWritable(target)) {
      throw new AccessDeniedException(path.toString());
    }
    draft = target.resolveSibling(".sudoku-" + Long.toHexString(System.nanoTime()) + ".tmp");
    // Ctrl-C skips close(), but not this.
    draft.toFile().deleteOnExit();
    channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
  }

  /** Where it lies until it is committed. */
  public Path draft() {
    return draft;
  }

  public OutputStream stream() {
    return Channels.newOutputStream(channel);
  }

  /** Puts what was written in its place, with the owner and permissions of what it replaces. */
  public void commit() throws IOException {
    channel.force(false);
    channel.close();
    PosixFileAttributeView view =
        Files.getFileAttributeView(draft, PosixFileAttributeView.class, LinkOption.NOFOLLOW_LINKS);
    if (view != null && Files.exists(target)) {
      PosixFileAttributes old = Files.readAttributes(target, PosixFileAttributes.class);
      view.setPermissions(old.permissions());
      try {
        view.setGroup(old.group());
        view.setOwner(old.owner());
      } catch (FileSystemException notAllowed) {
        // Only root may give a file away, and the others may replace it all the same.
      }
    }
    Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
  }

  /** Drops what was not committed. */
  @Override
  public void close() throws IOException {
    channel.close();
    Files.deleteIfExists(draft);
  }
}
