package org.slotwise.model.cluster.plan;

import static org.assertj.core.api.Assertions.assertThat;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.slotwise.model.cluster.fixtures.RandomScenarios;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.instance.Instance;
import org.slotwise.model.cluster.instance.JobGraph;
import org.slotwise.model.cluster.instance.Suppliers;
import org.slotwise.model.cluster.instance.Workload;
import org.slotwise.model.cluster.plan.Plan.Attempt;
import org.slotwise.model.cluster.plan.PlanViolation.Rule;

/** Breaks valid plans of random scenarios, one rule at a time. */
class CheckerTest {
    private Instance instance;
    private List<Attempt> attempts;
    private Random random;

    /** Runs the tasks one after another, each on a random place that holds it. */
    private void makeValidPlan(long seed) {
        instance = new Instance(RandomScenarios.sized(seed, 25, 2));
        random = new Random(seed);
        Workload workload = instance.workload();
        Suppliers suppliers = new Suppliers(instance);
        Plan.Builder plan = Plan.builder(instance);
        long[] stageEnds = new long[workload.stageCount()];
        long clock = 0;
        for (int task = 0; task < workload.taskCount(); task++) {
            int stage = workload.stageOf(task);
            int place = randomPlace(task);
            long start = Math.max(clock, workload.ready(stage, stageEnds));
            clock = start + instance.durations().total(task, place, suppliers);
            stageEnds[stage] = clock;
            suppliers.add(task, instance.fleet().nodeOf(place));
            plan.add(task, place, start, clock);
        }
        attempts = new ArrayList<>(plan.build().attempts().toList());
    }

    private int randomPlace(int task) {
        int[] places = IntStream.range(0, instance.fleet().placeCount())
                .filter(place ->
                        instance.canRun(task, place) && instance.resources().lacking(task, place) < 0)
                .toArray();
        return places[random.nextInt(places.length)];
    }

    private List<PlanViolation> check(String... rejected) {
        Plan.Builder plan = Plan.builder(instance);
        attempts.forEach(plan::add);
        Arrays.stream(rejected).forEach(plan::reject);
        return Checker.check(plan.build());
    }

    private int pick(IntPredicate suitable) {
        int[] tasks = IntStream.range(0, attempts.size()).filter(suitable).toArray();
        Assume.that(tasks.length > 0);
        return tasks[random.nextInt(tasks.length)];
    }

    private static Attempt timed(Attempt a, long start, long end, boolean killed) {
        return new Attempt(a.job(), a.stage(), a.task(), a.node(), a.tier(), start, end, killed);
    }

    private static Attempt placed(Attempt a, String node, String tier) {
        return new Attempt(a.job(), a.stage(), a.task(), node, tier, a.start(), a.end(), false);
    }

    private void assertCaught(Rule rule, int task) {
        assertThat(check()).anySatisfy(violation -> {
            assertThat(violation.rule()).isEqualTo(rule);
            assertThat(violation.attempt()).isEqualTo(attempts.get(task));
            assertThat(violation.message())
                    .contains(
                            instance.workload().describeTask(task),
                            attempts.get(task).node());
        });
    }

    @Property(tries = 100, seed = "1")
    void validPlansPassInAnyOrder(@ForAll long seed) {
        makeValidPlan(seed);
        Collections.shuffle(attempts, random);
        assertThat(check()).isEmpty();
    }

    @Property(tries = 60, seed = "2")
    void aMissingOrKilledTaskIsCaught(@ForAll long seed, @ForAll boolean killed) {
        makeValidPlan(seed);
        int task = pick(any -> true);
        Attempt lost = attempts.remove(task);
        if (killed) {
            attempts.add(timed(lost, lost.start(), lost.end(), true));
        }
        assertThat(check())
                .extracting(PlanViolation::message)
                .containsExactly(instance.workload().describeTask(task) + " never finishes");
    }

    @Property(tries = 60, seed = "3")
    void aSecondFinishIsCaught(@ForAll long seed) {
        makeValidPlan(seed);
        int task = pick(any -> true);
        attempts.add(attempts.get(task));
        assertCaught(Rule.COMPLETION, task);
    }

    @Property(tries = 100, seed = "4")
    void aStartOneMillisecondEarlyIsCaught(@ForAll long seed) {
        makeValidPlan(seed);
        int task = pick(any -> true);
        Attempt attempt = attempts.get(task);
        int stage = instance.workload().stageOf(task);
        int job = instance.workload().jobOf(stage);
        Set<String> earlierJobs = Arrays.stream(instance.jobs().after(job))
                .mapToObj(instance.jobs().names()::get)
                .collect(Collectors.toSet());
        IntList parents = IntArrayList.wrap(instance.workload().parents(stage));
        long ready = instance.workload().spec(stage).delay()
                + IntStream.range(0, task)
                        .filter(other ->
                                earlierJobs.contains(attempts.get(other).job())
                                        || parents.contains(instance.workload().stageOf(other)))
                        .mapToLong(other -> attempts.get(other).end())
                        .reduce(instance.jobs().release(job), Math::max);
        attempts.set(task, timed(attempt, ready, attempt.end(), false));
        assertThat(check()).extracting(PlanViolation::rule).doesNotContain(Rule.ORDER);
        attempts.set(task, timed(attempt, ready - 1, attempt.end(), false));
        assertCaught(Rule.ORDER, task);
    }

