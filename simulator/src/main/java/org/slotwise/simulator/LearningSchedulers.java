package org.slotwise.simulator;

import java.util.List;
import org.slotwise.simulator.learning.LocalityLearner;
import org.slotwise.simulator.learning.NodeClassifier;
import org.slotwise.simulator.learning.SarsaBackups;
import org.slotwise.simulator.parts.BestNode;
import org.slotwise.simulator.parts.Pace;

/** The literature's schedulers that learn while they run. */
final class LearningSchedulers {
    static final List<Scheduler> ALL = List.of(
            new Scheduler(
                    "classifier",
                    "Naive Bayes learns which nodes suit CPU-bound and I/O-bound tasks",
                    (parts, control) -> {
                        NodeClassifier classifier = new NodeClassifier(control);
                        parts.listener(classifier).placement(new BestNode(control, classifier));
                    }),
            new Scheduler(
                    "mrrl",
                    "SARSA learns which tasks to back up",
                    (parts, control) -> parts.speculation(new SarsaBackups(control, null))),
            new Scheduler(
                    "rl-locality",
                    "mrrl, with backups placed by the nodes' learnt speed and their distance from the data",
                    (parts, control) -> parts.speculation(new SarsaBackups(control, Pace.joining(parts, control)))),
            new Scheduler(
                    "clqlmrs",
                    "Q-learning chooses between starting on a disk or remotely and waiting for a cache",
                    (parts, control) -> parts.placement(new LocalityLearner(control))));

    private LearningSchedulers() {}
}
