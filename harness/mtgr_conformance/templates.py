"""Templates of HTML and SVG. Every value is escaped, and its control characters are spelled out."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from mtgr_conformance.text import visible


def templates_of(package: str) -> Environment:
    return Environment(
        loader=PackageLoader(package),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=lambda value: visible(value) if type(value) is str else value,
    )
