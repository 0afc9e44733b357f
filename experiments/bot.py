"""An outside agent. Try it with: juniper grade "exec:command=python3 bot.py"."""

import json
import random
import sys


def replies(card: int, free: set[int]) -> int:
    return sum(card % other == 0 or other % card == 0 for other in free - {card})


for line in sys.stdin:
    request = json.loads(line)
    rules, legal = request["rules"], request["legal"]
    free = set(range(1, rules["cards"] + 1)) - {*rules["without"], *request["moves"]}
    # Break ties with the request's seed, so that a run can be repeated.
    random.Random(request["seed"]).shuffle(legal)
    best = min(legal, key=lambda card: replies(card, free))
    print(json.dumps({"card": best}), flush=True)
