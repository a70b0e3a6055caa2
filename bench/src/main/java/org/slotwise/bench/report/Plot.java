package org.slotwise.bench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.slotwise.instances.text.Entries;

/** Series of points on two numeric axes. */
final class Plot implements View {
    /** How a series is drawn. */
    enum Style {
        DOTS,
        STEPS,
        DASHED_STEPS,
        MARKED_STEPS,
        STACKED,
        STAR
    }

    /** The label is for the point's tooltip. */
    record Point(double x, double y, String label) {
        Point(double x, double y) {
            this(x, y, "");
        }
    }

    /** Where an axis starts and ends. */
    enum Range {
        FITTED,
        FROM_ZERO,
        PERCENT,
        LOGARITHMIC,
        TIMELINE
    }

    /** A {@code TIMELINE} follows the zoom of the page's Gantt chart. */
    record Axis(String name, Range range) {
        Entries data() {
            return new Entries().put("name", name).put("range", range.name());
        }
    }

    private final Axis x;
    private final Axis y;
    private final List<Entries> series = new ArrayList<>();

    Plot(Axis x, Axis y) {
        this.x = x;
        this.y = y;
    }

    /** Points that are not finite are left out. A series without any is not shown, but still takes its colour. */
    Plot add(String name, Style style, Stream<Point> points) {
        List<List<Object>> finite = points.filter(point -> Double.isFinite(point.x()) && Double.isFinite(point.y()))
                .map(point -> List.<Object>of(point.x(), point.y(), point.label()))
                .toList();
        series.add(new Entries().put("name", name).put("style", style.name()).put("points", finite));
        return this;
    }

    @Override
    public Entries data() {
        return new Entries()
                .put("view", "plot")
                .put("x", x.data())
                .put("y", y.data())
                .put("series", series);
    }
}
