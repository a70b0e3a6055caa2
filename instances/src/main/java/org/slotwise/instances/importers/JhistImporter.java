package org.slotwise.instances.importers;

import java.nio.file.Path;
import java.util.List;
import org.slotwise.instances.text.AvroEvents;
import org.slotwise.model.InputException;

/** MapReduce job history, a file for each job. */
final class JhistImporter extends LogImporter {
    @Override
    public String name() {
        return "jhist";
    }

    @Override
    public String description() {
        return "Hadoop MapReduce job history, as JSON or binary Avro";
    }

    @Override
    public boolean recognises(Path file, String head) {
        return head.startsWith("Avro-");
    }

    @Override
    void read(List<Path> files, History history) {
        for (Path file : files) {
            JhistJob job = new JhistJob(history, String.valueOf(file.getFileName()));
            AvroEvents.readEach(file, JhistJob.KEYS, event -> job.accept(event.required("type"), event.child("event")));
            history.noteUnless(job.isOver(), file);
            InputException.at(file, () -> history.add(job.toRecorded()));
        }
    }
}
