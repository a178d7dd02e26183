"""The version check and the cache, with shell scripts in place of the real tools."""

import contextlib
import io
import os
import unittest
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

from tools.assurance import toolchain
from tools.assurance.cache import Cache
from tools.assurance.replay import Development
from tools.assurance.syntax import Source
from tools.assurance.tree import PROJECT, Failure, write


class InScratchFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(TemporaryDirectory()))
        self.enterContext(contextlib.chdir(self.folder))
        self.enterContext(contextlib.redirect_stdout(io.StringIO()))
        self.enterContext(mock.patch.dict(os.environ, PATH=str(self.folder)))
        write({PROJECT: "timeout = 20\n"})

    def install(self, name, script):
        write({self.folder / name: f"#!/bin/sh\n{script}\n"})
        (self.folder / name).chmod(0o755)


class Toolchain(InScratchFolder):
    def install_all(self, jasmin="2026.03.2", easycrypt="r2026.06", z3="4.13.3"):
        for program in ("jasminc", "jasmin-ct", "jasmin2ec"):
            self.install(program, f"echo Jasmin Compiler {jasmin}")
        config = f"git-hash: {easycrypt}\n  Jasmin@{self.folder}/eclib\n"
        self.install("easycrypt", f"echo '{config}known provers: CVC5@1.1.2, Z3@{z3}'")

    def test_every_missing_tool_is_named_with_its_page(self):
        with self.assertRaises(Failure) as caught:
            toolchain.require_all()
        for tool, version in toolchain.VERSIONS.items():
            self.assertRegex(str(caught.exception), f"need {tool} {version} .*\n  see https://")

    def test_other_versions_are_named(self):
        for tool, found in [("jasmin", "2026.03.20"), ("easycrypt", "r2026.06-3"), ("z3", "4.1")]:
            self.install_all(**{tool: found})
            with self.subTest(tool), self.assertRaisesRegex(Failure, f"found .*{found}\n"):
                toolchain.require_all()

    def test_an_edited_library_is_another_toolchain(self):
        self.install_all()
        before = toolchain.require_all()
        write({Path("eclib/JModel.ec"): "axiom a : false."})
        self.assertNotEqual(toolchain.require_all(), before)


class Replay(InScratchFolder):
    def setUp(self):
        super().setUp()
        self.files = {"A": "op a = 1.", "B": "require A.", "C": "require B. op c = 1.", "D": ""}

    def replayed(self, timeout=None, tools="one", status=0):
        """The files that EasyCrypt was run on, in order."""
        log = self.folder / "log"
        log.write_text("")
        self.install("easycrypt", f'for last; do :; done; echo "$last" >> {log}; exit {status}')
        sources = [Source(Path(f"proofs/{name}.ec"), text) for name, text in self.files.items()]
        Development(sources, Cache(tools), timeout).replay(sources, jobs=1)
        return "".join(Path(line).stem for line in log.read_text().split())

    def test_longest_first_and_never_twice(self):
        self.assertEqual(self.replayed(), "CBAD")
        self.files["A"] = "(* A remark. *)\nop a\n  = 1."
        self.assertEqual(self.replayed(), "")

    def test_a_change_reaches_every_file_that_loads_it(self):
        self.replayed()
        self.files["A"] = "op a = 2."
        self.assertCountEqual(self.replayed(), "ABC")

    def test_other_tools_or_a_shorter_timeout_start_again(self):
        self.replayed()
        self.assertEqual(self.replayed(timeout=30), "")
        self.assertCountEqual(self.replayed(timeout=10), "ABCD")
        self.assertCountEqual(self.replayed(tools="two"), "ABCD")

    def test_a_failure_is_not_remembered(self):
        with self.assertRaises(Failure):
            self.replayed(status=1)
        self.assertCountEqual(self.replayed(), "ABCD")
