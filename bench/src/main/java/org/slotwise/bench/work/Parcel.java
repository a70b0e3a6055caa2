package org.slotwise.bench.work;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.Loaded;
import org.slotwise.instances.Problems;
import org.slotwise.instances.ReadOptions;
import org.slotwise.instances.cluster.ScenarioWriter;
import org.slotwise.instances.formal.NativeWriter;
import org.slotwise.instances.text.Entries;
import org.slotwise.model.Problem;
import org.slotwise.model.cluster.scenario.Scenario;

/** A problem as its native document, so that it can travel to a process that cannot see its files. */
public record Parcel(String document, @Nullable String objective) implements Serializable {
    /** The objective is a cluster's, as it was typed. */
    public static Parcel of(Problem<?> problem, @Nullable String objective) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        NativeWriter.write(problem, new Entries(), out);
        return new Parcel(out.toString(StandardCharsets.UTF_8), objective);
    }

    public Loaded<?> open() {
        return open(ReadOptions.DEFAULT);
    }

    public Loaded<?> open(ReadOptions options) {
        return read(file -> Problems.read(file, objective == null ? options : options.withObjective(objective)));
    }

    /** A scenario that need not be a sound problem. */
    public static Parcel of(Scenario scenario) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ScenarioWriter.write(scenario, out);
        return new Parcel(out.toString(StandardCharsets.UTF_8), null);
    }

    public Scenario scenario() {
        return read(file -> Problems.readScenario(file, ReadOptions.DEFAULT));
    }

    /** The readers look ahead by opening a file again. */
    private <T> T read(Function<Path, T> reader) {
        try {
            Path file = Files.createTempFile("slotwise-", ".json");
            try {
                return reader.apply(Files.writeString(file, document));
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