    @Property(tries = 100, seed = "5")
    void anEndOneMillisecondEarlyIsCaught(@ForAll long seed) {
        makeValidPlan(seed);
        int task = pick(any -> true);
        attempts.set(
                task,
                timed(
                        attempts.get(task),
                        attempts.get(task).start(),
                        attempts.get(task).end() - 1,
                        false));
        assertCaught(Rule.DURATION, task);
        assertThat(check()).hasSize(1);
    }

    @Property(tries = 150, seed = "6", maxDiscardRatio = 10)
    void aNodeWithoutTheLabelIsCaught(@ForAll long seed) {
        makeValidPlan(seed);
        int node = instance.fleet().nodeCount() - 1;
        Assume.that(instance.fleet().server(node).labels().isEmpty());
        int task = pick(t -> !instance.workload()
                .spec(instance.workload().stageOf(t))
                .requires()
                .isEmpty());
        attempts.set(
                task,
                placed(
                        attempts.get(task),
                        instance.fleet().nodeNames().get(node),
                        attempts.get(task).tier()));
        assertCaught(Rule.PLACEMENT, task);
        assertThat(check()).anyMatch(violation -> violation.message().contains("label 'secure'"));
    }

    @Property(tries = 150, seed = "7", maxDiscardRatio = 10)
    void aTierOtherThanTheTagIsCaught(@ForAll long seed, @ForAll boolean none) {
        makeValidPlan(seed);
        int task = pick(t -> instance.jobs()
                        .spec(instance.workload().jobOf(instance.workload().stageOf(t)))
                        .storage()
                != null);
        Attempt attempt = attempts.get(task);
        attempts.set(
                task,
                placed(attempt, attempt.node(), none ? null : attempt.tier().equals("ssd") ? "disk" : "ssd"));
        assertCaught(Rule.PLACEMENT, task);
    }

    @Property(tries = 30, seed = "8")
    void anUnknownNodeIsCaught(@ForAll long seed) {
        makeValidPlan(seed);
        attempts.add(placed(attempts.get(0), "nowhere", null));
        assertThat(check())
                .singleElement()
                .satisfies(violation -> assertThat(violation.message()).contains("nowhere", "no such node"));
    }

    @Property(tries = 150, seed = "9")
    void overloadsAreThoseThatCountingFinds(@ForAll long seed) {
        makeValidPlan(seed);
        int count = attempts.size();
        // Killed attempts hold resources too, and whole seconds make many intervals touch.
        for (int task = 0; task < count; task++) {
            long start = 1000L * random.nextInt(8);
            attempts.add(timed(attempts.get(task), start, start + 1000L * random.nextInt(4), true));
        }
        Set<String> expected = new TreeSet<>();
        Fleet fleet = instance.fleet();
        for (Attempt at : attempts) {
            int node = fleet.nodeNames().require(at.node());
            for (int resource : instance.resources().limited(fleet.groupOf(node))) {
                long held = IntStream.range(0, 2 * count)
                        .filter(i -> attempts.get(i).node().equals(at.node())
                                && attempts.get(i).start() <= at.start()
                                && at.start() < attempts.get(i).end())
                        .mapToLong(i -> instance.resources()
                                .demand(
                                        i % count,
                                        fleet.tierNames()
                                                .find(String.valueOf(
                                                        attempts.get(i).tier())),
                                        resource))
                        .sum();
                if (held > instance.resources().capacity(node, resource)) {
                    expected.add(at.node() + " " + instance.resources().name(resource));
                }
            }
        }
        assertThat(check().stream()
                        .filter(v -> v.rule() == Rule.CAPACITY)
                        .map(v -> v.facts().get("node") + " " + v.facts().get("resource"))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(expected);
    }

    @Property(tries = 100, seed = "10")
    void aRejectedJobRunsNothingAndTakesItsFollowersWithIt(@ForAll long seed) {
        makeValidPlan(seed);
        JobGraph jobs = instance.jobs();
        int job = random.nextInt(jobs.count());
        String name = jobs.names().get(job);
        assertThat(check(name))
                .anyMatch(violation -> violation.message().endsWith("finishes, but its job is rejected"));
        attempts.removeIf(attempt -> attempt.job().equals(name));
        long followers = IntStream.range(0, jobs.count())
                .filter(other -> IntArrayList.wrap(jobs.after(other)).contains(job))
                .count();
        assertThat(check(name))
                .hasSize((int) followers)
                .allMatch(violation -> violation.message().contains("follows " + name));
    }
}
