package org.slotwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slotwise.instances.generators.Family;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Keeps the JSON Schemas true to the readers. */
class SchemasTest {
    @TempDir
    Path folder;

    private static String schema(String kind) throws IOException {
        return Files.readString(Path.of("../docs/schemas", kind + ".json"));
    }

    /** Every key is sent to the reader at its place, beside one that does not exist, which makes the reader count its own. */
    @ParameterizedTest
    @ValueSource(strings = {"cluster", "matching", "knapsack", "packing", "classes", "flowshop", "workflow"})
    void eachObjectHasJustTheReadersKeys(String kind) throws IOException {
        assertThat(compare(
                        new JsonMapper().readTree(schema(kind)),
                        inner -> "{\"problem\": \"" + kind + "\", " + inner.substring(1),
                        true))
                .isGreaterThan(1);
    }

    private int compare(JsonNode schema, UnaryOperator<String> around, boolean top) throws IOException {
        if (schema.has("$ref")) {
            return 0;
        }
        int objects = 0;
        for (JsonNode choice : schema.path("anyOf")) {
            objects += compare(choice, around, false);
        }
        if (schema.has("items")) {
            objects += compare(schema.get("items"), inner -> around.apply("[" + inner + "]"), false);
        }
        if (schema.path("additionalProperties").isObject()) {
            objects += compare(
                    schema.get("additionalProperties"), inner -> around.apply("{\"any\": " + inner + "}"), false);
        }
        if (!schema.has("properties")) {
            return objects;
        }
        List<String> keys = List.copyOf(schema.get("properties").propertyNames());
        String all = keys.stream()
                .filter(key -> !(top && key.equals("problem")))
                .map(key -> "\"" + key + "\": null, ")
                .collect(Collectors.joining("", "{", "\"zzz\": 1}"));
        String error = Run.of("solve", Files.writeString(folder.resolve("p.json"), around.apply(all)))
                .err();
        assertThat(error).contains("unknown key 'zzz'");
        Matcher known = Pattern.compile("known: (.*?)(?: and (\\d+) more)?\\)").matcher(error);
        assertThat(
                        known.find()
                                ? known.group(1).split(",", -1).length
                                        + Integer.parseInt(Objects.requireNonNullElse(known.group(2), "0"))
                                : 1)
                .as(error)
                .isEqualTo(keys.size());
        for (String key : keys) {
            objects += compare(
                    schema.get("properties").get(key),
                    inner -> around.apply("{\"" + key + "\": " + inner + "}"),
                    false);
        }
        return objects + 1;
    }

    @Test
    void whatIsGeneratedOrShownAsAnExampleIsValid() throws IOException {
        SchemaRegistry registry = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
        Path file = folder.resolve("g.json");
        for (Family family : Family.all()) {
            assertThat(Run.of(
                                    "generate",
                                    family.name(),
                                    "--tasks",
                                    30,
                                    "--from",
                                    "../examples/nightly-batch.yaml",
                                    "-o",
                                    file)
                            .err())
                    .isEmpty();
            assertThat(registry.getSchema(schema(family.kind())).validate(Files.readString(file), InputFormat.JSON))
                    .as(family.name())
                    .isEmpty();
            Path example = Path.of(
                    "../examples", (family.kind().equals("cluster") ? "nightly-batch" : family.kind()) + ".yaml");
            assertThat(registry.getSchema(schema(family.kind())).validate(Files.readString(example), InputFormat.YAML))
                    .as(example.toString())
                    .isEmpty();
        }
        assertThat(registry.getSchema(schema("cluster"))
                        .validate("{\"cluster\": \"small\", \"jobs\": [{\"nmae\": \"a\"}]}", InputFormat.JSON))
                .isNotEmpty();
    }
}
