package org.slotwise.instances.graphs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import org.slotwise.instances.text.Units;
import org.slotwise.instances.text.Xml;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;

/** Pegasus' abstract workflows in XML, versions 2 and 3. */
public final class DaxReader {
    private DaxReader() {}

    public static FileFlow read(Path file) {
        return Xml.read(file, adag -> {
            Map<String, FileFlow.Task> byId = new HashMap<>();
            List<FileFlow.Task> tasks = new ArrayList<>();
            adag.named("job")
                    .forEach(job -> job.at(() -> {
                        tasks.add(task(job));
                        byId.put(job.required("id"), tasks.get(tasks.size() - 1));
                    }));
            adag.named("child")
                    .forEach(child -> child.at(() -> {
                        FileFlow.Task task = byId.get(child.required("ref"));
                        if (task == null) {
                            throw new InputException(
                                    Names.unknown("task", child.required("ref"), new TreeSet<>(byId.keySet())));
                        }
                        child.named("parent").forEach(parent -> task.parents.add(parent.required("ref")));
                    }));
            return new FileFlow(tasks);
        });
    }

    private static FileFlow.Task task(Xml job) {
        FileFlow.Task task = new FileFlow.Task();
        task.id = job.required("id");
        task.seconds = job.attribute("runtime")
                .or(() -> job.named("profile").stream()
                        .filter(profile -> profile.attribute("key")
                                .filter("runtime"::equalsIgnoreCase)
                                .isPresent())
                        .map(Xml::text)
                        .findFirst())
                .map(Units::decimal)
                .orElse(null);
        for (Xml use : job.named("uses")) {
            String name = use.attribute("file").orElseGet(() -> use.required("name"));
            long bytes = use.attribute("size").map(Units::whole).orElse(0L);
            String link = use.required("link").toLowerCase(Locale.ROOT);
            if (link.startsWith("in")) {
                task.inputs.put(name, bytes);
            }
            if (link.contains("out")) {
                task.outputs.put(name, bytes);
            }
        }
        return task;
    }
}
