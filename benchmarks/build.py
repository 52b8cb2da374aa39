"""Times a build of the 42 engines, and the share of it that the statistics take."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any
from unittest.mock import patch

from common import data_folder

from scribeindex.corpus.workspace import Workspace
from scribeindex.registry import Registry
from scribeindex.results import release
from scribeindex.site.build import build

statistics: list[float] = []


def timed(function: Callable[..., Any]) -> Callable[..., Any]:
    def wrapper(*arguments: Any) -> Any:
        start = time.process_time()
        result = function(*arguments)
        statistics.append(time.process_time() - start)
        return result

    return wrapper


if __name__ == "__main__":
    engines = (data_folder(__doc__) / "primock57-engines").resolve()
    with tempfile.TemporaryDirectory() as folder:
        workspace = Workspace.create(Path(folder))
        environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
        script = Path(__file__).resolve().with_name("import_primock57.sh")
        subprocess.run([script, engines], cwd=folder, env=environment, check=True, capture_output=True)
        with patch.multiple(release, summarise=timed(release.summarise), leaderboard=timed(release.leaderboard)):
            start = time.process_time()
            build(workspace, Registry(), lambda items, title: items, private=False)
            total = time.process_time() - start
    print(f"Build: {total:.1f} CPU seconds. Statistics: {sum(statistics):.1f} s, or {sum(statistics) / total:.1%}.")
