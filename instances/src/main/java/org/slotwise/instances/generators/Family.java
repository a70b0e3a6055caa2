package org.slotwise.instances.generators;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.formal.NativeWriter;
import org.slotwise.instances.formal.PublicWriter;
import org.slotwise.instances.text.Entries;
import org.slotwise.instances.text.Outputs;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;
import org.slotwise.model.Problem;

/** A seeded family of instances of one kind of problem. */
public final class Family {
    private final String name;
    private final String kind;
    private final String description;
    private final List<Knob> knobs;
    private final BiFunction<Order, Dice, Problem<?>> maker;

    /** An instance, and how many random values went into it. */
    public record Drawn(Problem<?> problem, int throwsMade) {}

    Family(String name, String kind, String description, List<Knob> knobs, BiFunction<Order, Dice, Problem<?>> maker) {
        this.name = name;
        this.kind = kind;
        this.description = description;
        this.knobs = knobs;
        this.maker = maker;
    }

    public static List<Family> all() {
        return Stream.of(ClusterFamilies.ALL, FormalFamilies.ALL, WorkflowFamilies.ALL)
                .flatMap(List::stream)
                .toList();
    }

    public static Family named(String name) {
        return all().get(new Names("family", all().stream().map(Family::name).toList())
                .require(name.toLowerCase(Locale.ROOT)));
    }

    public String name() {
        return name;
    }

    public String kind() {
        return kind;
    }

    public String description() {
        return description;
    }

    public List<Knob> knobs() {
        return knobs;
    }

    /** Every knob's value, defaults included. */
    public Map<String, String> settings(Order order) {
        Names names =
                new Names("knob of " + name, knobs.stream().map(Knob::name).toList());
        Map<String, String> settings = new LinkedHashMap<>();
        knobs.forEach(knob -> settings.put(knob.name(), knob.accept(knob.usual())));
        order.knobs().forEach((key, typed) -> {
            Knob knob = knobs.get(names.require(key.strip().toLowerCase(Locale.ROOT)));
            settings.put(knob.name(), InputException.within(knob.name(), () -> knob.accept(typed)));
        });
        return settings;
    }

    public Problem<?> generate(Order order) {
        return draw(order, Map.of()).problem();
    }

    /** With some of the random values, by their numbers, replaced by others from 0 to just under 1. */
    public Drawn draw(Order order, Map<Integer, Double> loaded) {
        Dice dice = new Dice(name.equals("taillard") ? Dice.lehmer(order.seed()) : Dice.usual(order.seed()), loaded);
        Problem<?> problem =
                maker.apply(new Order(order.seed(), settings(order), order.cluster(), order.source()), dice);
        return new Drawn(problem, dice.throwsMade());
    }

    /** Writes an instance natively, or in the public format that is named, with the parameters that made it. */
    public static void write(Problem<?> problem, Map<String, String> parameters, @Nullable String format, Path file) {
        Outputs.write(file, out -> {
            if (format == null) {
                NativeWriter.write(problem, new Entries().put("x-generator", parameters), out);
            } else {
                PublicWriter.write(
                        problem,
                        format,
                        parameters.entrySet().stream()
                                .map(entry -> entry.getKey() + "=" + entry.getValue())
                                .collect(Collectors.joining(" ", "generated with ", "")),
                        out);
            }
        });
    }

    /** What {@link #write} records. */
    public Map<String, String> parameters(Order order) {
        Map<String, String> parameters = new LinkedHashMap<>();
        parameters.put("family", name);
        parameters.put("seed", Long.toString(order.seed()));
        parameters.putAll(settings(order));
        return parameters;
    }
}
