"""Bad input, agents that fail, Ctrl-C and the GIL."""

import signal
import subprocess
import sys
import threading
import time
import traceback

import numpy as np
import pytest
from support import largest, largest_policy

import juniper_green as jg


@pytest.mark.parametrize(
    ("keys", "error", "words"),
    [
        ({"card": 40}, TypeError, "'card'.*cards"),
        ({"cards": 40.5}, TypeError, "cards must be an integer"),
        ({"cards": float("nan")}, TypeError, "cards.*nan"),
        ({"cards": True}, TypeError, "cards must be an integer"),
        ({"cards": -1}, ValueError, "cards must not be negative"),
        ({"cards": 0}, ValueError, "at least 1"),
        ({"cards": 10**7 + 1}, ValueError, "limit"),
        ({"cards": 10**30}, ValueError, "limit"),
        ({"opening": "evn"}, ValueError, "opening.*even"),
        ({"opening": 2}, TypeError, "opening must be text"),
        ({"without": [101]}, ValueError, "without: 101"),
        ({"without": 7}, TypeError, "without must be a list"),
    ],
)
def test_bad_rules_are_refused_everywhere(keys, error, words):
    calls = [jg.solve, jg.positions, lambda **keys: jg.VectorEnv(2, **keys)]
    calls += [lambda **keys: jg.grade(largest, **keys)]
    for call in calls:
        with pytest.raises(error, match=words):
            call(**keys)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: jg.solve(moves=[22, 7]), ValueError, "move 2: 7 is neither"),
        (lambda: jg.grade("mtcs"), ValueError, "mcts"),
        (lambda: jg.grade(3), TypeError, "an agent is a spec"),
        (lambda: jg.grade(largest, games=0), ValueError, "games"),
        (lambda: jg.grade(largest, threads=0), ValueError, "threads"),
        (lambda: jg.grade(largest, seed=2**64), ValueError, "seed"),
        (lambda: jg.match(largest, largest, starts="x"), ValueError, "starts"),
        (lambda: jg.analyse(largest, cards=2, moves=[2, 1]), ValueError, "is over"),
        (lambda: jg.positions(depth=(3, 2)), ValueError, "depth"),
        (lambda: jg.batched(largest_policy, size=0), ValueError, "size"),
        (lambda: jg.batched("largest"), TypeError, "callable"),
        (lambda: jg.VectorEnv(10**6, cards=1000), ValueError, "limit"),
        (lambda: jg.VectorEnv(1, cards=1), ValueError, "no card may open"),
        (lambda: jg.run("absent.toml"), ValueError, "absent.toml"),
        (lambda: jg.grade("exec:command=true"), RuntimeError, "exited"),
    ],
)
def test_bad_arguments_are_named(call, error, words):
    with pytest.raises(error, match=words):
        call()


@pytest.mark.parametrize(
    ("agent", "error", "words"),
    [
        (lambda position: position.moves[0], ValueError, "already been taken"),
        (lambda position: 0, ValueError, "0 is not one of the cards"),
        (lambda position: -1, ValueError, "negative"),
        (lambda position: None, TypeError, "None"),
        (lambda position: float("nan"), TypeError, "nan"),
        (jg.batched(lambda _, masks: masks.argmin(1)), ValueError, "illegal"),
        (jg.batched(lambda _, masks: masks.sum(1) + 100), ValueError, "0 to 99"),
        (jg.batched(lambda _, masks: masks.sum(1) * np.nan), ValueError, "NaN"),
        (jg.batched(lambda _, masks: masks.argmax(1) * 1.0), TypeError, "float64"),
        (jg.batched(lambda _, masks: masks.astype(int)), ValueError, "shape"),
        (jg.batched(lambda _, masks: None), TypeError, "None"),
    ],
)
def test_a_wrong_answer_is_named_with_its_position(agent, error, words):
    with pytest.raises(error, match=words) as caught:
        jg.grade(agent)
    assert ": after " in caught.value.__notes__[0]


class Unusual(Exception):
    def __init__(self, *, code):
        self.code = code


@pytest.mark.parametrize("call", [jg.grade, jg.certify, jg.analyse])
@pytest.mark.parametrize("route", [lambda agent: agent, jg.batched])
def test_an_exception_comes_back_as_itself(call, route):
    error, calls = Unusual(code=7), []

    def failing(*asked):
        calls.append(asked)
        raise error

    with pytest.raises(Unusual) as caught:
        call(route(failing), cards=40)
    assert caught.value is error
    assert len(calls) == 1
    shown = "".join(traceback.format_exception(error))
    assert "in failing" in shown
    assert "cards 1 to 40" in shown


def test_the_note_is_the_position_that_failed():
    def failing(position):
        return 1 // 0 if position.moves == [22, 11] else position.legal[-1]

    with pytest.raises(ZeroDivisionError) as caught:
        jg.match(failing, lambda position: 11, moves=[22], games=1, cards=40)
    assert caught.value.__notes__ == [
        "Position: after 22, 11 (cards 1 to 40; opening: even)"
    ]


def test_agents_run_on_the_calling_thread():
    threads = set()

    def bot(position):
        threads.add(threading.get_ident())
        return largest(position)

    jg.grade(bot, positions=100, games=4, threads=4)
    assert threads == {threading.get_ident()}


# Each of these takes at least half a minute if it is not stopped.
LONG_CALLS = [
    "jg.solve(cards=10_000_000)",
    "jg.analyse('alphabeta:depth=16', cards=10_000)",
    "jg.grade('mcts:sims=10000000,proofs=false', cards=5000)",
    "jg.analyse('mcts:sims=10000000,proofs=false', cards=10_000)",
    "jg.match('random', 'random', games=10**6, cards=10_000)",
    "jg.positions(10**6, cards=10_000)",
    "jg.grade(lambda position: time.sleep(100))",
    "jg.grade('exec:command=sleep 100,timeout=100')",
    "jg.run('long.toml')",
]
SCRIPT = """
import signal, time, juniper_green as jg
# A job in the background starts with the signal ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    print(flush=True)
    {call}
except KeyboardInterrupt:
    print("stopped", flush=True)
# No thread is left at work.
while True:
    before = time.process_time()
    time.sleep(0.2)
    if time.process_time() - before < 0.01:
        break
print(jg.solve(cards=40).winner)
"""


@pytest.mark.parametrize("call", LONG_CALLS)
def test_ctrl_c_stops_a_long_call(call, tmp_path):
    training = "[train.zero]\nmethod = 'alphazero'\ngames = 1e8\n"
    (tmp_path / "long.toml").write_text(training)
    command = [sys.executable, "-c", SCRIPT.format(call=call)]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as child:
        try:
            child.stdout.readline()
            time.sleep(0.7)
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=20)[0].split() == [b"stopped", b"first"]
        finally:
            child.kill()


def test_python_runs_while_rust_works(tmp_path):
    """The program answers only once this thread has made a file, after it has begun."""
    begun, may_answer = tmp_path / "begun", tmp_path / "go"
    script = tmp_path / "bot.sh"
    script.write_text(
        f"touch {begun}; until [ -e {may_answer} ]; do sleep 0.01; done\n"
        "read line; echo '{\"card\": 22}'\n"
    )
    found = []
    spec = f"exec:command=sh {script}"
    worker = threading.Thread(target=lambda: found.append(jg.analyse(spec).choice))
    worker.start()
    while worker.is_alive() and not begun.exists():
        time.sleep(0.01)
    may_answer.touch()
    worker.join()
    assert found == [22]
