"""The templates of the HTML page and the badge."""

from typing import Any

from mtgr_conformance.templates import templates_of


def fill(template: str, **values: Any) -> str:
    return templates_of("mtgr_conformance.reports").get_template(template).render(values)
