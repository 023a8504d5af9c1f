"""Renderings of the JSON report. Each module is one format, and needs nothing but the report."""
