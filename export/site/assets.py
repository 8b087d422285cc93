"""What the pages load: the bundled front end, and the engine."""

import shutil
import subprocess
from pathlib import Path

from export import ROOT, wasm


def publish(assets: Path) -> None:
    subprocess.run(["node", ROOT / "site" / "build.mjs", assets], check=True)
    shutil.copytree(wasm.build(), assets / "engine", dirs_exist_ok=True)
