package org.slotwise.model;

import java.util.function.Supplier;

/** Bad input. The message is for the user, and gives the place, the value and the fix. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** The same error, with an enclosing place in front. */
    public InputException at(Object place) {
        return new InputException(place + ": " + getMessage(), this);
    }

    /** Runs the step, and names the place in any input error that it raises. */
    public static <T> T within(Object place, Supplier<T> step) {
        try {
            return step.get();
        } catch (InputException e) {
            throw e.at(place);
        }
    }

    /** The same for a step without a result. */
    public static void at(Object place, Runnable step) {
        try {
            step.run();
        } catch (InputException e) {
            throw e.at(place);
        }
    }
}
