"""What holds for a worktree's environment in any language."""

import os
import subprocess

import pytest

from cuelight.tasks.environments import complete, isolate


def test_other_project_starts_no_process_and_walks_no_tree(person, monkeypatch):
    person.commit({"src/main.go": "", ".gitmodules": "[submodule 'a']\n\tpath = a\n"})
    person.run("python3 -m venv --without-pip ../unrelated")
    person.activate(person.root / "unrelated")
    places = person.task().places
    places = places._replace(private=person.root / "home")
    monkeypatch.delattr(subprocess, "Popen")
    monkeypatch.delattr(os, "walk")
    assert isolate(places, person.env) == person.env
    assert complete(places, person.env) == ()


def test_search_paths_lead_to_the_worktree_and_never_to_the_persons_build(person):
    person.commit({"bin/tool": "", "src/a": "", ".gitignore": ".tools\nbuild\n"})
    person.write({".tools/linter": "", "build/bin/program": ""})
    (person.root / "alias").symlink_to(person.path)
    plain = person.env["PATH"]
    person.env["PATH"] = f"{person.path}/bin:{person.path}/.tools:{person.path}/build/bin:{plain}"
    person.env["PYTHONPATH"] = f"{person.root}/alias/src:relative:{person.path}2"
    person.env["NODE_PATH"] = str(person.path)
    task = person.task()
    ours = f"{task.path}/bin:{task.path}/.tools:{person.path}/.tools:{task.path}/build/bin"
    assert task.env["PATH"] == f"{ours}:{plain}"
    assert task.env["PYTHONPATH"] == f"{task.path}/src:relative:{person.path}2"
    assert task.env["NODE_PATH"] == str(task.path)


@pytest.mark.parametrize("index", ["2", "4"])
@pytest.mark.parametrize("copy", [[], ["**/.env"]])
def test_deep_project_gets_all_its_dependencies_but_no_caches(person, index, copy):
    person.env["GIT_INDEX_VERSION"] = index
    person.commit({"a/web/package-lock.json": "", "a/web/package.json": "{broken"})
    names = ("dep/.env", "dep/index.js", ".cache/results")
    person.write({f"a/web/node_modules/{name}": "" for name in names})
    task = person.task(copy=copy)
    assert task.made == ("a/web/node_modules",)
    assert task.run("cd a/web/node_modules; ls -A . dep").split() == [
        *(".:", ".gitignore", "dep", "dep:", ".env", "index.js")
    ]
    assert task.run("git status --porcelain") == ""


def test_links_that_setup_makes_to_the_persons_environments_are_replaced(person):
    person.commit({"package.json": "{}", "requirements.txt": ""})
    person.write({"node_modules/dep/index.js": ""})
    person.run("python3 -m venv --without-pip .venv")
    links = f"rm -r .venv node_modules; ln -s '{person.path}'/.venv '{person.path}'/node_modules ."
    task = person.task(setup=links)
    for name in (".venv/pyvenv.cfg", "node_modules/dep/index.js"):
        assert (task.path / name).resolve(strict=True).is_relative_to(task.path)


def test_scripts_with_tests_and_no_manifest_get_a_virtualenv(person):
    person.commit({"tests/test_it.py": ""})
    task = person.task()
    assert task.places.owns(task.run("python3 -c 'import sys; print(sys.prefix)'"))


def test_fixture_that_looks_like_a_virtualenv_is_kept(person):
    person.commit({"setup.py": "", "sample/pyvenv.cfg": "", "sample/bin/activate": ""})
    person.write({"sample/bin/python": ""})
    task = person.task()
    assert task.run("git status --porcelain") == ""
    assert task.made == ()
