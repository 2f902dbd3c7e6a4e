"""What the XML formats share."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from akari.formats.text.lines import LineError, Lines, TextLine, integer, whole
from akari.language import Message
from akari.support.errors import InputError


def _until(lines: Lines, end: str) -> Iterator[TextLine]:
    for line in lines:
        yield line
        if end in line.text:
            return


def take_root(lines: Lines, tag: str) -> Element:
    """The document that ends where `tag` closes."""
    block = whole(_until(lines, f"</{tag}>"))
    try:
        root: Element = fromstring("\n".join(line.text for line in block).strip())
    except DefusedXmlException:
        raise InputError(Message("xml-entities")) from None
    except ParseError as error:
        line, column = error.position
        cause = Message("xml-damaged", cause=ErrorString(error.code))
        raise LineError(cause, block[0].number + line - 1, column + 1) from None
    except ValueError:
        raise InputError(Message("xml-not-text")) from None
    return root


def attribute(element: Element, name: str, default: str = "") -> int:
    return integer(element.get(name, default), Message("xml-attribute", name=name, tag=element.tag))
