package org.slotwise.simulator.engine;

import org.slotwise.model.InputException;
import org.slotwise.model.Limits;

/**
 * What goes wrong in a run. Each only lengthens or kills attempts.
 *
 * @param noise the mean share by which a task is lengthened, drawn from a half-normal distribution
 * @param slowNodes the share of nodes on which tasks take {@code slowdown} times as long
 * @param stragglers the share of attempts that take {@code slowdown} times as long
 * @param failures the share of attempts that fail, at a uniform moment
 * @param uptime a node's mean milliseconds until it is lost, or {@link Limits#NONE}
 * @param repair the milliseconds until it is back
 * @param contention the share by which a read is lengthened for each other node's task that is already reading from its source
 */
public record Disturbances(
        double noise,
        double slowNodes,
        double stragglers,
        double slowdown,
        double failures,
        long uptime,
        long repair,
        double contention) {
    public static final Disturbances NONE = new Disturbances(0, 0, 0, 3, 0, Limits.NONE, 600_000, 0);

    public Disturbances {
        require(noise, 0, 100, "noise");
        require(slowNodes, 0, 1, "the share of slow nodes");
        require(stragglers, 0, 1, "the share of stragglers");
        require(slowdown, 1, 100, "the slowdown");
        require(failures, 0, 0.9, "the share of failures");
        require(contention, 0, 100, "contention");
        Limits.positive(uptime, "the time until a node is lost");
        Limits.time(repair, "the repair time");
    }

    private static void require(double value, double least, double most, String what) {
        if (!(value >= least && value <= most)) {
            throw new InputException(what + " is " + value + "; give " + least + " to " + most);
        }
    }

    public static Disturbances ofNoise(double noise) {
        return new Disturbances(noise, 0, 0, NONE.slowdown, 0, NONE.uptime, NONE.repair, 0);
    }
}
