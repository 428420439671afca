import statistics
import subprocess
import time


def seconds(argv, stdin=b""):
    began = time.perf_counter()
    subprocess.run(argv, input=stdin, capture_output=True, check=True)
    return time.perf_counter() - began


def compare(ours, baseline, *, rounds, target, digits=2):
    """Medians over alternating rounds, after one of each to warm up."""
    pairs = [(ours(), baseline()) for _ in range(rounds + 1)][1:]
    took, base = map(statistics.median, zip(*pairs, strict=True))
    figure = f"{took / base:.{digits}g}x ({took * 1000:.0f} ms against {base * 1000:.0f} ms)"
    if target is None:
        return figure
    verdict = "met" if took / base <= target else "MISSED"
    return f"{figure}; target {target:.{digits}g}x {verdict}"
