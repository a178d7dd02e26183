"""The README's few figures."""

from collections.abc import Collection

from .results import Figures, Row, Schemes

MARK = "<!-- figures -->\n"


def with_headline(readme: str, schemes: Schemes) -> str:
    before, _, after = readme.split(MARK)
    return MARK.join([before, _headline(schemes), after])


def _headline(schemes: Schemes) -> str:
    rows = {row.name: row for row in schemes.rows}
    swoosh = _against(rows["swoosh-passive"], "pswoosh")
    libcrux, aws_lc = (
        _span(_against(rows["ml-kem-768"], peer).values()) for peer in ("libcrux", "aws-lc-rs")
    )
    prove, verify = (
        _two_digits(rows["swoosh"].kilocycles[step] * 1000 / schemes.x25519_cycles)
        for step in ("prove", "verify")
    )
    others = {
        f"`{step}` in `{row.name}`": ratio
        for row in schemes.rows
        if not row.name.startswith(("swoosh", "ml-kem"))
        for step, ratio in row.step_ratios().items()
    }
    return f"""
- Swoosh makes a key {swoosh["keygen"]:.1f} times and derives a secret {swoosh["derive"]:.1f} times
  as fast as its authors' code, scaled by X25519 from a recorded run.
  A key proof costs about {prove} X25519 operations to make, and {verify} to verify.
- ML-KEM-768 is {libcrux} times as fast as libcrux, and {aws_lc} times as fast as aws-lc-rs.
- With loaded keys, the research schemes run at {_span(others.values())} times the speed of their
  best peers. Furthest behind is {min(others, key=others.__getitem__)}.

These are minimum cycles at commit {schemes.commit}. Machine: {schemes.machine}.

"""


def _against(row: Row, peer: str) -> Figures:
    (ratios,) = (ratios for name, ratios in row.ratios.items() if name.startswith(peer))
    return ratios


def _span(ratios: Collection[float]) -> str:
    return f"{min(ratios):.1f} to {max(ratios):.1f}"


def _two_digits(number: float) -> str:
    return f"{float(f'{number:.2g}'):,.0f}"
