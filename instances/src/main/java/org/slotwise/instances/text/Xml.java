package org.slotwise.instances.text;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.slotwise.model.InputException;
import org.slotwise.model.Limits;

/** An XML element, without namespaces. No DTD is read, and so no entity is loaded. Attributes match in any letter case. */
public record Xml(String name, Map<String, String> attributes, String text, List<Xml> children, int line) {
    private static final int LONGEST_PIECE = 4 << 20;

    /** Reads a file; an input error of the reader gets its name. */
    public static <T> T read(Path file, Function<Xml, T> reader) {
        return Inputs.read(file, in -> {
            XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
            factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
            factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
            try {
                return reader.apply(root(factory, Inputs.text(in)));
            } catch (XMLStreamException e) {
                if (e.getNestedException() instanceof IOException cause) {
                    throw cause;
                }
                String place =
                        e.getLocation() == null ? "" : "line " + e.getLocation().getLineNumber() + ": ";
                throw new InputException(
                        place + "this is not valid XML: "
                                + String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", ""),
                        e);
            }
        });
    }

    private static Xml root(XMLInputFactory factory, Reader in) throws XMLStreamException {
        Stretch stretch = new Stretch(in, LONGEST_PIECE, "a tag, a text or a comment");
        XMLStreamReader events = factory.createXMLStreamReader(stretch);
        try {
            while (!events.isStartElement()) {
                events.next();
            }
            return element(events, stretch, 0);
        } catch (InputException e) {
            throw e.at("line " + events.getLocation().getLineNumber());
        }
    }

    private static Xml element(XMLStreamReader events, Stretch stretch, int depth) throws XMLStreamException {
        stretch.restart();
        int line = events.getLocation().getLineNumber();
        String name = events.getLocalName();
        Map<String, String> attributes = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (int i = 0; i < events.getAttributeCount(); i++) {
            attributes.put(
                    events.getAttributeLocalName(i), events.getAttributeValue(i).strip());
        }
        StringBuilder text = new StringBuilder();
        List<Xml> children = new ArrayList<>();
        while (events.next() != XMLStreamConstants.END_ELEMENT) {
            if (events.isStartElement()) {
                children.add(element(events, stretch, Limits.nesting(depth + 1)));
            } else if (events.isCharacters()) {
                text.append(events.getText());
            }
        }
        return new Xml(name, attributes, text.toString().strip(), children, line);
    }

    /** The children with one of the names, in any letter case. */
    public List<Xml> named(String... names) {
        return children.stream()
                .filter(child -> Arrays.stream(names).anyMatch(child.name::equalsIgnoreCase))
                .toList();
    }

    /** The first of the attributes that is there. */
    public Optional<String> attribute(String... keys) {
        return Arrays.stream(keys)
                .flatMap(key -> Stream.ofNullable(attributes.get(key)))
                .findFirst();
    }

    public String required(String key) {
        return Fields.required(attributes.get(key), key);
    }

    /** Runs the step, and names this element's line in any input error. */
    public void at(Runnable step) {
        InputException.at("line " + line + ", " + name, step);
    }
}
