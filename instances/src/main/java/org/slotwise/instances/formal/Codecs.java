package org.slotwise.instances.formal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slotwise.instances.result.SolutionCodec;
import org.slotwise.instances.text.Cursor;
import org.slotwise.instances.text.Entries;
import org.slotwise.instances.text.Fields;
import org.slotwise.instances.text.Units;
import org.slotwise.model.classes.ClassesProblem;
import org.slotwise.model.classes.JobClass;
import org.slotwise.model.classes.Shares;
import org.slotwise.model.flowshop.Permutation;
import org.slotwise.model.knapsack.Selection;
import org.slotwise.model.matching.Matching;
import org.slotwise.model.matching.MatchingProblem;
import org.slotwise.model.packing.Packing;

/** The {@code solution} of each formal problem. Keys that only explain a solution are written, and passed over on reading. */
public final class Codecs {
    public static final SolutionCodec<Selection> SELECTION = codec(
            "items", in -> new Selection(indices(in)), selection -> new Entries().put("items", selection.items()));

    public static final SolutionCodec<Packing> PACKING = codec(
            "bins",
            in -> new Packing(in.list(Codecs::bin)),
            packing -> new Entries()
                    .put(
                            "bins",
                            packing.bins().stream()
                                    .map(bin -> new Entries()
                                            .put("type", bin.type())
                                            .put("items", bin.items()))));

    public static final SolutionCodec<Permutation> PERMUTATION = codec(
            "order",
            in -> new Permutation(indices(in)),
            permutation -> new Entries().put("order", permutation.order()));

    private Codecs() {}

    public static SolutionCodec<Matching> of(MatchingProblem problem) {
        Function<Cursor, Matching> reader = in -> new Matching(
                new IntArrayList(in.list(entry -> entry.isNull() ? Matching.UNMATCHED : Units.count(entry.text()))),
                null);
        return codec("columns", reader, matching -> {
            Entries entries = new Entries()
                    .put(
                            "columns",
                            matching.columns()
                                    .intStream()
                                    .mapToObj(column -> Optional.of(column).filter(c -> c != Matching.UNMATCHED)));
            Matching.Prices prices = matching.prices();
            return prices == null
                    ? entries
                    : entries.put("row_prices", prices.rows().longStream().mapToObj(problem.costs()::decimal))
                            .put("column_prices", prices.columns().longStream().mapToObj(problem.costs()::decimal));
        });
    }

    public static SolutionCodec<Shares> of(ClassesProblem problem) {
        Function<Cursor, Shares> reader = in -> new Shares(
                in.list(row -> row.list(share -> Units.decimal(share.text()).doubleValue())), List.of());
        return codec(
                "shares",
                reader,
                shares -> new Entries()
                        .put("shares", shares.shares())
                        .put("classes", problem.classes().stream().map(JobClass::name))
                        .putAny("class_prices", shares.classPrices())
                        .put(
                                "servers",
                                IntStream.range(0, problem.servers().size())
                                        .mapToObj(server -> new Entries()
                                                .put(
                                                        "name",
                                                        problem.servers()
                                                                .get(server)
                                                                .name())
                                                .put(
                                                        "suggested",
                                                        problem.suggested(shares, server)
                                                                .mapToObj(c -> problem.classes()
                                                                        .get(c)
                                                                        .name()))
                                                .putAny(
                                                        "price",
                                                        shares.classPrices().isEmpty()
                                                                ? null
                                                                : problem.serverPrice(shares.classPrices(), server)))));
    }

    private static IntList indices(Cursor in) {
        IntArrayList indices = new IntArrayList();
        in.items(() -> indices.add(Units.count(in.text())));
        return indices;
    }

    private static final class BinDraft {
        private int type;
        private @Nullable IntList items;
    }

    private static final Fields<BinDraft> BIN = new Fields<BinDraft>()
            .on("type", (bin, in) -> bin.type = Units.count(in.text()))
            .on("items", (bin, in) -> bin.items = indices(in))
            .ignoringOthers();

    private static Packing.Bin bin(Cursor in) {
        BinDraft bin = BIN.read(in, new BinDraft());
        return new Packing.Bin(bin.type, Fields.required(bin.items, "items"));
    }

    static <S> SolutionCodec<S> codec(String key, Function<Cursor, S> reader, Function<S, Entries> writer) {
        return new SolutionCodec<>() {
            @Override
            public S read(Cursor in) {
                Map<String, S> found = new Fields<Map<String, S>>()
                        .on(key, (map, value) -> map.put(key, reader.apply(value)))
                        .ignoringOthers()
                        .read(in, new HashMap<>());
                return Fields.required(found.get(key), key);
            }

            @Override
            public Entries write(S solution) {
                return writer.apply(solution);
            }
        };
    }
}
