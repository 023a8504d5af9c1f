"""The versions of the format. The spec of one version is a filter of the whole, by `since` and `until`."""

from dataclasses import dataclass

from mtgr_conformance.errors import InputError
from mtgr_conformance.spec.yamlfile import YamlMapping

_NOT_KEPT = ("since", "until", "fills")
"""The keys that are about one step between versions."""


@dataclass(frozen=True)
class Versions:
    names: tuple[str, ...]
    """Oldest first."""
    draft: str | None

    @property
    def released(self) -> tuple[str, ...]:
        return tuple(name for name in self.names if name != self.draft)

    @property
    def default(self) -> str:
        return self.released[-1]

    def choose(self, name: str | None) -> str:
        """The version that a user named, or else the default."""
        if name is not None and name not in self.names:
            raise InputError(self.unknown(name))
        return name or self.default

    def unknown(self, name: str) -> str:
        return f"there is no version `{name}` of the format; this suite knows {', '.join(self.names)}"

    def span(self, data: YamlMapping) -> tuple[str, ...]:
        """The versions in which a thing holds: from its `since` through its `until`."""
        for key in ("since", "until"):
            if key in data and data[key] not in self.names:
                raise InputError(self.unknown(data[key]), data.where(key))
        first = self.names.index(data.get("since", self.names[0]))
        last = self.names.index(data.get("until", self.names[-1]))
        if first > last:
            raise InputError("`until` is earlier than `since`, so this holds in no version", data.where("until"))
        return self.names[first : last + 1]

    def holds(self, data: YamlMapping, version: str) -> bool:
        return version in self.span(data)

    def merge_entries(self, entries: list[YamlMapping]) -> list[YamlMapping]:
        """The entries of one ID, oldest first, each with the keys that it keeps from the entry before it.

        An entry ends where the next one starts. A key that is null is removed.
        """
        merged: list[YamlMapping] = []
        for entry in sorted(entries, key=lambda entry: self.names.index(self.span(entry)[0])):
            start = self.names.index(self.span(entry)[0])
            if merged and self.span(merged[-1])[0] != self.names[start]:
                earlier = merged[-1]
                if earlier.get("until") not in self.names[:start]:
                    earlier["until"] = self.names[start - 1]
                for key in [key for key in earlier if key not in entry and key not in _NOT_KEPT]:
                    entry[key], entry.lines[key] = earlier[key], earlier.lines[key]
            for key in [key for key, value in entry.items() if value is None]:
                del entry[key]
            merged.append(entry)
        return merged


def build_versions(format_: YamlMapping) -> Versions:
    entries: list[YamlMapping] = format_["versions"]
    numbers = [tuple(map(int, entry["version"].split("."))) for entry in entries]
    for at, entry in enumerate(entries):
        if at and numbers[at] <= numbers[at - 1]:
            raise InputError("versions are listed once each, oldest first", entry.where("version"))
        if entry.get("draft") and (at == 0 or entry is not entries[-1]):
            raise InputError("only the last version may be a draft, after a released one", entry.where("draft"))
    names = tuple(entry["version"] for entry in entries)
    return Versions(names, names[-1] if entries[-1].get("draft") else None)
