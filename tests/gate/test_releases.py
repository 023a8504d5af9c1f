"""What the gate owes to earlier releases."""

import re

from mtgr_conformance.version import VERSION

VERSION_FILE = "harness/mtgr_conformance/version.py"


def test_update_writes_a_releases_digest_and_other_binding_cases_then_need_a_new_version(checkout):
    releases = re.search(r"(?m)^releases:\n.*\n", checkout.read("spec/format.yaml"))[0]
    checkout.edit("spec/format.yaml", releases, f'{releases}  - {{suite: "{VERSION}"}}\n')
    report = checkout.gate("--update")
    assert (report["faults"], [update["file"] for update in report["updated"]]) == ([], ["spec/format.yaml"])
    assert re.search(rf'- {{suite: "{VERSION}", cases: "[0-9a-f]{{16}}"}}\n', checkout.read("spec/format.yaml"))
    checkout.commit()
    checkout.git("tag", f"v{VERSION}")

    checkout.edit_entry("cases/invalid/check-10.yaml", "check-10/life-stale", "check: 10", "problems: [{check: 10}]")
    assert checkout.gate()["faults"] == [], "the cases are only written another way"
    edit = "from: move/top-nth, replace: 'top 3', with: 'top x', check: 1"
    checkout.write("cases/invalid/added.yaml", f"cases:\n- {{id: added/x, about: No., covers: [token.nth], {edit}}}\n")
    [fault] = checkout.gate("--update")["faults"]
    assert fault["file"] == VERSION_FILE and "step the suite's version" in fault["message"]


def test_a_release_is_recorded_and_its_entry_and_its_stored_files_never_change(checkout):
    checkout.write("tests/stored/0.1.0/known.txt", "move/top-1\n")
    checkout.commit()
    checkout.git("tag", "v2020.1")
    checkout.write("tests/stored/0.1.0/known.txt", "")
    checkout.edit(VERSION_FILE, VERSION, "9999.1")
    checkout.edit("spec/format.yaml", '{suite: "0.1.0", cases: "', '{suite: "0.1.0", cases: "0')
    report = checkout.gate()
    assert report.fault("the tag v2020.1 marks a release that `releases` lacks")["add"] == '- {suite: "2020.1"}'
    assert report.place("say what changed under a heading `## 9999.1`")[0] == "CHANGELOG.md"
    assert report.fault("an entry of `releases` stays as it is")
    assert report.place("is never changed")[0] == "tests/stored/0.1.0/known.txt"
