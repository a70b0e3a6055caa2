package org.slotwise.simulator.engine;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.cluster.scenario.JobQueue;

/** Jobs, or other pools, that are served as one.  */
public final class Pool extends Usage {
    private final @Nullable Pool parent;
    private final JobQueue rules;
    private final Map<String, Pool> children = new LinkedHashMap<>();

    /** The children with a job in line. */
    private final List<Pool> wanting = new ArrayList<>();

    private final double guarantee;
    private final double weight;
    private final Line line = new Line();
    private int inLine;

    /** Whether a limit has ended its turn in this round. */
    boolean passed;

    /** For how many of its jobs the placement has turned down room in this round. */
    int declined;

    Pool(@Nullable Pool parent, JobQueue rules, double guarantee) {
        this.parent = parent;
        this.rules = rules;
        this.guarantee = guarantee;
        weight = rules.weight().doubleValue();
    }

    public double weight() {
        return weight;
    }

    public @Nullable Pool parent() {
        return parent;
    }

    public JobQueue rules() {
        return rules;
    }

    /** The part of the cluster that it was given when it was made. */
    public double guarantee() {
        return guarantee;
    }

    /** As in {@code root.dev.eng}. */
    public String path() {
        return parent == null ? rules.name() : parent.path() + "." + rules.name();
    }

    public Collection<Pool> children() {
        return Collections.unmodifiableCollection(children.values());
    }

    public Pool add(JobQueue childRules, double partOfCluster) {
        return children.computeIfAbsent(childRules.name(), name -> new Pool(this, childRules, partOfCluster));
    }

    /** The child of that name; one with Hadoop's defaults is made if there is none. As in Hadoop, a dot becomes {@code _dot_}. */
    public Pool child(String name) {
        Pool known = children.get(name);
        return known != null ? known : add(JobQueue.of(name.replace(".", "_dot_"), BigDecimal.ONE, List.of()), 0);
    }

    /** The job to serve next, of those that have not had their turn. */
    @Nullable
    JobRun first(Share share, @Nullable Opening opening) {
        JobRun best = line.first(opening);
        double bestKey = 0;
        for (int i = 0; i < wanting.size(); i++) {
            Pool child = wanting.get(i);
            JobRun job = child.passed ? null : child.first(share, opening);
            double key = job == null || (wanting.size() == 1 && line.isEmpty()) ? 0 : share.key(child);
            if (job != null && (best == null || key < bestKey || (key == bestKey && job.precedes(best)))) {
                best = job;
                bestKey = key;
            }
        }
        return best;
    }

    @Nullable
    JobRun behind(JobRun job, Opening opening) {
        return line.behind(job, opening);
    }

    /** Puts the job in line, or moves it to where its key now belongs. */
    void line(JobRun job) {
        if (!job.place.isTaken()) {
            count(1);
        }
        line.put(job);
    }

    void unline(JobRun job) {
        if (job.place.isTaken()) {
            line.remove(job);
            count(-1);
        }
    }

    private void count(int change) {
        inLine += change;
        if (parent != null) {
            if (inLine == 0) {
                parent.wanting.remove(this);
            } else if (inLine == change) {
                parent.wanting.add(this);
            }
            parent.count(change);
        }
    }
}
