PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
CODE := runtime generator toolchain specs tools tests examples

.PHONY: generate test golden lint current promises oracle wheel lowest sweep bench fuzz

generate: $(VENV)/.base
	$(BIN)/opweave generate --strict specs -o generated/opweave_dialects

test: $(VENV)/.dev
	$(BIN)/pytest -n auto --ignore tests/oracle --ignore tests/promises

golden: generate $(VENV)/.dev
	$(BIN)/pytest tests/dialects/test_goldens.py --update-goldens -k "not derived"

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/black --check --quiet $(CODE)
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy

# From scratch, so that no cache can hide a difference.
current: $(VENV)/.base
	rm -rf build/fresh
	$(BIN)/opweave generate --strict specs -o build/fresh > /dev/null
	diff -r -x __pycache__ build/fresh generated/opweave_dialects

promises: $(VENV)/.dev
	$(BIN)/pytest -n auto --dist loadfile tests/promises

oracle: $(VENV)/.dev $(VENV)/.oracle
	$(BIN)/pytest -n auto --dist loadfile tests/oracle

wheel: $(VENV)/.dev
	$(BIN)/python -m tools.installs $(PYTHONS)

lowest: $(VENV)/.dev
	$(BIN)/python -m tools.installs --lowest

sweep: $(VENV)/.dev
	$(BIN)/python -m tools.sweep $(ARGS)

bench: $(VENV)/.bench
	$(BIN)/python -m tools.bench $(ARGS)

fuzz: $(VENV)/.fuzz
	for target in ir kept doubled bytecode spec json; do $(BIN)/python -m tools.fuzz $$target -max_total_time=$(or $(SECONDS_EACH),600) || exit; done

$(VENV)/.base: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable ".[pinned]"
	$(BIN)/python -m compileall -q runtime generated
	touch $@

$(VENV)/.%: $(VENV)/.base
	$(BIN)/pip install --quiet --editable ".[$*]"
	touch $@
