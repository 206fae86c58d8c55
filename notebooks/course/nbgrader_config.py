"""nbgrader's settings for the gamenotes course."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from jupyter_client.kernelspec import get_kernel_spec
from traitlets.config import Config

c: Config = get_config()  # type: ignore[name-defined]  # noqa: F821
c.CourseDirectory.course_id = "gamenotes"

# A panic ends a function of any signature, so the stub compiles wherever a body is left out.
c.ClearSolutions.code_stub = {"go": '// YOUR CODE HERE\npanic("not implemented")'}


def warm_kernel() -> None:
    """Build the kernel's library now, since a cold build would use up the first cells' time."""
    with tempfile.TemporaryDirectory() as scratch:
        empty = Path(scratch, "empty.ipynb")
        empty.write_text(json.dumps({"cells": [], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}))
        subprocess.run([get_kernel_spec("gamenotes").argv[0], "run", str(empty)], check=True)


if {"autograde", "validate"} & set(sys.argv):
    warm_kernel()
