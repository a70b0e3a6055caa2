package org.slotwise.cli.fuzz;

import com.code_intelligence.jazzer.api.HookType;
import com.code_intelligence.jazzer.api.MethodHook;
import java.lang.invoke.MethodHandle;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.slotwise.model.InputException;

/** What Jazzer calls; {@code .ci/fuzz} runs it. An input's first byte picks the target, and the rest is the file. */
public final class Fuzzer {
    static final Path SCRATCH = Path.of("target/fuzz/scratch");
    static final List<Target> CHOSEN = Targets.ALL.stream()
            .filter(target -> target.name().matches(System.getenv().getOrDefault("TARGETS", ".*")))
            .toList();

    private Fuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        if (input.length == 0) {
            return;
        }
        Target target = CHOSEN.get(Byte.toUnsignedInt(input[0]) % CHOSEN.size());
        try {
            target.accepts(Arrays.copyOfRange(input, 1, input.length), SCRATCH);
        } catch (RuntimeException | Error e) {
            System.err.println("The target " + target + " fails on cli/" + SCRATCH.resolve(target.fileName()));
            throw e;
        }
    }

    /** A few bytes can rightly ask for millions of copies. Under lower limits, a hang or a full heap is always a fault. */
    public static final class LowerLimits {
        private static final long MOST = 20_000;

        private LowerLimits() {}

        @MethodHook(type = HookType.AFTER, targetClassName = "org.slotwise.model.Limits", targetMethod = "tasks")
        @MethodHook(type = HookType.AFTER, targetClassName = "org.slotwise.model.Limits", targetMethod = "items")
        public static void refuse(MethodHandle method, Object self, Object[] arguments, int hook, Object count) {
            if ((Integer) count > MOST) {
                throw new InputException("too many to fuzz");
            }
        }
    }
}
