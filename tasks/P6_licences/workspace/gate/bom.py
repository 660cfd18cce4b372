from dataclasses import dataclass, field


class BomError(Exception):
    """The bill of materials is incomplete."""


@dataclass(frozen=True)
class Component:
    name: str
    version: str
    declared: str | None = None
    scanned: str | None = None
    elected: list[str] | None = None  # Sorted, like an alternative from expressions.options.
    linking: str = "static"
    modified: bool = False
    emits_code: bool = False
    needs: list[str] = field(default_factory=list)
    builds_with: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Waiver:
    component: str
    version: str


@dataclass(frozen=True)
class Product:
    name: str
    target: str
    needs: list[str]
    builds_with: list[str]
    components: dict[str, Component]
    waivers: list[Waiver]

    @classmethod
    def from_json(cls, data):
        components = {entry["name"]: Component(**entry) for entry in data["components"]}
        waivers = [Waiver(**entry) for entry in data.get("waivers", [])]
        tools = data.get("builds_with", [])
        return cls(data["name"], data["target"], data["needs"], tools, components, waivers)

    def reached(self):
        """Every component that goes into making the product, by name."""
        found, pending = {}, [*self.needs, *self.builds_with]
        while pending:
            name = pending.pop()
            if name not in self.components:
                raise BomError(f"{name} is not listed")
            if name not in found:
                found[name] = component = self.components[name]
                pending += [*component.needs, *component.builds_with]
        return found
