"""Coverage-guided fuzzing of the reader of the Comprehensive Rules. It needs `pip install atheris`.

    python tools/fuzz_cr_reader.py -max_total_time=600

Any bytes must give an edition or an InputError. In an edition, every rule must have a text, hold a quote of its own
words, and be followed to itself. Other arguments go to libFuzzer.
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["mtgr_conformance.citations"]):
    from mtgr_conformance.citations.history import counterparts
    from mtgr_conformance.citations.quote import Quote
    from mtgr_conformance.citations.reader import parse_edition
    from mtgr_conformance.errors import InputError

SAMPLE = Path(__file__).resolve().parent.parent / "tests" / "citations" / "made-up-edition.txt"
ENCODINGS = ("utf-8", "utf-16", "cp1252")


def read(data: bytes) -> None:
    try:
        edition = parse_edition(data, SAMPLE)
    except InputError:
        return
    for rule in edition:
        assert rule in edition.numbered(rule.number)
        assert rule.digest and rule.is_under(rule.under)
        assert rule in counterparts(rule, edition) or len(edition.printed_as(rule.printed)) > 1
        if any(character.isalnum() for character in rule.text):
            quote = Quote(rule.text)
            assert quote.appears_in(rule), rule.text
            assert rule in quote.matches(edition), rule.text
        Quote(rule.text[::2]).diff(rule)


def main() -> None:
    with tempfile.TemporaryDirectory() as corpus:
        for encoding in ENCODINGS:
            Path(corpus, encoding).write_bytes(SAMPLE.read_text(encoding="utf-8").encode(encoding))
        atheris.Setup([*sys.argv, corpus], read)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
