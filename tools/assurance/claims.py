"""proofs/claims.toml: the written side of the assurance. The ledger is what the tools found."""

import tomllib
from dataclasses import dataclass

from .tree import CLAIMS, Failure, read


@dataclass(frozen=True)
class Theorem:
    """A result above the kernels."""

    lemma: str
    unit: str
    says: str


@dataclass(frozen=True)
class Scheme:
    name: str
    kernels: list[str]
    outside_kernels: list[str]


@dataclass(frozen=True)
class Trusted:
    what: str
    why: str


@dataclass(frozen=True)
class Claims:
    not_proved: list[str]
    theorems: list[Theorem]
    schemes: list[Scheme]
    trusted: list[Trusted]


def load() -> Claims:
    try:
        table = tomllib.loads(read(CLAIMS))
        return Claims(
            table["not_proved"],
            [Theorem(**row) for row in table.get("theorem", [])],
            [Scheme(**row) for row in table["scheme"]],
            [Trusted(**row) for row in table["trusted"]],
        )
    except (tomllib.TOMLDecodeError, KeyError, TypeError) as error:
        raise Failure(f"{CLAIMS} is malformed: {error!r}") from None
