"""The `juniper` command."""

import sys

from . import _core


def main() -> int:
    return _core.command(sys.argv)
