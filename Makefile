PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: dev test lint bench image fast plain same-games

dev: $(VENV)/has-dev
	$(BIN)/wardrum dev $(ARGS)

test: $(VENV)/has-test
	$(BIN)/pytest -q -rsfE -n auto --dist worksteal $(ARGS)

lint: $(VENV)/has-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/has-test
	$(BIN)/python -m benchmarks.load $(ARGS)

image: $(VENV)/has-test
	$(BIN)/pytest -q tests/image/check_image.py

fast: $(VENV)/has-fast plain
	$(BIN)/python compile_engine.py

plain:
	find bot \( -name '*.so' -o -name compiled.txt \) -delete

same-games: $(VENV)/has-test
	$(BIN)/pytest -q tests/compiled/check_compiled.py

$(VENV)/has-%: pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet -c constraints.txt -e ".[$*]"
	touch $@
