package org.slotwise.solvers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slotwise.model.Labels;
import org.slotwise.model.Scaled;
import org.slotwise.model.Vectors;
import org.slotwise.model.Verdict;
import org.slotwise.model.classes.JobClass;
import org.slotwise.model.classes.JobClasses;
import org.slotwise.model.knapsack.KnapsackProblem;
import org.slotwise.model.knapsack.Selection;
import org.slotwise.model.matching.Matching;
import org.slotwise.model.matching.MatchingProblem;
import org.slotwise.model.packing.Packing;
import org.slotwise.model.packing.PackingProblem;
import org.slotwise.model.solve.Result;
import org.slotwise.model.solve.Settings;
import org.slotwise.model.solve.Status;

/** What single solvers do, on problems too large for brute force. */
class FormalSolversTest {
    private static final Settings AMPLE = Settings.ofEffort(20_000_000).withThreads(1);

    @Property(tries = 40, seed = "1")
    void augmentingPathsAgreeWithOrTools(@ForAll long seed) {
        Random random = new Random(seed);
        int rows = 30 + random.nextInt(120);
        int[] capacities = random.nextBoolean()
                ? MatchingProblem.single(rows)
                : random.ints(15 + random.nextInt(100), 0, 4).toArray();
        int shape = random.nextInt(4);
        long[] costs = IntStream.range(0, rows * capacities.length)
                .mapToLong(cell -> switch (shape) {
                    case 0 -> (long) (cell / capacities.length) * (cell % capacities.length);
                    case 1 -> random.nextInt(4);
                    case 2 -> 100L * (cell % capacities.length) + random.nextInt(300) - 5000;
                    default -> random.nextInt(5) == 0 ? random.nextInt(1000) : Scaled.ABSENT;
                })
                .toArray();
        MatchingProblem problem =
                MatchingProblem.dense(Scaled.of(costs), capacities, Labels.numbered("row"), Labels.numbered("column"));
        Result<Matching> ours = Solvers.solve(problem, "jv", AMPLE);
        assertThat(ours.value())
                .isEqualTo(Solvers.solve(problem, "ortools", AMPLE).value());
        assertThat(ours.solution().map(Matching::prices).isPresent()).isEqualTo(ours.status() == Status.OPTIMAL);
    }

    @Test
    void pricesThatProveNothingAreCaught() {
        MatchingProblem problem = MatchingProblem.dense(Scaled.of(1, 5, 5, 1), 2);
        Matching crossed = new Matching(IntList.of(1, 0), new Matching.Prices(LongList.of(5, 5), LongList.of(0, 0)));
        assertThat(problem.check(crossed)).isInstanceOf(Verdict.Violated.class);
        assertThat(problem.check(Matching.of(1, 0))).isInstanceOf(Verdict.Valid.class);
    }

    @Test
    void rowsWithTooFewColumnsAreNamed() {
        long x = Scaled.ABSENT;
        MatchingProblem problem = MatchingProblem.dense(Scaled.of(1, x, x, 0, 2, 3, 4, x, x), 3);
        assertThat(Solvers.solve(problem, AMPLE).answer().reason())
                .isEqualTo("row 0, row 2: 2 rows with only 1 place, in column 0");
    }

    /** Uncorrelated, strongly and inversely correlated profits, and subset sums, against a table over capacities. */
    @Property(tries = 40, seed = "2")
    void theExpandingCoreAgreesWithBellman(@ForAll long seed) {
        Random random = new Random(seed);
        int shape = random.nextInt(4);
        long[] weights = random.longs(300, 101, 1000).toArray();
        long[] profits = Arrays.stream(weights)
                .map(weight -> shape == 0 ? 1 + random.nextInt(1000) : weight + 100L * (shape - 2))
                .toArray();
        long[] best = new long[2000 + random.nextInt(60_000)];
        for (int item = 0; item < weights.length; item++) {
            for (int room = best.length - 1; room >= weights[item]; room--) {
                best[room] = Math.max(best[room], best[room - (int) weights[item]] + profits[item]);
            }
        }
        Result<Selection> result = Solvers.solve(
                KnapsackProblem.of(Scaled.of(profits), Scaled.of(weights), Scaled.of(best.length - 1)), "dp", AMPLE);
        assertThat(result.status()).isEqualTo(Status.OPTIMAL);
        assertThat(result.value().orElseThrow().longValueExact()).isEqualTo(best[best.length - 1]);
    }

    @Test
    void firstFitAndBestFitDifferAsTheyShould() {
        // After 14 and 8 + 8 the bins have 6 and 4 left. Best fit puts 4 where it is snug, and 3 + 3 in the other.
        PackingProblem problem = PackingProblem.of(Scaled.of(14, 8, 8, 4, 3, 3), Scaled.of(20));
        assertThat(Solvers.solve(problem, "ffd", AMPLE).value().orElseThrow()).isEqualByComparingTo("3");
        assertThat(Solvers.solve(problem, "bfd", AMPLE).value().orElseThrow()).isEqualByComparingTo("2");
    }

