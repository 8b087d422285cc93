"""What the pages load: the bundled front end, and the engine."""

import shutil
import subprocess
from pathlib import Path

from export import wasm
from export.site.paths import FRONT_END


def publish(assets: Path) -> None:
    subprocess.run(["node", FRONT_END / "build.mjs", assets], check=True)
    shutil.copytree(wasm.build(), assets / "engine", dirs_exist_ok=True)
