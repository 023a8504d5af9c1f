"""The spec for people: the pages of `spec site`, and the text of `explain`."""
