"""Every relative link in the Markdown files leads to a file, and to a heading if it names one."""

import re
import unittest
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[2]


def without_blocks(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"(?m)^#+ (.*)", without_blocks(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    prose = re.sub(r"`[^`\n]*`", "", without_blocks(page))
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield link


class Links(unittest.TestCase):
    def test_every_link_resolves(self):
        pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]
        self.assertIn(ROOT / "README.md", pages)
        broken = [(str(p.relative_to(ROOT)), link) for p in pages for link in broken_links(p)]
        self.assertEqual(broken, [])

    def test_a_missing_file_or_heading_is_found(self):
        page = Path(self.enterContext(TemporaryDirectory())) / "a.md"
        page.write_text(
            "# The `PKCS#8` form\n```sh\n# comment\n[a](code.md)\n```\n`x[i](j)` [a](https://b)\n"
            "[a](a.md#the-pkcs8-form) [`a`](b.md) [a](#comment) [a](a.md#gone)\n"
        )
        self.assertEqual(list(broken_links(page)), ["b.md", "#comment", "a.md#gone"])
