"""Coverage-guided fuzzing of the record parser, the checks and the writer. It needs `pip install atheris`.

    python tools/fuzz_records.py -max_total_time=600

No bytes may raise, and what parses must be written back as a record that means the same. The cases are the seeds, and
the spec's words the dictionary. Other arguments go to libFuzzer.
"""

import re
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["mtgr_conformance.reference"]):
    from mtgr_conformance.cases import load_suite
    from mtgr_conformance.reference import RecordError, Reference

SUITE = load_suite()
REFERENCE = Reference(SUITE.spec)
LONGEST_SEED = 4000


def read(data: bytes) -> None:
    problems = REFERENCE.lint(data).problems
    REFERENCE.ambiguities(data)
    try:
        document = REFERENCE.parse(data)
    except RecordError as error:
        assert set(error.problems) <= set(problems)
        return
    REFERENCE.write(document)  # It reads its own text back, and raises if that means anything else.
    if not problems:
        assert len(REFERENCE.replay(data)) == len(document["games"])


def main() -> None:
    examples = " ".join(requirement.example for requirement in SUITE.spec.requirements.values())
    with tempfile.TemporaryDirectory() as folder:
        corpus, words = Path(folder, "corpus"), Path(folder, "words")
        corpus.mkdir()
        for number, case in enumerate(SUITE.cases.values()):
            if len(case.data) <= LONGEST_SEED:
                Path(corpus, str(number)).write_bytes(case.data)
        words.write_text("".join(f'" {word}"\n' for word in sorted(set(re.findall(r"[a-z][a-z:-]+", examples)))))
        atheris.Setup([*sys.argv, f"-dict={words}", str(corpus)], read)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
