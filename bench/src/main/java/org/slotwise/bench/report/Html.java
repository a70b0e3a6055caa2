package org.slotwise.bench.report;

import com.samskivert.mustache.Mustache;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.slotwise.instances.text.Json;
import org.slotwise.model.solve.Status;

/** Fills the template with a page, its data, and every script and style that it needs. */
final class Html {
    private static final String ECHARTS = "/META-INF/resources/webjars/echarts/5.3.1/dist/echarts.min.js";
    private static final List<String> SCRIPTS = List.of(
            "common.js",
            "listing.js",
            "plot.js",
            "boxes.js",
            "matrix.js",
            "strips-layout.js",
            "strips-paint.js",
            "strips.js",
            "main.js");

    private Html() {}

    static void write(Page page, OutputStream out) throws IOException {
        Map<String, Object> fields = Map.of(
                "subject", page.subject(),
                "headline", page.headline(),
                "status", Stream.ofNullable(page.status()).map(Status::key).toList(),
                "figures", page.figures(),
                "sections", page.sections(),
                "data", packed(page),
                "style", resource("page.css"),
                "echarts", resource(ECHARTS),
                "script", SCRIPTS.stream().map(Html::resource).collect(Collectors.joining("\n")));
        out.write(Mustache.compiler()
                .compile(resource("page.mustache"))
                .execute(fields)
                .getBytes(StandardCharsets.UTF_8));
    }

    /** Gzip keeps a large plan small, and in Base64 no name can close the element that holds it. */
    private static String packed(Page page) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream zip = new GZIPOutputStream(bytes)) {
            Json.write(page.sections().stream().map(section -> section.view().data()), zip);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Html.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
