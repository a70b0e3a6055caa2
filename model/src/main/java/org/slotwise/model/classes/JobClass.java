package org.slotwise.model.classes;

import java.util.List;
import java.util.stream.Stream;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;

/**
 * Jobs that are alike.
 *
 * @param arrival how many arrive in a unit of time
 * @param rates how many one server of each kind finishes in that time; 0 where it cannot run them
 */
public record JobClass(String name, double arrival, List<Double> rates) {
    private static final double SMALLEST = 1e-30;
    private static final double LARGEST = 1e30;

    public JobClass {
        rates = List.copyOf(rates);
        Stream.concat(Stream.of(arrival), rates.stream()).forEach(rate -> {
            if (rate != 0 && !(rate >= SMALLEST && rate <= LARGEST)) {
                throw new InputException(
                        Names.quote(name) + " has a rate of " + rate + "; give 0, or from 1e-30 to 1e30");
            }
        });
    }
}
