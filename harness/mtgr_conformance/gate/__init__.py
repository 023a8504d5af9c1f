"""The gate, which judges an edit by comparing the working tree with a base commit. `run.py` takes its four steps.

1. `edits` diffs the YAML by ID.
2. `comparison` runs each side's cases under the other side's spec.
3. `changes` groups the differences by their `subjects`, and searches for a short witness.
4. The rules are applied: `tree` has those for the working tree alone, and `needs`, `lost_cases`, `history` and
   `releases` have those for the edit.
"""
