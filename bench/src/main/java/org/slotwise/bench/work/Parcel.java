package org.slotwise.bench.work;

import java.io.ByteArrayOutputStream;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.Loaded;
import org.slotwise.instances.Problems;
import org.slotwise.instances.ReadOptions;
import org.slotwise.instances.cluster.Profiles;
import org.slotwise.instances.cluster.ScenarioReader;
import org.slotwise.instances.cluster.ScenarioWriter;
import org.slotwise.instances.formal.NativeWriter;
import org.slotwise.instances.text.Cursor;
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
        return Cursor.readJson(
                bytes(),
                in -> options.requireApplicable(
                        Problems.read(in, objective == null ? options : options.withObjective(objective))));
    }

    /** A scenario that need not be a sound problem. */
    public static Parcel of(Scenario scenario) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ScenarioWriter.write(scenario, out);
        return new Parcel(out.toString(StandardCharsets.UTF_8), null);
    }

    public Scenario scenario() {
        return Cursor.readJson(bytes(), in -> ScenarioReader.read(in, Profiles.BUILT_IN));
    }

    private byte[] bytes() {
        return document.getBytes(StandardCharsets.UTF_8);
    }
}
