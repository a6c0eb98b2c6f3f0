PYTHON ?= python$(shell cat .python-version)
BROWSERS := chromium chromium-browser google-chrome

.PHONY: demo test lint bench browser

demo: .venv-demo/installed
	.venv-demo/bin/tripla extract examples/article.txt --format table
	.venv-demo/bin/tripla add .venv-demo/news.db examples/news
	.venv-demo/bin/tripla search .venv-demo/news.db -k 3 --format table \
		"Where was the founder of the company that Northwind bought born?"

test: .venv/installed browser
	.venv/bin/python -m pytest -q

lint: .venv/installed
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/lint-imports

# TEXT_EN and TEXT_PT are files of raw prose. DATA adds the store's figures. See docs/speed.md.
bench: .venv/installed
	.venv/bin/python -m benchmarks.speed --en $(TEXT_EN) --pt $(TEXT_PT) $(BENCH_OPTIONS)
	$(if $(DATA),.venv/bin/python -m benchmarks.store $(DATA))

# The demo gets only what users get: no PyTorch.
.venv-demo/installed: pyproject.toml
	$(PYTHON) -m venv .venv-demo
	.venv-demo/bin/python -m pip install -q -e .
	touch $@

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	.venv/bin/python -m pip install -q -e '.[dev]'
	touch $@

# The tests drive the explorer in a real browser: the system's, or else Playwright's own.
browser: .venv/installed
	@for name in $(BROWSERS); do command -v $$name >/dev/null && exit 0; done; \
	if [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null; then \
		apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium; \
	else .venv/bin/playwright install chromium; fi
