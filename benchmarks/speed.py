"""Prints the ratios of docs/speed.md. Usage: python benchmarks/speed.py [FOLDER_OF_GAMES]"""

import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import checking
import growing
import running
import validating

_RECORDED = Path(__file__).resolve().parent.parent / "tests" / "upstream" / "recorded.tar.xz"


def show(what: str, ratio: float, target: float | None = None, at_least: bool = False) -> None:
    verdict = ""
    if target is not None:
        met = ratio >= target if at_least else ratio <= target
        verdict = f"   {'at least' if at_least else 'at most'} {target}{'' if met else ': MISSED'}"
    print(f"{what:60} {ratio:6.2f}{verdict}", flush=True)


def main(games: Path) -> None:
    if not any(games.glob("*.mtgr")):
        sys.exit(f"{games}: no .mtgr file in this folder")
    # This comes first, since the others leave the heap in pieces, which would slow it by a tenth.
    together, apart = validating.cost_over_json(games)
    show("validate, over json.loads", together, 5.7)
    show("the same, with nothing kept from one file to the next", apart)
    speedup = running.speedup_over_a_process_for_each_result()
    show("run: results a second, over bare Python starts a second", speedup, 40, at_least=True)
    speedup = running.speedup_over_a_process_for_each_result(running.EXAMPLE_PARSER, ("parse", "validate", "replay"))
    show("the same, with the example parser in JavaScript", speedup)
    show("a whole run for parse, over the first release's", running.whole_run_over_the_first_release(), 3)
    for command in running.QUICK_COMMANDS:
        show(f"{command}, over `import yaml`", running.start_over_importing_yaml(command), 10)
    show("check on one small record, over the first release's", running.check_over_the_first_release(), 1)
    show("the harness's own work, over a bare loop", running.cost_over_a_bare_loop(), 3)
    show("check on one small record, over `import yaml`", checking.start_over_importing_yaml(), 8)
    time, memory = checking.growth_with_files(games)
    show("check on 2,000 games, over 200: time", time, 11)
    if memory:
        show("check on 2,000 games, over 200: peak memory", memory, 1.2)
    for shape in growing.SHAPES:
        time, memory = growing.growth(shape)
        show(f"{shape}, ten times as large: time", time, 15)
        show(f"{shape}, ten times as large: memory", memory, 15)


if __name__ == "__main__":
    with TemporaryDirectory() as folder, tarfile.open(_RECORDED) as recorded:
        recorded.extractall(folder, filter="data")
        main(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(folder, "games"))
