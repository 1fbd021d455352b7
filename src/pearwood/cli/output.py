"""Output that programs read: records and JSON. It is UTF-8, whatever the console's encoding."""

import io
import json
import sys


def print_utf8(text: str) -> None:
    if not isinstance(sys.stdout, io.TextIOWrapper):  # closed, or replaced by something that takes no bytes
        print(text, flush=True)
        return
    sys.stdout.flush()
    unwritten = memoryview(f"{text}\n".encode(errors="replace"))
    while unwritten:  # under `python -u` a write may take only a part
        unwritten = unwritten[sys.stdout.buffer.write(unwritten) :]
    sys.stdout.buffer.flush()


def print_json(data: object) -> None:
    print_utf8(json.dumps(data))
