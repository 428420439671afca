# Every target sets up what it needs, in .venv and .cache.
PYTHON ?= python3
BIN := .venv/bin
RUNNABLE := .venv/runnable
READY := .venv/ready
MKDOCS := .venv/mkdocs-ready

.PHONY: demo test test-slow test-install test-versions soak lint docs site site-serve bench programs tmux

demo: $(RUNNABLE)
	@$(BIN)/cuelight demo

test: $(READY) tmux
	$(BIN)/pytest -n 4 --dist worksteal -m "not slow"

# Kills the supervisor at seeded points, and drives the real agents offline. Needs Linux and npm.
test-slow: $(READY) tmux programs
	PYTHON=$(BIN)/python tests/rig/install-projects.sh
	tests/rig/install-github-api.sh
	tests/rig/offline.sh $(BIN)/pytest -n 4 --dist worksteal -m slow

# The agents, package managers and servers that the slow tests drive.
programs:
	tests/rig/install-agents.sh
	PYTHON=$(PYTHON) tests/rig/install-toolchains.sh
	tests/rig/install-ntfy.sh
	tests/rig/install-gitea.sh
	tests/rig/install-temporal.sh
	tests/rig/install-versions.sh

# Installs the last commit from a wheel and from a git URL, and tries each as a user who is not root.
test-install: $(READY) tmux
	$(BIN)/python tests/check_install.py

# Tries the lowest and the newest libraries, SQLite and tmux. Needs Linux and micromamba.
test-versions: $(READY) .venv/uv/bin/uv
	tests/rig/install-temporal.sh
	tests/rig/install-versions.sh
	$(BIN)/python tests/check_versions.py

# A SIGKILL at each commit and effect in turn, beside a 30-minute load. Needs Linux.
# Part 1 has every 19th point of the stories that use git, and all the rest. PART=1/1 takes hours.
PART ?= 1/19
soak: $(READY) tmux
	tests/rig/offline.sh $(BIN)/python -m tests.faults.soak --part $(PART)

lint: $(READY)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

# Writes the reference pages that are generated from the code.
docs: $(RUNNABLE)
	$(BIN)/python -m docgen

# Builds the manual into build/site. A broken link or anchor, or a page left out of the menu, fails.
site: $(MKDOCS)
	$(BIN)/mkdocs build --strict

site-serve: $(MKDOCS)
	$(BIN)/mkdocs serve

# Needs Linux and npm, since one benchmark drives the real Claude Code offline.
bench: $(READY) .cache/peers/ready tmux
	tests/rig/install-agents.sh
	tests/rig/install-temporal.sh
	tests/rig/offline.sh $(BIN)/python -m benchmarks

tmux:
	@tests/rig/install-program.sh tmux tmux || \
	    echo "tmux could not be installed: the tests that open panes are left out, and listed at the end."

.venv/uv/bin/uv: | $(READY)
	$(BIN)/pip install --quiet --target .venv/uv uv==0.13.15

.cache/peers/ready: benchmarks/peers.txt
	$(PYTHON) -m venv .cache/peers
	.cache/peers/bin/pip install --quiet --requirement $<
	@touch $@

# Cuelight alone. The demo imports a small part of it, so nothing is compiled ahead.
$(RUNNABLE): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-compile --constraint constraints.txt --editable .
	@touch $@

$(MKDOCS): $(RUNNABLE)
	$(BIN)/pip install --quiet --no-compile --constraint constraints.txt --editable ".[site]"
	@touch $@

$(READY): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev]"
	@touch $@ $(RUNNABLE)
