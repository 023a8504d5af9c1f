"""What the gate owes to earlier releases, and to those who build on the exports."""

import json
import lzma
import re

from mtgr_conformance.version import VERSION
from support import ROOT

VERSION_FILE = "harness/mtgr_conformance/version.py"
OWN_CASE = "cases:\n- {id: mine/one, about: Mine., from: added/pass}\n"


def test_stored_files_must_open_and_goldens_must_fit_the_exported_schema(checkout):
    checkout.undo_shortcut("schema")
    report = json.loads(lzma.decompress((ROOT / "tests/stored/0.1.0/failing.json.xz").read_bytes()))
    report["results"] = report["results"][:5]  # The whole takes seconds to check.
    report["cases"] = {it["case"]: report["cases"][it["case"]] for it in report["results"] + report["own_results"]}
    checkout.write("tests/stored/0.1.0/known.txt", "move/top-1\n")
    (checkout.root / "tests/stored/0.1.0/failing.json.xz").write_bytes(lzma.compress(json.dumps(report).encode()))
    checkout.write("tests/stored/0.1.0/own/open/mine.yaml", OWN_CASE)
    checkout.write("tests/stored/0.1.0/own/valid/.keep", "")
    checkout.add_case("pass", "statement.pass", '"B" pass')
    checkout.commit()

    checkout.drop_cases({"added/pass"})
    checkout.write("tests/stored/0.1.0/known.txt", "")
    schema = "spec/schemas/report.schema.json"
    checkout.write(schema, checkout.read(schema).replace('"own_results"', '"users_results"'))
    exporter = "harness/mtgr_conformance/export/schema.py"
    narrowed = 'json_schema = lambda spec, made=json_schema: json.loads(json.dumps(made(spec)).replace("nth", "Nth"))'
    checkout.write(exporter, f"{checkout.read(exporter)}\nimport json\n{narrowed}\n")
    found = checkout.gate()
    assert (
        found.place("0.1.0 stored no longer opens", "`users_results` is missing")[0]
        == "tests/stored/0.1.0/failing.json.xz"
    )
    assert found.place("0.1.0 stored no longer opens", "added/pass") == ("tests/stored/0.1.0/own/open/mine.yaml", 2)
    assert found.place("is never changed")[0] == "tests/stored/0.1.0/known.txt"
    assert "cases/golden/move/top-nth.json" in [it["file"] for it in found.faults("exported schema", "'nth'")]


def test_other_binding_cases_than_the_last_releases_need_a_step_and_a_changelog_entry(checkout):
    checkout.write("spec/format.yaml", checkout.read("spec/format.yaml") + "# Released.\n")
    checkout.commit()
    checkout.git("tag", f"v{VERSION}")
    [fault] = checkout.gate()["faults"]
    assert fault["message"] == f"the tag v{VERSION} marks a release that `releases` lacks"
    text = re.sub(r"(?m)^releases:\n.*\n", rf"\g<0>  {fault['add']}\n", checkout.read("spec/format.yaml"))
    checkout.write("spec/format.yaml", text)
    checkout.commit()

    checkout.edit_entry("cases/invalid/check-10.yaml", "check-10/life-stale", "check: 10", "problems: [{check: 10}]")
    assert checkout.gate()["faults"] == [], "the cases are only written another way"
    edit = "from: move/top-nth, replace: 'top 3', with: 'top x', check: 1"
    checkout.write("cases/invalid/added.yaml", f"cases:\n- {{id: added/x, about: No., covers: [token.nth], {edit}}}\n")
    [fault] = checkout.gate()["faults"]
    assert fault["file"] == VERSION_FILE and "step the suite's version" in fault["message"]

    checkout.edit(VERSION_FILE, VERSION, "9.0.0")
    checkout.commit()
    checkout.edit("spec/format.yaml", '{suite: "0.1.0", cases: "', '{suite: "0.1.0", cases: "0')
    report = checkout.gate()
    assert report.place("say what changed under a heading `## 9.0.0`")[0] == "CHANGELOG.md"
    assert report.fault("an entry of `releases` stays as it is")
