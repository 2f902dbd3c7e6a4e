"""How requests and answers travel between the server and a worker."""


def packed(label: str | int, body: bytes) -> bytes:
    """A route's name or a status, and the body's length, on one line; then the body."""
    return f"{label} {len(body)}\n".encode() + body


def unpacked(line: bytes) -> tuple[str, int]:
    """The label and the length that a first line gives."""
    label, length = line.decode().split()
    return label, int(length)
