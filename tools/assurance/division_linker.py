#!/usr/bin/env python3
"""The linker for `make ct`: puts a branch on the quotient after every integer division.

Memcheck reports a branch on a secret but not a division of one, and a quotient is secret if either
operand is. rustc has left each crate's assembly beside its object code, and this links that
assembly instead, unchanged but for the branches. The standard library stays as it is.
"""

import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

# A division leaves the flags undefined, so the test disturbs nothing.
_DIVISION = re.compile(r"^\s+i?div[bwlq]?\s.*", re.MULTILINE)
_WITH_BRANCH = r"\g<0>\n\ttestb %al, %al\n\tjz .+3\n\tnop"
# LLVM gives a source file's folder and name apart, and GNU as wants one path.
_SPLIT_PATH = re.compile(r'^(\s+\.file\s+\d+ "[^"]*)" "', re.MULTILINE)


def main(arguments: list[str]) -> int:
    with TemporaryDirectory() as scratch:
        command = ["cc"]
        for argument in arguments:
            path = Path(argument)
            crate = re.fullmatch(r"lib(.+)\.rlib|([^.]+)\..*-cgu\.0\.rcgu\.o", path.name)
            if not crate or not (assembly := path.with_name(f"{crate[1] or crate[2]}.s")).exists():
                command.append(argument)
                continue
            patched = Path(scratch, assembly.name)
            text = _SPLIT_PATH.sub(r"\1/", assembly.read_text())
            patched.write_text(_DIVISION.sub(_WITH_BRANCH, text))
            command.append(str(patched))
            # An archive now has only its other members to give, such as the kernels.
            if path.suffix == ".rlib":
                command.append(argument)
        return subprocess.run(command).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
