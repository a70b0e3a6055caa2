package org.slotwise.instances.importers;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.NameValidator;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.io.Decoder;
import org.apache.avro.io.DecoderFactory;
import org.slotwise.instances.text.Inputs;
import org.slotwise.model.InputException;
import org.slotwise.model.Names;

/** MapReduce job history: a line that names the encoding, a line with the Avro schema, and then events. */
final class JhistImporter extends LogImporter {
    private static final int LONGEST_LINE = 1 << 20;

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
            JhistJob job = new JhistJob(history);
            history.noteUnless(Inputs.read(file, in -> events(in, job)), file);
            history.add(job.toRecorded(String.valueOf(file.getFileName())));
        }
    }

    /** Says whether the job's last event is there. */
    private static boolean events(InputStream in, JhistJob job) throws IOException {
        String encoding = line(in);
        if (!encoding.matches("Avro-(Json|Binary)")) {
            throw new InputException(
                    "it begins with " + Names.quote(encoding) + ", not Avro-Json or Avro-Binary; check its --format");
        }
        int count = 0;
        try {
            Schema schema = new Schema.Parser(NameValidator.NO_VALIDATION)
                    .setValidateDefaults(false)
                    .parse(line(in));
            Decoder decoder = encoding.endsWith("Json")
                    ? DecoderFactory.get().jsonDecoder(schema, in)
                    : DecoderFactory.get().binaryDecoder(in, null);
            GenericDatumReader<GenericRecord> reader = new GenericDatumReader<>(schema);
            for (; ; count++) {
                GenericRecord event = reader.read(null, decoder);
                job.accept(String.valueOf(event.get("type")), (GenericRecord) event.get("event"));
            }
        } catch (EOFException e) {
            return job.isOver();
        } catch (AvroRuntimeException
                | IOException
                | ClassCastException
                | IndexOutOfBoundsException
                | UnsupportedOperationException e) {
            if (count > 0 && in.read() < 0 && String.valueOf(e.getMessage()).contains("end-of-input")) {
                return false;
            }
            throw new InputException(
                    "event " + (count + 1) + " is not valid Avro: "
                            + String.valueOf(e.getMessage()).lines().findFirst().orElse(""),
                    e);
        }
    }

    /** Byte by byte, since binary data follows. */
    private static String line(InputStream in) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = in.read(); next >= 0 && next != '\n' && line.size() < LONGEST_LINE; next = in.read()) {
            line.write(next);
        }
        return line.toString(StandardCharsets.UTF_8).strip();
    }
}
