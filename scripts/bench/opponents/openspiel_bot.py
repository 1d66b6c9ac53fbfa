"""OpenSpiel's C++ MCTS bot for dots and boxes. Reads a question on each line, and answers on one, both in JSON."""

import json
import sys
import time

import pyspiel

columns, rows = map(int, sys.argv[1:])
game = pyspiel.load_game("dots_and_boxes", {"num_rows": rows, "num_cols": columns})


def dot(x, y):
    return f"{chr(ord('a') + x)}{y + 1}"


# OpenSpiel numbers the horizontal lines in reading order, and then the vertical ones.
LINES = [f"{dot(x, y)}-{dot(x + 1, y)}" for y in range(rows + 1) for x in range(columns)]
LINES += [f"{dot(x, y)}-{dot(x, y + 1)}" for y in range(rows) for x in range(columns + 1)]


def search(state, simulations, seed):
    """The bot's action and its CPU milliseconds, with UCT constant 2, one random roll-out a leaf, and its solver on."""
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    bot = pyspiel.MCTSBot(game, evaluator, 2, simulations, 1000, True, seed, False)
    start = time.process_time()
    return bot.step(state), (time.process_time() - start) * 1000


for line in sys.stdin:
    question = json.loads(line)
    state = game.new_initial_state()
    for move in question["moves"]:
        state.apply_action(LINES.index(move))
    # The bot counts simulations, so a short search that is not charged to it finds how many fit in the time.
    _, trial = search(state, 500, question["seed"])
    simulations = max(500, int(500 * question["time"] / max(trial, 0.1)))
    action, spent = search(state, simulations, question["seed"])
    print(json.dumps({"move": LINES[action], "time": spent}), flush=True)
