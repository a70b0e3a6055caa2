package org.slotwise.model.solve;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** An answer, and how it came about. */
public record Result<S>(String problem, String solver, String objective, long seed, Duration time, Answer<S> answer) {
    public Status status() {
        return answer.status();
    }

    public Optional<S> solution() {
        return read(Answer.Solved::solution, Answer.Late::solution);
    }

    public Optional<BigDecimal> value() {
        return read(Answer.Solved::value, Answer.Late::value);
    }

    public Optional<BigDecimal> bound() {
        return Optional.ofNullable(answer.bound());
    }

    public Map<String, Number> metrics() {
        return read(Answer.Solved::metrics, Answer.Late::metrics).orElse(Map.of());
    }

    /** Empty unless the solver trades two objectives off. */
    public List<Answer.Point<S>> front() {
        return answer instanceof Answer.Solved<S> solved ? solved.front() : List.of();
    }

    private <T> Optional<T> read(Function<Answer.Solved<S>, T> ofSolved, Function<Answer.Late<S>, T> ofLate) {
        if (answer instanceof Answer.Solved<S> solved) {
            return Optional.of(ofSolved.apply(solved));
        }
        return answer instanceof Answer.Late<S> late ? Optional.of(ofLate.apply(late)) : Optional.empty();
    }
}
