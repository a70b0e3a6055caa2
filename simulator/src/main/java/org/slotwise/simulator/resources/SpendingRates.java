package org.slotwise.simulator.resources;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.ToDoubleFunction;
import org.slotwise.model.cluster.scenario.Setting;
import org.slotwise.simulator.engine.Control;
import org.slotwise.simulator.engine.JobRun;
import org.slotwise.simulator.engine.Pool;
import org.slotwise.simulator.engine.Review;
import org.slotwise.simulator.engine.Share;
import org.slotwise.simulator.engine.StageRun;
import org.slotwise.simulator.engine.TaskRun;
import org.slotwise.simulator.parts.Reclaim;

/** Sandholm and Lai. A user's share follows what they bid, while their credit lasts. One who is short takes room from those who are over. */
public final class SpendingRates implements Share, Review {
    /** The bid of one whose credit is spent: it wins only what nobody else wants. */
    private static final double BROKE = 1e-9;

    private static final class Account {
        double bid;
        double spent;
        long chargedAt;
        long millicores;
    }

    private final Control control;
    private final Map<Pool, Account> accounts = new HashMap<>();

    public SpendingRates(Control control) {
        this.control = control;
    }

    private Account charged(Pool user) {
        Account account = accounts.computeIfAbsent(user, key -> new Account());
        account.spent += account.bid * account.millicores * (control.now() - account.chargedAt) / 1e6;
        account.chargedAt = control.now();
        account.millicores = user.millicores();
        return account;
    }

    private double rate(Pool user) {
        Account account = charged(user);
        return account.spent >= control.settings().get(Setting.CREDIT) ? BROKE : Math.max(BROKE, account.bid);
    }

    /** The weight of a user's latest job is their bid. */
    @Override
    public Pool poolOf(JobRun job, Pool root) {
        Pool user = root.child(job.user().orElse("-"));
        charged(user).bid = job.weight();
        return user;
    }

    @Override
    public double key(Pool user) {
        return (user.millicores() + 1) / rate(user);
    }

    @Override
    public void started(TaskRun attempt) {
        charged(attempt.stage().job().pool());
    }

    @Override
    public void ended(TaskRun attempt) {
        charged(attempt.stage().job().pool());
    }

    @Override
    public void review() {
        double bids = control.root().children().stream()
                .filter(user -> user.running() + user.waiting() > 0)
                .mapToDouble(this::rate)
                .sum();
        ToDoubleFunction<Pool> surplus =
                user -> user.millicores() - Math.rint(control.fleet().millicores() * rate(user) / bids);
        Map<Pool, StageRun> wanting = new LinkedHashMap<>();
        control.jobs().forEach(job -> job.firstReady().ifPresent(stage -> wanting.putIfAbsent(job.pool(), stage)));
        wanting.forEach((user, stage) -> {
            BooleanSupplier wants = () -> surplus.applyAsDouble(user) + Math.max(1, stage.millicores()) <= 0;
            if (wants.getAsBoolean()) {
                new Reclaim(control, job -> surplus.applyAsDouble(job.pool()) > 0)
                        .serve(
                                stage,
                                wants,
                                victim -> surplus.applyAsDouble(
                                                victim.stage().job().pool())
                                        >= victim.stage().millicores());
            }
        });
    }
}
