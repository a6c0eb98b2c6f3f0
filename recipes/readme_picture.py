"""The README's picture: the explorer on real documents, with one thing's page open.

python -m recipes.readme_picture PATH… --name NAME [--fact WORDS] [-o docs/graph.png]

PATH is whatever `tripla graph` reads. docs/graph-page.md says which documents the picture shows.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.browser import Reader, chromium

ROOT = Path(__file__).parent.parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", metavar="PATH")
    parser.add_argument("--name", required=True, help="the thing to open")
    parser.add_argument("--fact", help="words of the fact whose sentence to show")
    parser.add_argument("-o", "--output", type=Path, default=ROOT / "docs" / "graph.png")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        path = Path(folder, "graph.html")
        command = [sys.executable, "-m", "tripla", "graph", *arguments.paths, "-o", str(path)]
        subprocess.run(command, check=True)
        page = browser.new_page(viewport={"width": 1360, "height": 820}, device_scale_factor=1.5)
        reader = Reader(page)
        reader.open(path.as_uri())
        reader.visit(arguments.name)
        page.locator(".fact summary", has_text=arguments.fact).first.click()
        page.mouse.move(0, 0)
        page.screenshot(path=arguments.output)


if __name__ == "__main__":
    main()
