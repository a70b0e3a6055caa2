package org.slotwise.instances.generators;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import org.slotwise.instances.text.Units;
import org.slotwise.model.Amounts;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;
import org.slotwise.model.Names;

/** A parameter of a family. */
public sealed interface Knob {
    String name();

    /** Its default, as typed. */
    String usual();

    /** The value as it is recorded; an {@link InputException} if it is not allowed. */
    String accept(String typed);

    /** The values that it takes, in words. */
    String range();

    /** A number in a range. It must be whole if the default is written without a point. */
    record Amount(@Override String name, @Override String usual, double least, double most) implements Knob {
        @Override
        public String accept(String typed) {
            BigDecimal value = usual.contains(".") ? Units.decimal(typed) : BigDecimal.valueOf(Units.whole(typed));
            if (value.doubleValue() < least || value.doubleValue() > most) {
                throw new InputException(Names.quote(typed) + " is out of range; give " + range());
            }
            return Amounts.plain(value).toPlainString();
        }

        @Override
        public String range() {
            return Amounts.plain(BigDecimal.valueOf(least)).toPlainString() + " to "
                    + Amounts.plain(BigDecimal.valueOf(most)).toPlainString();
        }
    }

    /** One of some words, the first by default. */
    record Choice(@Override String name, List<String> words) implements Knob {
        @Override
        public String usual() {
            return words.get(0);
        }

        @Override
        public String accept(String typed) {
            return words.get(new Names("value", words).require(typed.strip().toLowerCase(Locale.ROOT)));
        }

        @Override
        public String range() {
            return String.join("|", words);
        }
    }

    static Knob tasks(int usual) {
        return new Amount("tasks", Integer.toString(usual), 1, Limits.TASKS);
    }

    static Knob choice(String name, String... words) {
        return new Choice(name, List.of(words));
    }
}
