"""Encodes protobuf by field number, so that a mistake in a .proto file shows."""


def varint(value):
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + varint(value >> 7)


def message(*fields):
    """Each field is its number, and an integer or bytes."""
    return b"".join(varint(number << 3) + varint(value) if isinstance(value, int)
                    else varint(number << 3 | 2) + varint(len(value)) + value for number, value in fields)


def packet(time_ns, number, *fields):
    """A packet of a Perfetto trace, whose field `number` is a message of these fields."""
    return message((1, message((8, time_ns), (10, 2), (number, message(*fields)))))
