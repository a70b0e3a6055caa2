package org.slotwise.cli.fuzz;

import com.github.luben.zstd.ZstdOutputStream;
import com.ning.compress.lzf.LZFOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import net.jpountz.lz4.LZ4BlockOutputStream;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.io.Encoder;
import org.apache.avro.io.EncoderFactory;
import org.slotwise.bench.compare.Grid;
import org.slotwise.bench.work.Processes;
import org.slotwise.bench.work.Workforce;
import org.slotwise.instances.Format;
import org.slotwise.instances.Formats;
import org.slotwise.instances.Loaded;
import org.slotwise.instances.generators.Family;
import org.slotwise.instances.generators.Knob;
import org.slotwise.instances.generators.Order;
import org.slotwise.instances.result.ResultDocument;
import org.slotwise.instances.text.Inputs;
import org.slotwise.model.InputException;
import org.slotwise.model.solve.Result;
import org.slotwise.model.solve.Settings;
import org.slotwise.solvers.Solvers;
import org.xerial.snappy.SnappyOutputStream;

/** Sound files to start from: the examples, those in {@code src/test/seeds}, and what Slotwise itself writes. */
public final class Seeds {
    private static final int LARGEST = 4096;

    private final SortedMap<String, byte[]> files = new TreeMap<>();
    private final Path scratch;

    Seeds(Path scratch) throws IOException {
        this.scratch = scratch;
        for (Path file : Stream.of("../examples", "src/test/seeds")
                .flatMap(folder -> Inputs.filesIn(Path.of(folder)))
                .toList()) {
            add(file);
        }
        for (Loaded<?> loaded : Targets.PROBLEMS.values()) {
            addPlans(loaded);
        }
        for (Family family : Family.all()) {
            addGenerated(family);
        }
        addLedger();
        addPacked();
        addBinaryHistory();
        files.values().removeIf(content -> content.length > LARGEST);
    }

    /** Writes each target's seeds, each after the byte by which {@link Fuzzer} picks that target, to the given folder. */
    public static void main(String[] args) throws IOException {
        Seeds seeds = new Seeds(Files.createDirectories(Fuzzer.SCRATCH));
        Path corpus = Files.createDirectories(Path.of(args[0]));
        for (int i = 0; i < Fuzzer.CHOSEN.size(); i++) {
            Target target = Fuzzer.CHOSEN.get(i);
            for (Map.Entry<String, byte[]> seed : seeds.of(target).entrySet()) {
                try (OutputStream out = Files.newOutputStream(corpus.resolve(target + "-" + seed.getKey()))) {
                    out.write(i);
                    out.write(seed.getValue());
                }
            }
        }
    }

    /** Those that the target accepts, by name. */
    SortedMap<String, byte[]> of(Target target) {
        SortedMap<String, byte[]> accepted = new TreeMap<>(files);
        accepted.entrySet()
                .removeIf(file -> !file.getKey().matches(target.seeds()) || !target.accepts(file.getValue(), scratch));
        return accepted;
    }

    private void add(Path file) throws IOException {
        files.put(file.getFileName().toString(), Files.readAllBytes(file));
    }

    private <S> void addPlans(Loaded<S> loaded) throws IOException {
        Result<S> result = Solvers.solve(loaded.problem(), Settings.ofEffort(10).withThreads(1));
        for (String ending : loaded.codec().asTable().isPresent() ? List.of(".json", ".csv") : List.of(".json")) {
            Path plan = scratch.resolve("plan-" + loaded.problem().kind() + ending);
            ResultDocument.write(result, loaded.codec(), plan);
            add(plan);
        }
    }

    /** Natively, and in each public format that can hold it. */
    private void addGenerated(Family family) throws IOException {
        Map<String, String> knobs =
                new HashMap<>(Map.of("tasks", "3", "nodes", "3", "processors", "2", "heterogeneity", "0", "ccr", "0"));
        knobs.keySet().retainAll(family.knobs().stream().map(Knob::name).toList());
        List<String> formats = new ArrayList<>(Formats.all().stream()
                .filter(format -> format.kind().equals(family.kind()))
                .map(Format::name)
                .toList());
        formats.add(null);
        for (String format : formats) {
            Path file = scratch.resolve(family.name() + "." + Objects.requireNonNullElse(format, "json"));
            try {
                Family.write(family.generate(Order.of(1, knobs)), Map.of(), format, file);
                add(file);
            } catch (InputException e) {
                // The family needs a source, or the format cannot hold it.
            }
        }
    }

    private void addLedger() throws IOException {
        Path file = scratch.resolve("results.csv");
        Files.deleteIfExists(file);
        try (Workforce workforce = new Processes(1)) {
            new Grid(Targets.EXPERIMENT, file, null).run(workforce, () -> {});
        }
        add(file);
    }

    private interface Codec {
        OutputStream over(OutputStream out) throws IOException;
    }

    private void addPacked() throws IOException {
        Map<String, Codec> codecs = Map.of(
                "gz", GZIPOutputStream::new,
                "zst", ZstdOutputStream::new,
                "lz4", LZ4BlockOutputStream::new,
                "lzf", LZFOutputStream::new,
                "snappy", SnappyOutputStream::new);
        for (Map.Entry<String, Codec> codec : codecs.entrySet()) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (OutputStream out = codec.getValue().over(bytes)) {
                out.write(files.get("sls.json"));
            }
            files.put("packed." + codec.getKey(), bytes.toByteArray());
        }
    }

    private void addBinaryHistory() throws IOException {
        List<String> lines = new String(files.get("job.jhist"), StandardCharsets.UTF_8)
                .lines()
                .toList();
        Schema schema = new Schema.Parser().parse(lines.get(1));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.write(("Avro-Binary\n" + lines.get(1) + "\n").getBytes(StandardCharsets.UTF_8));
        Encoder encoder = EncoderFactory.get().directBinaryEncoder(bytes, null);
        for (String line : lines.subList(2, lines.size())) {
            Object event = new GenericDatumReader<>(schema)
                    .read(null, DecoderFactory.get().jsonDecoder(schema, line));
            new GenericDatumWriter<>(schema).write(event, encoder);
        }
        files.put("binary.jhist", bytes.toByteArray());
    }
}
