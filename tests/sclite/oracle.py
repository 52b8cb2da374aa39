"""Runs one command line through NIST's sclite and through ours, and makes seeded inputs for both."""

import shutil
import subprocess
from contextlib import chdir

from runner.support import lacking
from scribeindex.sclite.charset import to_bytes
from scribeindex.sclite.command import run
from scribeindex.sclite.options import parse_options
from support import tree

FEW = ["a", "b", "c", "d"]
VARIED = [*FEW, "A", "the", "then", "The", "think", "ing", "fever", "Ödem", "ödem", "übel", "no-go", "中文", "x中y"]
MARKED = [*VARIED, "th-", "-ing", "the-", "-", "(a)", "(uh)", "(th-)", "(-ing)", "(the)", "a;tag", "b*", "@", "a/b"]


def need_sclite():
    if not shutil.which("sctk"):
        lacking("sclite, from Debian's package sctk")


def theirs(folder, arguments):
    """Standard output, and all files afterwards."""
    need_sclite()
    done = subprocess.run(["sctk", "sclite", *arguments], cwd=folder, capture_output=True, check=True, timeout=60)
    return {"stdout": done.stdout, **tree(folder)}


def ours(folder, arguments):
    with chdir(folder):
        printed = b"".join(map(to_bytes, run(parse_options(arguments), lambda message: None)))
    return {"stdout": printed, **tree(folder)}


def assert_same(folder, command):
    arguments, inputs = command.split() if isinstance(command, str) else command, tree(folder)
    results = []
    for program in (theirs, ours):
        results.append(program(folder, arguments))
        for name in tree(folder).keys() - inputs.keys():
            (folder / name).unlink()
    expected, found = results
    assert found.keys() == expected.keys()
    for name in sorted(found, key=lambda name: not name.endswith(".pra")):
        lines, wanted = found[name].split(b"\n"), expected[name].split(b"\n")
        first = next((at for at, pair in enumerate(zip(lines, wanted, strict=False)) if len(set(pair)) > 1), len(lines))
        around = slice(max(first - 4, 0), first + 3)
        assert lines[around] == wanted[around], (name, lines[around], wanted[around])


def words(random, choices, most, alternating=0.0, depth=0):
    found = []
    for _ in range(random.randint(depth > 0, most)):
        if depth < 2 and random.random() < alternating:
            alternatives = [words(random, choices, 2, alternating, depth + 1) for _ in range(random.randint(1, 3))]
            if random.random() < 0.4:
                alternatives.insert(random.randint(0, len(alternatives)), "@")
            found.append(random.choice(["{ %s }", "{%s}"]) % random.choice([" / ", "/"]).join(alternatives))
        else:
            found.append(random.choice(choices))
    return " ".join(found)


def misheard(random, said, choices, rate=0.2):
    def heard(word):
        errors = [[], [random.choice(choices)], [word, random.choice(choices)]]
        return random.choice(errors) if random.random() < rate else [word]

    return [each for word in said for each in heard(word)]


def trn_files(random, count, choices, most, alternating=0.0, speakers=5):
    ids = [f"{'Ss'[number % 2]}p{random.randrange(speakers)}{random.choice('-_')}{number}" for number in range(count)]
    return {
        name: "".join(f"{words(random, choices, most, share)} ({each})\n" for each in random.sample(ids, count))
        for name, share in (("ref", alternating), ("hyp", alternating / 2))
    }


def ctm_lines(random, place, seconds, choices, alternating=0.0, rated=False):
    """Times are multiples of 0.1 s, so that words often have their middle at the very end of a segment."""

    def line(start):
        confidence = f" {random.choice([0, 1, *[random.random()] * 8]):.3f}" * rated
        return f"{place} {start / 10} {random.choice([0, 2, 2, 3, 4, 6]) / 10} {random.choice(choices)}{confidence}\n"

    lines, now = [], random.randint(1, 5)
    while now < seconds * 10:
        if random.random() < alternating:
            for mark in ["<ALT_BEGIN>", *["<ALT>"] * random.randint(1, 2)]:
                lines += [f"{place} * * {mark}\n", *(line(now + step) for step in range(random.randint(1, 2)))]
            lines.append(f"{place} * * <ALT_END>\n")
        else:
            lines.append(line(now))
        now += random.choice([2, 3, 4, 4, 6, 15])
    return "".join(lines)


def stm_files(random, choices, alternating=0.0, rated=False):
    """With pauses, overlaps, empty and ignored segments, and channels that the hypothesis lacks."""
    reference, hypothesis = [";; a comment\n"], [";; a comment\n"]
    places = [f"File{file} {channel}" for file in range(4) for channel in "ABC"[: random.randint(1, 3)]]
    for place in places:
        now = 10
        for _ in range(random.randint(1, 8)):
            start = now + random.choice([0, 0, 0, 7, -4])
            now = start + random.randint(0, 30)
            text = words(random, choices, 7, alternating) if random.random() < 0.9 else "IGNORE_TIME_SEGMENT_IN_SCORING"
            label = random.choice(["", "<O,F>"])
            reference.append(f"{place} Speaker{random.randrange(6)} {start / 10} {now / 10} {label} {text}\n")
        if random.random() < 0.85 or place == places[-1]:
            hypothesis.append(ctm_lines(random, place, now / 10 + 1, choices, alternating / 2, rated))
    return {"ref": "".join(reference), "hyp": "".join(hypothesis)}


def ctm_files(random, choices, alternating=0.0, rated=False):
    places = [f"File{file} {channel}" for file in range(2) for channel in "AB"[: random.randint(1, 2)]]
    lengths = {place: random.choice([5, 30, 120]) for place in places}
    return {
        name: "".join(ctm_lines(random, place, seconds, choices, *how) for place, seconds in lengths.items())
        for name, how in (("ref", (alternating, False)), ("hyp", (0.0, rated)))
    }
