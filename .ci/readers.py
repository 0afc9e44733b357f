"""Opens juniper's output in the programs that users read it with.

Usage: python readers.py PATH_TO_JUNIPER
"""

import json
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

import jsonschema
from safetensors import safe_open

ROOT = Path(__file__).resolve().parent.parent


def juniper(*arguments: str) -> str:
    return subprocess.check_output([sys.argv[1], *arguments], text=True)


def check_schema() -> None:
    validator = jsonschema.Draft202012Validator(json.loads(juniper("schema")))
    for experiment in ROOT.glob("experiments/*.toml"):
        validator.validate(tomllib.loads(experiment.read_text()))
    assert not validator.is_valid({"repeats": 0})


def check_models(run: Path) -> None:
    for name in ["zero", "table"]:
        with safe_open(run / f"models/{name}.safetensors", "np") as model:
            assert json.loads(model.metadata()["juniper"])["rules"]["cards"] == 40
            assert all(model.get_tensor(key).size for key in list(model.keys()))


with tempfile.TemporaryDirectory() as folder:
    settings = ["--set=train.zero.games=500", f"--out={folder}"]
    juniper("run", str(ROOT / "experiments/quickstart.toml"), *settings)
    check_schema()
    check_models(Path(folder))
print("The schema and the models open in their readers.")
