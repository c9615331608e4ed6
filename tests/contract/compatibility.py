"""Lists what an OpenAPI document drops or narrows, against an earlier one: `compatibility.py BASELINE CURRENT`."""

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

Json = dict[str, Any]
# A request must still be accepted, and a response must still contain all that was promised.
Role = Literal["request", "answer"]

FLOORS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
CEILINGS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
RESTRICTIONS = ("pattern", "multipleOf", "uniqueItems")


@dataclass
class Comparison:
    old: Json
    new: Json
    compared: set[tuple[str, Role]] = field(default_factory=set)

    def losses(self) -> Iterator[str]:
        for kind in ("schemas", "securitySchemes"):
            yield from dropped(kind, self.old["components"][kind], self.new["components"][kind])
        sections: list[tuple[str, Role, Role]] = [("paths", "request", "answer"), ("webhooks", "answer", "request")]
        for section, sent, received in sections:
            old, new = operations(self.old, section), operations(self.new, section)
            yield from dropped(section, old, new)
            for name in shared(old, new):
                yield from self.operation(name, old[name], new[name], sent, received)

    def operation(self, at: str, old: Json, new: Json, sent: Role, received: Role) -> Iterator[str]:
        # Generated clients take their method and class names from these.
        yield from (f"{at}: {key} changed" for key in ("operationId", "tags") if old.get(key) != new.get(key))
        ways_in = [{"+".join(way) or "no credentials": way for way in each.get("security", [])} for each in (old, new)]
        yield from dropped(f"{at} security", *ways_in)

        before, after = ({f"{p['in']} {p['name']}": p for p in each.get("parameters", [])} for each in (old, new))
        yield from dropped(f"{at} parameters", before, after)
        for name in shared(before, after):
            yield from self.schema(f"{at} {name}", before[name]["schema"], after[name]["schema"], sent)
        before["body"], after["body"] = old.get("requestBody", {}), new.get("requestBody", {})
        for name, part in after.items():
            if part.get("required") and not before.get(name, {}).get("required"):
                yield f"{at}: {name} is now required"
        yield from self.message(f"{at} body", before["body"], after["body"], sent)

        yield from dropped(f"{at} responses", old["responses"], new["responses"])
        for status in shared(old["responses"], new["responses"]):
            yield from self.message(f"{at} {status}", old["responses"][status], new["responses"][status], received)

    def message(self, at: str, old: Json, new: Json, role: Role) -> Iterator[str]:
        for kind in ("content", "headers"):
            before, after = old.get(kind, {}), new.get(kind, {})
            yield from dropped(f"{at} {kind}", before, after)
            for name in shared(before, after):
                yield from self.schema(at, before[name].get("schema", {}), after[name].get("schema", {}), role)

    def schema(self, at: str, old: Json, new: Json, role: Role) -> Iterator[str]:
        (old, took_null), (new, takes_null) = without_null(old), without_null(new)
        if took_null != takes_null and takes_null == (role == "answer"):
            yield f"{at}: {'may now be' if takes_null else 'may no longer be'} null"
        for key in ("$ref", "type", "format", "const", "default"):
            if old.get(key) != new.get(key):
                yield f"{at}: {key} changed from {old.get(key)} to {new.get(key)}"
                return
        if "$ref" in old:
            yield from self.named(old["$ref"].rpartition("/")[2], role)
        if "enum" in new:
            yield from dropped(f"{at} values", dict.fromkeys(old.get("enum", ["any"])), dict.fromkeys(new["enum"]))
        if role == "request":
            yield from narrowed(at, old, new)
        yield from self.parts(at, old, new, role)

    def named(self, name: str, role: Role) -> Iterator[str]:
        old, new = self.old["components"]["schemas"], self.new["components"]["schemas"]
        if (name, role) not in self.compared and name in new:
            self.compared.add((name, role))
            yield from self.schema(name, old[name], new[name], role)

    def parts(self, at: str, old: Json, new: Json, role: Role) -> Iterator[str]:
        before, after = old.get("properties", {}), new.get("properties", {})
        yield from dropped(f"{at} fields", before, after)
        for name in shared(before, after):
            yield from self.schema(f"{at}.{name}", before[name], after[name], role)
        was_required, is_required = set(old.get("required", [])), set(new.get("required", []))
        if role == "request":
            yield from (f"{at}.{name} is now required" for name in sorted(is_required - was_required))
        else:
            yield from (f"{at}.{name} may now be left out" for name in sorted(was_required - is_required))

        for key in ("items", "additionalProperties"):
            if isinstance(old.get(key), dict):
                yield from self.schema(f"{at}[]", old[key], new.get(key) or {}, role)
        before, after = ({member["$ref"]: member for member in each.get("oneOf", [])} for each in (old, new))
        yield from dropped(f"{at} members", before, after)
        for name in shared(before, after):
            yield from self.schema(at, before[name], after[name], role)


def narrowed(at: str, old: Json, new: Json) -> Iterator[str]:
    tighter = [key for key in FLOORS if key in new and (key not in old or new[key] > old[key])]
    tighter += [key for key in CEILINGS if key in new and (key not in old or new[key] < old[key])]
    tighter += [key for key in RESTRICTIONS if key in new and new[key] != old.get(key)]
    yield from (f"{at}: {key} is now {new[key]}" for key in tighter)
    if new.get("additionalProperties") is False and old.get("additionalProperties") is not False:
        yield f"{at}: unknown fields are now refused"


def without_null(schema: Json) -> tuple[Json, bool]:
    match schema:
        case {"anyOf": [value, {"type": "null"}]}:
            return value, True
        case {"type": [kind, "null"]}:
            return {**schema, "type": kind}, True
    return schema, False


def operations(document: Json, section: str) -> Json:
    items = document.get(section, {}).items()
    return {f"{method.upper()} {path}": operation for path, item in items for method, operation in item.items()}


def dropped(at: str, old: Json, new: Json) -> Iterator[str]:
    return (f"{at}: {name} is dropped" for name in old if name not in new)


def shared(old: Json, new: Json) -> list[str]:
    return [name for name in old if name in new]


def losses(old: Json, new: Json) -> list[str]:
    return sorted(set(Comparison(old, new).losses()))


if __name__ == "__main__":
    found = losses(*(json.loads(Path(name).read_bytes()) for name in sys.argv[1:3]))
    sys.exit("\n".join(["The document breaks what the baseline promises:", *found]) if found else 0)
