package org.slotwise.instances.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slotwise.model.InputException;

class OutputsTest {
    @TempDir
    Path folder;

    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("plan.json"), "old");
        assertThatThrownBy(() -> Outputs.write(file, out -> {
                    out.write(new byte[1 << 20]);
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("plan.json: cannot write it: No space left");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("plan.json");
    }

    @Test
    void aLinkIsFollowedAndAnInputIsRefused() throws IOException {
        Path file = Files.writeString(folder.resolve("real.json"), "old");
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), file);
        assertThatThrownBy(() -> Outputs.requireWritable(link, List.of(file))).hasMessageContaining("also an input");
        Outputs.write(link, out -> out.write('x'));
        assertThat(file).hasContent("x");
    }
}
