package org.slotwise.bench.work;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import org.slotwise.model.InputException;

/** The process that does errands: it reads one a line, and answers each in a line. */
public final class Worker {
    /** Sets replies apart from whatever native code prints. */
    static final String MARK = "slotwise-reply ";

    private Worker() {}

    public static void main(String[] args) throws IOException {
        ProcessHandle.current().parent().ifPresent(parent -> {
            var unused = parent.onExit().thenRun(() -> Runtime.getRuntime().halt(1));
        });
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII));
        for (String line; (line = in.readLine()) != null; ) {
            System.out.println("\n" + MARK + encode(attempt((Errand<?>) decode(line))));
        }
    }

    private static <T extends Serializable> Reply<T> attempt(Errand<T> errand) {
        try {
            return new Reply.Done<>(errand.perform());
        } catch (InputException e) {
            return new Reply.Failed<>(String.valueOf(e.getMessage()));
        } catch (RuntimeException | StackOverflowError e) {
            return new Reply.Failed<>("a bug: " + e);
        }
    }

    static String encode(Serializable message) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(message);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    /** Lines come only through the pipes between a process and its own child. */
    static Object decode(String line) throws IOException {
        try (ObjectInputStream in = new ObjectInputStream(
                new ByteArrayInputStream(Base64.getDecoder().decode(line)))) {
            return in.readObject();
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
