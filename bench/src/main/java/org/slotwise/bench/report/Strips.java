package org.slotwise.bench.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.slotwise.instances.text.Entries;

/** Bars in named rows along one zoomable axis: a Gantt chart, or what fills each bin. The data goes by column, which packs well. */
final class Strips implements View {
    record Bar(int row, long start, long end) {}

    /** A line across all rows, such as a deadline. */
    record Mark(String label, long at, boolean broken) {}

    private final List<String> rows;
    private final List<Bar> bars;
    private Ruler ruler;
    private long reach;
    private final List<Entries> facets = new ArrayList<>();
    private final Entries extras = new Entries();

    Strips(List<String> rows, List<Bar> bars, Ruler ruler) {
        this.rows = rows;
        this.bars = bars;
        this.ruler = ruler;
        reach = bars.stream().mapToLong(Bar::end).max().orElse(0);
    }

    /** Something by which the reader can colour the bars. The first is the default. */
    Strips colouredBy(String name, IntFunction<String> ofBar) {
        return facet(name, ofBar, true);
    }

    /** Something that only a bar's tooltip says. */
    Strips detailedBy(String name, IntFunction<String> ofBar) {
        return facet(name, ofBar, false);
    }

    Strips killed(IntPredicate isKilled) {
        extras.put(
                "killed",
                IntStream.range(0, bars.size()).filter(isKilled).boxed().toList());
        return this;
    }

    /** What is wrong, by bar. */
    Strips faults(Map<Integer, String> faults) {
        extras.put("faults", faults);
        return this;
    }

    Strips marks(List<Mark> marks) {
        extras.put(
                "marks",
                marks.stream()
                        .map(mark -> List.<Object>of(mark.label(), mark.at(), mark.broken()))
                        .toList());
        return this;
    }

    /** Gives both the axis of the longer one, if their amounts are in the same unit. */
    static void shareAxis(Strips one, Strips other) {
        Strips longer = one.reach < other.reach ? other : one;
        Strips shorter = one.reach < other.reach ? one : other;
        if (shorter.ruler.perExact() == longer.ruler.perExact()) {
            shorter.reaching(longer.reach).ruler = longer.ruler;
        }
    }

    /** The axis goes at least so far. */
    Strips reaching(long end) {
        reach = Math.max(reach, end);
        return this;
    }

    /** The values are sorted, so that two plans of one problem get the same colours. */
    private Strips facet(String name, IntFunction<String> ofBar, boolean colours) {
        List<String> ofBars = IntStream.range(0, bars.size()).mapToObj(ofBar).toList();
        List<String> values = ofBars.stream().distinct().sorted().toList();
        facets.add(new Entries()
                .put("name", name)
                .put("colours", colours)
                .put("values", values)
                .put(
                        "ofBar",
                        ofBars.stream()
                                .map(value -> Collections.binarySearch(values, value))
                                .toList()));
        return this;
    }

    @Override
    public Entries data() {
        return new Entries()
                .put("view", "strips")
                .put("rows", rows)
                .put("axis", ruler.name())
                .put("perTick", ruler.perTick())
                .put("perExact", ruler.perExact())
                .put("exactUnit", ruler.exactUnit())
                .put("row", bars.stream().map(Bar::row))
                .put("start", bars.stream().map(Bar::start))
                .put("length", bars.stream().map(bar -> bar.end() - bar.start()))
                .put("reach", reach)
                .put("facets", facets)
                .putAll(extras);
    }
}
