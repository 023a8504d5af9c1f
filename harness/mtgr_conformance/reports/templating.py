"""The templates of the HTML page and the badge. Every value is escaped, and its control characters are spelled out."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from mtgr_conformance.text import visible


def fill(template: str, **values: Any) -> str:
    environment = Environment(
        loader=PackageLoader("mtgr_conformance.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=lambda value: visible(value) if type(value) is str else value,
    )
    return environment.get_template(template).render(values)
