package org.slotwise.simulator.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slotwise.model.cluster.instance.Fleet;
import org.slotwise.model.cluster.scenario.Scheduling;

/** The six parts of a scheduler. Unless they are replaced, they are those of FIFO. */
public final class Parts {
    JobOrder order = job -> -job.weight();
    Share share = new Share() {};
    Admission admission;
    Placement placement;

    @Nullable
    Review speculation;

    @Nullable
    Review preemption;

    private final List<Part> listeners = new ArrayList<>();

    public Parts(Control control) {
        admission = control::admit;
        placement = closest(control, Fleet.NO_TIER);
    }

    /** The next node with room takes the task whose data is closest, on that tier if it may. */
    public static Placement closest(Control control, int tier) {
        return new Placement() {
            @Override
            public boolean place(StageRun stage) {
                return control.rooms().anyWithRoom(stage, node -> control.start(stage.closestTask(node), node, tier));
            }

            @Override
            public boolean isChoosy() {
                return false;
            }
        };
    }

    public Parts order(JobOrder part) {
        order = part;
        return this;
    }

    public Parts share(Share part) {
        share = part;
        return this;
    }

    public Parts admission(Admission part) {
        admission = part;
        return this;
    }

    public Parts placement(Placement part) {
        placement = part;
        return this;
    }

    public Parts speculation(Review part) {
        speculation = part;
        return this;
    }

    public Parts preemption(Review part) {
        preemption = part;
        return this;
    }

    /** A part that decides nothing, and only hears what happens. */
    public Parts listener(Part part) {
        listeners.add(part);
        return this;
    }

    /** Takes the other's part for one role. */
    public void borrow(Scheduling.Role role, Parts other) {
        switch (role) {
            case ORDER -> order = other.order;
            case SHARE -> share = other.share;
            case ADMISSION -> admission = other.admission;
            case PLACEMENT -> placement = other.placement;
            case SPECULATION -> speculation = other.speculation;
            case PREEMPTION -> preemption = other.preemption;
        }
    }

    /** One that plays several roles hears of each event once. */
    Part[] distinct() {
        return Stream.concat(
                        listeners.stream(),
                        Stream.<@Nullable Part>of(order, share, admission, placement, speculation, preemption))
                .filter(Objects::nonNull)
                .distinct()
                .toArray(Part[]::new);
    }
}
