"""The checks that read EasyCrypt text. Run with `python3 -m unittest discover -s tools/tests`."""

import unittest
from pathlib import Path

from tools.assurance import hygiene, statements
from tools.assurance.jasmin import Export, Unit, Value
from tools.assurance.syntax import Source
from tools.assurance.targets import TARGETS
from tools.assurance.tree import Failure


def source(text, name="File.ec"):
    return Source(Path(name), text)


class Syntax(unittest.TestCase):
    def test_comments_and_layout_leave_no_mark(self):
        text = "(* a (* nested. *) one *)\nop f (x : int)\n  = (* admit. *) M.g x.[0].\n\nqed."
        found = [(sentence.line, sentence.text) for sentence in source(text).sentences]
        self.assertEqual(found, [(2, "op f (x : int) = M.g x.[0]"), (5, "qed")])

    def test_requires(self):
        text = "require import A b.\nfrom Jasmin require JModel.\nimport C."
        self.assertEqual(source(text).requires & {"A", "B", "C", "JModel"}, {"A", "B", "JModel"})

    def test_lemmas_in_abstract_theories_do_not_count(self):
        text = """theory T. section. lemma a : true. end section. lemma b : true. end T.
            abstract theory U. theory V. lemma c : true. end V. end U. lemma d : true."""
        found = statements.lemmas([source(text), source("lemma e : true.", "Other.eca")])
        self.assertEqual(found, ["File.T.a", "File.T.b", "File.d"])


class Hygiene(unittest.TestCase):
    def test_refused(self):
        for text in [
            "lemma a : false. proof. admitted.",
            "lemma a : false by have ? : false by admit.",
            "op times = (*). lemma a : false by admit. (* *)",
            'print "(*". lemma a : false by admit. print "*)".',
            "(*+*) lemma a : false by admit. (* *)",
            "exit.",
            "pragma Proofs:weak.",
            "lemma a : true by smt timeout=99.",
            "abstract theory T. axiom [explicit] a : false. end T.",
        ]:
            with self.subTest(text), self.assertRaises(Failure):
                hygiene.check([source(text)])

    def test_accepted(self):
        for text in [
            "(* admit *) op admit_count = 0. pragma +implicits.",
            "abstract theory T. axiom a : 0 < n. clone Ring. end T.",
            "section. declare axiom a : 0 < n. end section.",
        ]:
            with self.subTest(text):
                hygiene.check([source(text)])


class Statements(unittest.TestCase):
    ARRAYS = [Value(name, 64, 4, False, 8) for name in ("f", "g")]

    def check(self, pre, witness=None, hypothesis="", procedure="U_jazz.M.add", bound="= 1%r"):
        theorem = f"forall (a b : t), {hypothesis} phoare[ {procedure} : {pre} ==> P res] {bound}"
        export = Export(Unit("u", TARGETS["x86_64"]), "add", self.ARRAYS, [], {})
        statements.check_correctness(export, theorem, witness)

    def test_names_for_inputs_need_no_witness(self):
        for pre in ["true", r"f = a /\ b = g", "arg = (a, b)", r"S.poly f = a /\ g = b"]:
            with self.subTest(pre):
                self.check(pre)

    def test_witnesses_that_cover_the_precondition(self):
        self.check(r"f = a /\ ok a /\ ok g", "exists (x : t), ok x")
        self.check(r"arg = (a, b) /\ ok b", r"exists (x y : t), big x /\ ok y", "big a =>")
        self.check(
            r"ok f /\ forall (i : int), p i => q g i", r"ok z /\ forall (i : int), p i => q z i"
        )
        self.check("ok f", "ok (init zero)")

    def test_witnesses_that_do_not(self):
        for pre, witness, hypothesis in [
            ("ok f", None, ""),
            ("false", "exists (x : t), ok x", ""),
            ("f = a", None, "0 = 1 =>"),
            (r"f = a /\ a = succ f", None, ""),
            (r"f = a /\ ok f /\ bad a", r"exists (x y : t), ok x /\ bad y", ""),
            ("ok f", r"exists (x : t), ok x /\ big x \/ true", ""),
            ("ok f", r"exists (x : t), false => big x /\ ok x", ""),
            ("ok f", r"forall (x : t), big x /\ ok x", ""),
        ]:
            with self.subTest(pre), self.assertRaisesRegex(Failure, "vacuous"):
                self.check(pre, witness, hypothesis)

    def test_other_claims(self):
        for change in [
            {"procedure": "Copy.M.add"},
            {"procedure": "U_jazz.M.add_inner"},
            {"bound": "<= 1%r"},
            {"bound": r"= 1%r \/ true"},
            {"hypothesis": r"true \/"},
        ]:
            with self.subTest(change), self.assertRaisesRegex(Failure, "must have the form"):
                self.check("true", **change)
