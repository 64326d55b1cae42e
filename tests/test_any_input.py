"""Extreme input, and output that fails."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from conftest import COMMAND, run

import morphind

linux_only = pytest.mark.skipif(
    sys.platform != "linux", reason="it needs Linux's limits and signals"
)

EXTREME = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
import morphind
from morphind import mt
for word in ("a" * 10**6, "-" * 10**6, "buku-" * 5000, "buku" + "nya" * 10**5, "a\\0b", "a\\ud800"):
    assert "".join(morphind.segment(word)) == morphind.analyze(word)[0].word == word
    assert morphind.stem(word) and morphind.stem_text(word) and not morphind.paradigm(word)
    assert "".join(sentence.text for sentence in morphind.tag(word)) == word
    assert mt.join(mt.prepare(word, "morphs", mark=True)).replace(" ", "") == word
    assert mt.lattice(word) and mt.prepare(word, "combined") and morphind.parse(word)
"""


@linux_only
@pytest.mark.heavy
def test_extreme_words_get_an_answer_under_a_memory_cap():
    subprocess.run([sys.executable, "-c", EXTREME], check=True, timeout=120)


@pytest.mark.parametrize("command", ["analyze", "stem", "tag", "parse", "mt prepare"])
def test_bytes_that_are_no_text_are_named(command):
    for bad in (b"\0", b"\xed\xa0\x80", b"\xc3"):
        message = run(*command.split(), given=b"buku\n\n" + bad, status=1)
        assert "standard input:3: " in message
        assert "--encoding" in message


def test_a_very_long_line_is_read_in_parts():
    given = b"membaca bukumu " * 80_000 + b"\nditulis\n"
    assert run("stem", given=given) == "baca buku " * 80_000 + "\ntulis\n"
    assert run("segment", given=given) == "\t".join(["mem baca\tbuku mu"] * 80_000) + "\ndi tulis\n"
    message = run("stem", given=b"a\n" + b"a" * 2_000_000, status=1)
    assert "standard input:2: over 1,000,000 characters without a space" in message


def test_a_colour_code_is_a_token_of_its_own():
    (sentence,) = morphind.tag("\x1b[1;31mbuku\x1b[0m")
    assert [word.form for word in sentence] == ["\x1b[1;31m", "buku", "\x1b[0m"]


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("membaca\n" * 100_000)
    return path


@pytest.mark.parametrize("jobs", ["1", "2"])
class TestOutput:
    def test_it_may_be_the_input(self, words, jobs):
        run("stem", words, "-o", words, "-j", jobs)
        assert words.read_text() == "baca\n" * 100_000

    def test_a_closed_pipe_ends_quietly(self, words, jobs):
        command = [*COMMAND, "stem", words, "-j", jobs]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            assert process.stdout.readline() == b"baca\n"
            process.stdout.close()
            assert process.stderr.read() == b""

    @linux_only
    def test_a_full_disk(self, words, jobs):
        import resource

        with Path("/dev/full").open("wb") as full:
            command = [*COMMAND, "stem", "-t", "buku", "-j", jobs]
            result = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
        assert (result.returncode, result.stderr) == (1, "morphind: No space left on device\n")

        result = subprocess.run(
            [*COMMAND, "stem", words, "-o", words, "-j", jobs],
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000)),
            capture_output=True,
            text=True,
        )
        assert (result.returncode, result.stderr) == (1, f"morphind: {words}: File too large\n")
        assert words.read_text() == "membaca\n" * 100_000
        assert list(words.parent.iterdir()) == [words]

    @linux_only
    @pytest.mark.parametrize("interruption", ["SIGINT", "SIGTERM"])
    def test_an_interruption_loses_nothing(self, words, jobs, interruption):
        command = [*COMMAND, "stem", "-o", words, "-j", jobs]
        pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen(command, start_new_session=True, **pipes) as process:
            process.stdin.write(words.read_bytes() * 2)
            process.stdin.flush()
            time.sleep(0.1)
            os.killpg(process.pid, getattr(signal, interruption))  # as a terminal does
            assert process.stderr.read() == b""
        assert process.returncode == 128 + getattr(signal, interruption)
        assert words.read_text() == "membaca\n" * 100_000
        assert list(words.parent.iterdir()) == [words]
