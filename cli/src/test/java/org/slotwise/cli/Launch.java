package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** The built launcher in a process of its own, with a heap of 256 MiB and a folder as its working directory. */
final class Launch {
    private static final Path LAUNCHER = Path.of("target/dist/bin/slotwise").toAbsolutePath();
    private static final int PATIENCE_SECONDS = 120;

    private final Process process;
    private final Path out;
    private final Path err;

    /** @param shell a command for the shell to run first, such as {@code ulimit} */
    Launch(Path folder, String shell, String arguments) throws IOException {
        out = Files.createTempFile("slotwise-test", ".out");
        err = Files.createTempFile("slotwise-test", ".err");
        ProcessBuilder builder = new ProcessBuilder(
                        "sh", "-c", shell + "; exec \"$0\" " + arguments, LAUNCHER.toString())
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().put("JAVA_OPTS", "-Xmx256m");
        builder.environment().put("LC_ALL", "C");
        builder.environment().put("SLOTWISE_PREPARE", "never");
        process = builder.start();
    }

    static Run run(Path folder, String arguments) throws IOException, InterruptedException {
        return new Launch(folder, ":", arguments).finish();
    }

    boolean isAlive() {
        return process.isAlive();
    }

    /** A build in the background ignores SIGINT, and so do its children; SIGTERM takes the same path. */
    void interrupt() {
        process.destroy();
    }

    Run finish() throws IOException, InterruptedException {
        try {
            assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS))
                    .as("it ends")
                    .isTrue();
            return new Run(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
        }
    }
}
