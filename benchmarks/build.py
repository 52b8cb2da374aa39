"""Times builds of the 42 engines with every recording page, beside Whisper's normaliser and jiwer on their WER alone.

All times are wall time of whole processes, so run it on an idle machine.
"""

import filecmp
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
from common import data_folder, print_table

PEER = """
import sys, jiwer
from pathlib import Path
from common import consultations, engines
from whisper_normalizer.english import EnglishTextNormalizer
normalise, data = EnglishTextNormalizer(), Path(sys.argv[1])
for engine in engines(data):
    jiwer.wer(*([normalise(text) for text in side] for side in consultations(data, engine)))
"""


def measured(folder: Path, *arguments: object) -> list[float]:
    """Wall seconds, CPU seconds, and the most memory in MB that the process and its workers held together."""
    start, used, most = time.monotonic(), sum(os.times()[2:4]), 0
    process = psutil.Popen([sys.executable, *map(str, arguments)], cwd=folder, stderr=subprocess.DEVNULL)
    while True:
        with suppress(psutil.TimeoutExpired):
            if process.wait(0.5):
                sys.exit(f"failed: {arguments}")
            return [time.monotonic() - start, sum(os.times()[2:4]) - used, most / 1e6]
        with suppress(psutil.NoSuchProcess):
            most = max(most, sum(each.memory_full_info().pss for each in [process, *process.children(recursive=True)]))


def same_bytes(one: Path, other: Path) -> bool:
    names = [sorted(path.relative_to(root) for path in root.rglob("*") if path.is_file()) for root in (one, other)]
    return names[0] == names[1] and all(filecmp.cmp(one / name, other / name, shallow=False) for name in names[0])


def main(data: Path) -> None:
    here, build = Path(__file__).resolve().parent, ("-m", "scribeindex", "build")
    with tempfile.TemporaryDirectory() as folder:
        full, grown = Path(folder, "full"), Path(folder, "grown")
        measured(here, "-m", "scribeindex", "init", full, "--empty")
        source = Path(folder, "source")
        shutil.copytree(data / "primock57-engines" / "references", source / "data" / "cleaned_transcripts")
        shutil.copytree(data / "primock57-engines" / "outputs", source / "results" / "transcripts")
        measured(full, "-m", "scribeindex", "fetch", "primock57", "--from", source)
        last = max((full / "data" / "primock57" / "runs").iterdir())
        shutil.copytree(full, grown, ignore=shutil.ignore_patterns(last.name))
        measured(grown, *build, "--local")
        shutil.copytree(last, grown / last.relative_to(full))
        rows = {
            "Whisper's normaliser and jiwer, WER alone": measured(here, "-c", PEER, data.resolve()),
            "Build with every recording page": measured(full, *build, "--local"),
            "The same, after one run was added": measured(grown, *build, "--local"),
        }
        manifest = full / "data" / "primock57" / "corpus.yaml"
        manifest.write_text(manifest.read_text("utf-8").replace("text: true", "text: false"), "utf-8")
        rows["Build of the figures alone"] = measured(full, *build)
        peer = next(iter(rows.values()))[0]
        table = [
            [job, *(f"{each:.1f}" for each in row[:2]), f"{row[2]:.0f}", f"{peer / row[0]:.2f}"]
            for job, row in rows.items()
        ]
        print_table("The build", ["Job", "Seconds", "CPU seconds", "MB", "Times the peer"], table)
        size = sum(path.stat().st_size for path in (full / "local").rglob("*")) / 1e6
        same = same_bytes(full / "local", grown / "local")
        print(f"\nThe site has {size:.0f} MB. The rebuild gave {'the same' if same else 'OTHER'} bytes.")


if __name__ == "__main__":
    main(data_folder(__doc__))
