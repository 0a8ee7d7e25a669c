import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;

/** For launch.bat in a checkout: builds the jar if it is missing or older than the sources. */
final class BuildIfStale {
  private BuildIfStale() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path home = Path.of(arguments[0]);
    Path target = home.resolve("target");
    Path lock = target.resolve("windows-build.lock");
    if (!Files.exists(lock) && !isStale(home)) {
      return;
    }
    Files.createDirectories(target);
    try (FileChannel channel =
        FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      channel.lock();
      if (isStale(home) && !build(home)) {
        System.exit(1);
      }
    }
  }

  private static boolean isStale(Path home) throws IOException {
    if (!Files.isDirectory(home.resolve("target/libs"))) {
      return true;
    }
    long built = 0;
    try (DirectoryStream<Path> jars =
        Files.newDirectoryStream(home.resolve("target"), "sudoku-validator-*.jar")) {
      for (Path jar : jars) {
        if (!jar.toString().matches(".*-(sources|javadoc)\\.jar")) {
          built = Math.max(built, jar.toFile().lastModified());
        }
      }
    }
    try (Stream<Path> sources = Files.walk(home.resolve("src/main"))) {
      long changed = sources.mapToLong(path -> path.toFile().lastModified()).max().orElse(0);
      return Math.max(changed, home.resolve("pom.xml").toFile().lastModified()) > built;
    }
  }

  private static boolean build(Path home) throws IOException, InterruptedException {
    Process maven =
        new ProcessBuilder("cmd", "/c", "call", "mvn", "-B", "-q", "-Dquick", "package")
            .directory(home.toFile())
            .redirectErrorStream(true)
            .start();
    maven.getOutputStream().close();
    byte[] log = maven.getInputStream().readAllBytes();
    boolean built = maven.waitFor() == 0;
    if (!built) {
      System.err.write(log);
    }
    return built;
  }
}
