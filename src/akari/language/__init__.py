"""Words as data, and the catalogue that makes sentences of them. Only this knows English."""

from akari.language.messages import LONGEST_LIST, Listed, Message, Pointer, Words, runs, sentences

__all__ = ["LONGEST_LIST", "Listed", "Message", "Pointer", "Words", "runs", "sentences"]