    @Test
    void theDotProductPrefersTheItemThatMatchesTheRoom() {
        // Beside (8, 2) the room is (2, 8). First fit takes the larger (2, 5); (0, 6) points more like the room.
        PackingProblem problem = PackingProblem.of(Scaled.of(8, 2, 2, 5, 0, 6), Scaled.of(10, 10));
        assertThat(Solvers.solve(problem, "ffd", AMPLE)
                        .solution()
                        .orElseThrow()
                        .bins()
                        .get(0)
                        .items()
                        .toIntArray())
                .containsExactly(0, 1);
        assertThat(Solvers.solve(problem, "dot-product", AMPLE)
                        .solution()
                        .orElseThrow()
                        .bins()
                        .get(0)
                        .items()
                        .toIntArray())
                .containsExactly(0, 2);
    }

    @Property(tries = 5, seed = "3")
    void perfectPackingsAreFoundAgain(@ForAll long seed) {
        assertThat(Solvers.solve(MediumProblems.triplets(80, seed), "local-search", AMPLE)
                        .value()
                        .orElseThrow())
                .isEqualByComparingTo("80");
    }

    @Test
    void theLpOverFillingsProvesMoreThanVolume() {
        // The volume of 90 would cost 90. But a bin of 11 holds only 9 of it, and a bin of 8 only 6.
        long[] sizes = Stream.of(
                        new long[] {6, 6, 6, 6, 6, 6},
                        new long[] {3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3})
                .flatMapToLong(Arrays::stream)
                .toArray();
        PackingProblem problem = new PackingProblem(
                new Vectors(Scaled.of(sizes), 1, Labels.numbered("item")),
                new Vectors(Scaled.of(8, 11), 1, Labels.numbered("type")),
                Scaled.of(8, 11),
                new int[] {PackingProblem.UNLIMITED, PackingProblem.UNLIMITED},
                Labels.numbered("dimension"));
        assertThat(Solvers.solve(problem, "ffd", AMPLE).bound().orElseThrow()).isLessThan(BigDecimal.valueOf(110));
        Result<Packing> result = Solvers.solve(problem, "column-generation", AMPLE);
        assertThat(result.status()).isEqualTo(Status.OPTIMAL);
        assertThat(result.value().orElseThrow()).isEqualByComparingTo("110");
    }

    @Test
    void freeBinsThatSufficeLeaveNothingToPay() {
        PackingProblem problem = new PackingProblem(
                new Vectors(Scaled.of(7), 1, Labels.numbered("item")),
                new Vectors(Scaled.of(8, 8), 1, Labels.numbered("type")),
                Scaled.of(0, 2),
                new int[] {1, 1},
                Labels.numbered("dimension"));
        assertThat(Solvers.solve(problem, "ffd", AMPLE).bound().orElseThrow()).isZero();
    }

    @Test
    void manyItemsInSeveralDimensionsStillPackTightly() {
        PackingProblem problem =
                PackingProblem.of(Scaled.of(new Random(1).longs(60_000, 10, 500).toArray()), Scaled.of(1000, 1000));
        for (String rule : List.of("ffd", "bfd", "dot-product")) {
            Result<Packing> result = Solvers.solve(problem, rule, AMPLE);
            assertThat(result.value().orElseThrow().doubleValue())
                    .as(rule)
                    .isLessThan(1.1 * result.bound().orElseThrow().doubleValue());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ffd", "bfd", "dot-product"})
    void aScarceBinIsSavedForTheItemThatNeedsIt(String rule) {
        // The one cheap bin would go to (9, 1), and only it holds (2, 12).
        PackingProblem problem = new PackingProblem(
                new Vectors(Scaled.of(9, 1, 9, 1, 9, 1, 2, 12), 2, Labels.numbered("item")),
                new Vectors(Scaled.of(10, 40, 10, 2), 2, Labels.numbered("type")),
                Scaled.of(1, 5),
                new int[] {1, PackingProblem.UNLIMITED},
                Labels.numbered("dimension"));
        assertThat(Solvers.solve(problem, rule, AMPLE).value().orElseThrow()).isEqualByComparingTo("16");
    }

    @Test
    void profilesThatAreAlikeShareAClass() {
        List<JobClass> classes = JobClasses.cluster(
                List.of(
                        new JobClass("a", 1, List.of(10.0, 1.0)),
                        new JobClass("b", 5, List.of(1.0, 0.0)),
                        new JobClass("c", 3, List.of(15.0, 1.0))),
                2,
                1);
        // A quarter of the jobs take 1/10, and the rest 1/15: the mean is 3/40.
        assertThat(classes).extracting(JobClass::name).containsExactly("a+c", "b");
        assertThat(classes.get(0).rates().get(0)).isCloseTo(40 / 3.0, within(1e-9));
    }
}
