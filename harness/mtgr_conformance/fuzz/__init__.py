"""Compares an adapter with the reference on generated records, and turns each disagreement into a case."""
