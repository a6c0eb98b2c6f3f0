"""The README's picture: the graph page of a text, with one edge chosen.

python -m recipes.readme_picture [examples/article.txt] [-o docs/graph.png]
"""

import argparse
import tempfile
from pathlib import Path

from benchmarks.browser import chromium
from tripla.document import Source
from tripla.graph import Graph, build_graph

ROOT = Path(__file__).parent.parent


def photograph(graph: Graph, output: Path, edge: str) -> None:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        path = Path(folder, "graph.html")
        graph.save(path)
        page = browser.new_page(viewport={"width": 1440, "height": 860}, device_scale_factor=1.5)
        page.goto(path.as_uri())
        page.locator("#panel .row", has_text=edge).first.click(timeout=5000)
        page.mouse.move(0, 0)
        page.screenshot(path=output)


def main() -> None:
    from tripla.extractor import Extractor

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", nargs="?", type=Path, default=ROOT / "examples" / "article.txt")
    parser.add_argument("-o", "--output", type=Path, default=ROOT / "docs" / "graph.png")
    parser.add_argument("--edge", default="Nobel", help="words of the edge to choose")
    arguments = parser.parse_args()
    source = Source(arguments.text.name, arguments.text.read_text(encoding="utf-8"))
    photograph(build_graph([Extractor().extract(source)]), arguments.output, arguments.edge)


if __name__ == "__main__":
    main()
