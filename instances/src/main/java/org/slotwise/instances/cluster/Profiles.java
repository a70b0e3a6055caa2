package org.slotwise.instances.cluster;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.slotwise.instances.text.Cursor;
import org.slotwise.instances.text.Fields;
import org.slotwise.instances.text.FormatVersion;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;
import org.slotwise.model.cluster.scenario.Cluster;
import org.slotwise.model.cluster.scenario.ServerGroup;

/** Named tiers, servers and clusters: the built-in ones, and perhaps a user's catalogue, whose names go first. */
public final class Profiles {
    public static final Profiles BUILT_IN = new Profiles(List.of(), 0);

    private static final int LONGEST_CHAIN = 20;

    /** What a profile describes. */
    public enum Kind {
        TIER,
        SERVER,
        CLUSTER,
        /** What a price list does not say. */
        RENTAL;

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * One entry of a catalogue.
     *
     * @param source where its figures come from, or that they are illustrative
     * @param keys as in a scenario
     */
    public record Profile(Kind kind, String name, String description, String source, Map<String, Object> keys) {}

    /** Read on first use, since most scenarios name none. */
    private static final class Shipped {
        private static final List<Profile> ALL = load();

        private static List<Profile> load() {
            try (InputStream in = requireNonNull(Profiles.class.getResourceAsStream("profiles.yaml"))) {
                return Cursor.readYaml(new String(in.readAllBytes(), StandardCharsets.UTF_8), Profiles::catalogue);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private final List<Profile> own;

    /** How many profiles named one another on the way here. */
    private final int depth;

    private Profiles(List<Profile> own, int depth) {
        this.own = own;
        this.depth = depth;
        if (depth > LONGEST_CHAIN) {
            throw new InputException(
                    "profiles build on one another past the limit of " + LONGEST_CHAIN + "; flatten them");
        }
    }

    /** The built-in profiles and those of a catalogue in YAML or JSON, each of which is tried at once. */
    public static Profiles with(Path catalogue) {
        Profiles profiles = new Profiles(Cursor.read(catalogue, Profiles::catalogue), 0);
        profiles.own.forEach(profile -> InputException.within(catalogue, () -> switch (profile.kind()) {
            case TIER ->
                profiles.read(
                        Kind.TIER,
                        profile.name(),
                        (in, others) -> ServerDraft.tierFields().read(in, new HashMap<>()));
            case SERVER -> profiles.read(Kind.SERVER, profile.name(), ServerDraft::read);
            case RENTAL -> profiles.read(Kind.RENTAL, profile.name(), (in, others) -> PriceList.Rental.read(in));
            case CLUSTER -> profiles.cluster(profile.name());
        }));
        return profiles;
    }

    private static List<Profile> catalogue(Cursor cursor) {
        Fields<List<Profile>> fields = new Fields<List<Profile>>().on("format", (all, in) -> FormatVersion.require(in));
        for (Kind kind : Kind.values()) {
            fields.on(
                    kind.key() + "s",
                    (all, in) -> all.addAll(in.map((name, entry) -> {
                                Map<String, Object> keys = entry.map((key, value) -> value.tree());
                                String description = Objects.toString(keys.remove("description"), "");
                                return new Profile(
                                        kind,
                                        name,
                                        description,
                                        Objects.toString(keys.remove("source"), "not given"),
                                        keys);
                            })
                            .values()));
        }
        return fields.read(cursor, new ArrayList<>());
    }

    public List<Profile> all() {
        return Stream.concat(own.stream(), Shipped.ALL.stream()).toList();
    }

    public boolean has(Kind kind, String name) {
        return all().stream()
                .anyMatch(profile -> profile.kind() == kind && profile.name().equalsIgnoreCase(name));
    }

    public Cluster cluster(String name) {
        return read(Kind.CLUSTER, name, ClusterFields::read);
    }

    /** One node of the profile, with these keys of a scenario's server over it. */
    public ServerGroup server(String name, Map<String, Object> overrides) {
        Map<String, Object> keys = new LinkedHashMap<>(overrides);
        keys.put("profile", name);
        return Cursor.readTree(keys, in -> ServerDraft.read(in, this).build());
    }

    /** The reader gets the profile's keys, and the profiles that those may name: all but itself, so that none goes in a circle. */
    <T> T read(Kind kind, String name, BiFunction<Cursor, Profiles, T> reader) {
        List<Profile> ofKind =
                all().stream().filter(profile -> profile.kind() == kind).toList();
        Profile found = ofKind.stream()
                .filter(profile -> profile.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new InputException(Names.unknown(
                        kind.key() + " profile",
                        name,
                        ofKind.stream().map(Profile::name).toList())));
        Profiles others = new Profiles(
                own.stream().filter(profile -> !profile.equals(found)).toList(), depth + 1);
        return InputException.within(
                "profile " + Names.quote(name), () -> Cursor.readTree(found.keys(), in -> reader.apply(in, others)));
    }
}
