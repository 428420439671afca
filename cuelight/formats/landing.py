"""Reads the `land` settings."""

from cuelight.formats.expressions import IN_SET_UP, Names
from cuelight.formats.section import Section
from cuelight.protocol.landing import LandSettings


def read_land(root: Section, known: LandSettings) -> LandSettings:
    section = root.section("land", keys=LandSettings.__struct_fields__)
    push = known.push
    if isinstance(section.values.get("push"), bool):
        push = "origin" if section.flag("push", False) else None
    elif "push" in section:
        push = section.text("push")
    return LandSettings(
        check=Names().template(section, "check", IN_SET_UP) or known.check,
        onto=section.text("onto") or known.onto,
        push=push,
        parallel=section.count("parallel", known.parallel, 64),
        repairs=section.count("repairs", known.repairs, 20, least=0),
        timeout=section.timeout("timeout", known.timeout),
        pool=section.name("pool") or known.pool,
    )
