package rho.viewer.image;

import java.io.IOException;
import java.io.Writer;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes an SVG file, an element on each line. Attributes come as a name and a value in turn. Text stays text. */
final class Svg {
    private static final Pattern NOT_IN_XML = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]");

    private final XMLStreamWriter xml;

    /** Fills the picture. */
    interface Drawing {
        void drawOn(Svg svg) throws XMLStreamException;
    }

    private Svg(XMLStreamWriter xml) {
        this.xml = xml;
    }

    static void write(Writer out, int width, int height, Drawing drawing) throws IOException {
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
            Svg svg = new Svg(xml);
            xml.writeStartElement("svg");
            xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
            svg.attributes("width", width, "height", height, "viewBox", "0 0 " + width + " " + height);
            svg.attributes("role", "img", "font-family", "sans-serif", "font-size", 12);
            xml.writeCharacters("\n");
            drawing.drawOn(svg);
            xml.writeEndElement();
            xml.writeCharacters("\n");
            xml.flush();
        } catch (XMLStreamException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    void shape(String name, Object... attributes) throws XMLStreamException {
        xml.writeEmptyElement(name);
        attributes(attributes);
        xml.writeCharacters("\n");
    }

    void text(String name, String text, Object... attributes) throws XMLStreamException {
        xml.writeStartElement(name);
        attributes(attributes);
        xml.writeCharacters(NOT_IN_XML.matcher(text).replaceAll("?"));
        xml.writeEndElement();
        xml.writeCharacters("\n");
    }

    private void attributes(Object... namesAndValues) throws XMLStreamException {
        for (int i = 0; i < namesAndValues.length; i += 2) {
            xml.writeAttribute(namesAndValues[i].toString(), namesAndValues[i + 1].toString());
        }
    }
}
