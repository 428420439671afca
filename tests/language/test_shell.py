import shutil
import subprocess

import pytest

from cuelight.language import shell
from cuelight.protocol.attempts import CannotStart

NASTY = (
    'a  b\'; touch x; "$(touch x)" `touch x` $HOME * \\\nEOF\ntouch x\n_CUELIGHT_END_OF_TEXT\n}) é'
)


@pytest.fixture(params=[name for name in ("sh", "bash") if shutil.which(name)])
def run(request, tmp_path):
    def run(source, value=NASTY):
        script = shell.render(source, {"v": value})
        argv = [request.param, "-c", script.assignments + script.text]
        done = subprocess.run(argv, cwd=tmp_path, capture_output=True, text=True, check=True)
        assert not (tmp_path / "x").exists()
        return done.stdout

    return run


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("printf '[%s]' {{ v }}", "[@]"),
        ("printf '[%s]' a{{ v }}b", "[a@b]"),
        ('printf "[%s]" "it\'s {{ v }}"', "[it's @]"),
        ("printf '[%s]' 'say \"{{ v }}\"'", '[say "@"]'),
        ("printf '[%s]' \"$(printf %s {{ v }})\" \"$(printf %s '{{ v }}')\"", "[@][@]"),
        ("printf '[%s]' \"`printf %s {{ v }}`\"", "[@]"),
        ("printf '[%s]' \"$(case a in a) printf %s {{ v }};; esac)\"", "[@]"),
        ("printf '[%s]' ${unset:-{{ v }}} \"${unset:-{{ v }}}\"", "[@][@]"),
        ("printf '[%s]' \"${{ v }}\" \\{{ v }}", "[$@][\\@]"),
        ("# it's {{ v }}\nprintf '[%s]' {{ v }}", "[@]"),
        ("n=1; cat <<EOF\n'{{ v }}' $n\nEOF\nprintf '[%s]' {{ v }}", "'@' 1\n[@]"),
        ("cat <<'EOF'\n{{ v }} $n `a` \\\nEOF\necho after", "@ $n `a` \\\nafter\n"),
        ('cat <<-"A"; cat <<B\n\t{{ v }}\n\tA\n{{ v }}\nB', "@\n@\n"),
        ("cat <<EOF\nit's\nEOF\nprintf '[%s]' {{ v }}", "it's\n[@]"),
        ("x=abc; printf '[%s]' ${#x} ${x} ${x%c} $# {{ v }}", "[3][abc][ab][0][@]"),
        ("printf '[%s]' {% for i in [1, v] %}{{ i }} {% endfor %}", "[1][@]"),
    ],
)
def test_a_value_is_data_wherever_it_stands(run, source, expected):
    assert run(source) == expected.replace("@", NASTY)


def test_structures_arrive_as_json(run):
    assert run("printf %s {{ v }} {{ v.items }}", {"items": [True]}) == '{"items": [true]}[true]'


def test_arithmetic_takes_only_integers(run):
    assert run("echo $(( ({{ v }} + 1) << 1 ))", 2) == "6\n"
    with pytest.raises(CannotStart, match="not an integer"):
        run("echo $(( {{ v }} ))", "a[$(touch x)]")


def test_a_missing_value_is_an_error_unless_it_has_a_default(run):
    assert run("echo {{ v.a.b | default('d') }}{% if v.a.b %}!{% endif %}", {}) == "d\n"
    with pytest.raises(CannotStart, match="there is no key 'a'"):
        run("rm -rf ./{{ v.a }}", {})


def test_a_template_cannot_reach_into_python(run):
    with pytest.raises(CannotStart, match="unsafe"):
        run("echo {{ v.__class__.__mro__ }}")
