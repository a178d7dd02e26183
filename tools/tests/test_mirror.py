"""jasmin/ and proofs/ mirror each other, here and in a small tree that is broken in each way."""

import contextlib
import unittest
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.assurance import mirror
from tools.assurance.tree import ROOT, write

JAZZ = "jasmin/exports/x86_64/u.jazz"
CORRECT = "proofs/correctness/exports/x86_64/u_correct.ec"
LEAKAGE = "proofs/ct/x86_64/u_ct.ec"
EXPORT = """namespace n { require "../../f/sum.jinc" }
#[sct = "{ ptr: transient, val: secret }"]
export fn u_sum(reg mut ptr u8[N] f) -> reg ptr u8[N], reg u64 {
  reg u64 carry;
  _ = #init_msf();
  f, carry = n::sum(f, 2 * (N + 1));
  return f, carry;
}
"""
TREE = {
    JAZZ: EXPORT,
    "jasmin/f/sum.jinc": "// For an export.\ninline fn sum() {}",
    "jasmin/f/table.jinc": "// No fn is here.\nu8 X = 1;",
    "proofs/correctness/f/sum.eca": "lemma sum_correct : true.",
    CORRECT: "lemma u_sum_correct : true.",
    LEAKAGE: "",
}


def problems(changes):
    with TemporaryDirectory() as folder, contextlib.chdir(folder):
        write({Path(name): text for name, text in (TREE | changes).items() if text is not None})
        return list(mirror.problems())


class Mirror(unittest.TestCase):
    maxDiff = None

    def test_this_tree(self):
        with contextlib.chdir(ROOT):
            self.assertEqual(list(mirror.problems()), [])

    def test_each_departure_is_named(self):
        self.assertEqual(problems({}), [])
        for changes, message in [
            ({"jasmin/loose.jinc": ""}, "belongs in a family's folder"),
            ({"jasmin/f/sum.jinc": "export fn sum() {}"}, "has an export"),
            ({"jasmin/f/more.jinc": "fn more() {}"}, "has no proof"),
            ({"jasmin/f/v.jazz": ""}, "belongs in a target's folder"),
            ({"proofs/correctness/g/other.ec": ""}, "mirrors no file"),
            ({"proofs/ct/x86_64/v_ct.ec": ""}, "mirrors no file"),
            ({CORRECT: None}, f"has no {CORRECT}"),
            ({LEAKAGE: None}, f"has no {LEAKAGE}"),
            ({JAZZ: EXPORT + "inline fn helper() {}"}, "helper, which is no export"),
            ({JAZZ: EXPORT.replace("return", "f[0] = 1; return")}, "more than"),
            ({JAZZ: EXPORT.replace("return", "f = again(f); return")}, "more than"),
            ({JAZZ: EXPORT.replace("f, carry =", "if (N > 1) { f =")}, "more than"),
            ({"proofs/correctness/f/sum.eca": "lemma u_sum_witness : true."}, "belongs in"),
            ({"proofs/theory/Sum.ec": ""}, "one theory"),
        ]:
            with self.subTest(changes):
                [problem] = problems(changes)
                self.assertIn(message, problem)
