"""What an editor of the spec runs: the gate, and the release notes that its comparison gives."""
