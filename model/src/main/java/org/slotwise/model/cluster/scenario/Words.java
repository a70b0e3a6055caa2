package org.slotwise.model.cluster.scenario;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;

/** Labels and task kinds, which match in any letter case. */
final class Words {
    private Words() {}

    static String fold(String word) {
        return word.toLowerCase(Locale.ROOT);
    }

    static List<String> fold(List<String> words) {
        return words.isEmpty()
                ? List.of()
                : words.stream().map(Words::fold).distinct().toList();
    }

    static <V> Map<String, V> foldKeys(Map<String, V> map) {
        Map<String, V> folded = new TreeMap<>();
        map.forEach((word, value) -> {
            if (folded.put(fold(word), value) != null) {
                throw new InputException(Names.quote(word) + " is there twice, letter case aside; keep one");
            }
        });
        return Collections.unmodifiableMap(folded);
    }
}
