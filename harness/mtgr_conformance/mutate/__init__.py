"""Wrong specs, derived from the real one. Each is a wrong parser, which the binding cases must catch."""
