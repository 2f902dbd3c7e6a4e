PYTHON ?= python3
BIN := .venv/bin
ENGINE := $(shell find src/akari/engine -name "*.py" -o -name "*.pxd")
# In this order, or make would decide to compile before it sees that installing has done so.
READY := .venv/installed .venv/compiled

.PHONY: run play test lint bench docs clean

run: $(READY)  ## Explain a bundled puzzle.
	@$(BIN)/akari explain examples/first.txt

play: $(READY)  ## Play in the browser.
	$(BIN)/akari play

test: .venv/dev
	$(BIN)/pytest -q -n auto --dist loadfile

lint: .venv/dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/bench  ## ONLY="solving rating" runs some of them.
	$(BIN)/python -m benchmarks $(ONLY)

docs: .venv/dev  ## Redraw the pictures in docs/, and the page of techniques.
	$(BIN)/python scripts/illustrate.py

clean:
	rm -rf .venv build dist src/*.egg-info src/akari/engine/*/*.so

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q "setuptools>=77" "Cython>=3.3"
	$(BIN)/pip install -q --no-build-isolation -e .
	$(BIN)/python -m compileall -q src
	touch $@ .venv/compiled

# A stale extension would silently hide edited source.
.venv/compiled: setup.py $(ENGINE) | .venv/installed
	$(BIN)/python setup.py -q build_ext --inplace
	touch $@

.venv/dev .venv/bench: .venv/%: .venv/installed | .venv/compiled
	$(BIN)/python scripts/extra.py $* > .venv/$*.txt
	$(BIN)/pip install -q -r .venv/$*.txt
	touch $@
