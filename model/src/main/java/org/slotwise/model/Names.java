package org.slotwise.model;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Distinct names numbered from 0, and the messages about names that are unknown or repeated. */
public final class Names {
    private static final int LISTED = 12;
    private static final int COMPARED = 100_000;
    private static final int SHOWN_LENGTH = 80;

    private final String what;
    private final List<String> names;
    private final Map<String, Integer> indices;

    /** @param what the kind of thing that is named, for messages */
    public Names(String what, Collection<String> names) {
        this.what = what;
        this.names = List.copyOf(names);
        indices = new HashMap<>(names.size() / 3 * 4 + 4);
        for (String name : this.names) {
            if (indices.put(name, indices.size()) != null) {
                throw twice(what, name);
            }
        }
    }

    public static InputException twice(String what, String name) {
        return new InputException(what + " " + quote(name) + " is there twice; give each its own name");
    }

    /** Two names that differ only in letter case are nearly always meant as one, and would silently be two. */
    public static void requireOneSpelling(String what, Stream<String> names) {
        Map<String, String> spellings = new HashMap<>();
        names.forEach(name -> {
            String known = spellings.putIfAbsent(name.toLowerCase(Locale.ROOT), name);
            if (known != null && !known.equals(name)) {
                throw new InputException(what + " " + quote(name) + " differs from " + quote(known)
                        + " only in letter case; spell them alike");
            }
        });
    }

    public int size() {
        return names.size();
    }

    public String get(int index) {
        return names.get(index);
    }

    public Labels labels() {
        return new Labels(what, names);
    }

    /** The index of the name, or -1. */
    public int find(String name) {
        return indices.getOrDefault(name, -1);
    }

    public int require(String name) {
        int index = find(name);
        if (index < 0) {
            throw new InputException(unknown(what, name, names));
        }
        return index;
    }

    /** Says that the name is unknown, and suggests the nearest known one. */
    public static String unknown(String what, String name, Collection<String> known) {
        String typed = shorten(name).toLowerCase(Locale.ROOT);
        LevenshteinDistance distance = LevenshteinDistance.getDefaultInstance();
        String hint = known.stream()
                .limit(COMPARED)
                .min(Comparator.comparing(k -> distance.apply(typed, shorten(k).toLowerCase(Locale.ROOT))))
                .map(nearest -> "did you mean " + quote(nearest) + "?")
                .orElse("there is none");
        return "unknown " + what + " " + quote(name) + "; " + hint
                + (known.size() > 1 ? " (known: " + list(known) + ")" : "");
    }

    /** The first few names, and how many more there are. */
    public static String list(Collection<String> names) {
        String first = names.stream().limit(LISTED).collect(Collectors.joining(", "));
        return names.size() <= LISTED ? first : first + " and " + (names.size() - LISTED) + " more";
    }

    public static String quote(String text) {
        return "'" + shorten(text) + "'";
    }

    private static String shorten(String text) {
        return text.length() <= SHOWN_LENGTH ? text : text.substring(0, SHOWN_LENGTH) + "...";
    }
}
