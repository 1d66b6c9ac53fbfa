/** The English text of tic-tac-toe. */
export const tictactoe = {
  "tictactoe.title": "Tic-tac-toe",
  "tictactoe.board": "Board of {columns} by {rows} squares",
  "tictactoe.mark.first": "X",
  "tictactoe.mark.second": "O",

  "tictactoe.square.free": "Square {move}, free",
  "tictactoe.square.human": "Square {move}, {mark}, yours",
  "tictactoe.square.computer": "Square {move}, {mark}, the computer’s",
  "tictactoe.square.player": "Square {move}, {mark}",
  "tictactoe.square.named": "Square {move}, {mark}, played by {name}",
  "tictactoe.square.winning": "in the winning row",

  "tictactoe.moved.human": "You played {moves}.",
  "tictactoe.moved.computer": "The computer played {moves}.",
  "tictactoe.moved.player": "Player {mark} played {moves}.",
  "tictactoe.moved.named": "{name} played {moves}.",
  "tictactoe.moved.for-you": "The computer played {moves} for you.",
  "tictactoe.row": "Winning squares: {moves}.",

  "tictactoe.action.new": "Rematch",
  "tictactoe.action.again": "Rematch",

  "tictactoe.reason.wins": "It wins now.",
  "tictactoe.reason.blocks": "It blocks a row.",
  "tictactoe.reason.fork": "It makes a fork: two ways to win.",
  "tictactoe.reason.stops-fork": "It stops a fork.",
  "tictactoe.reason.threat": "It threatens to complete a row.",
  "tictactoe.reason.quiet": "It is a quiet move.",
  "tictactoe.review.try": "Pick any free square to try it.",
  "tictactoe.values.proven": "Proven result",

  "tictactoe.why.missed-win": "It missed a row that was ready to complete.",
  "tictactoe.why.missed-block": "It did not block the other player’s row.",
  "tictactoe.why.missed-fork": "It missed a fork.",
  "tictactoe.why.allowed-fork": "It allowed a fork.",
  "tictactoe.why.missed-threats": "It missed a run of threats that wins.",
  "tictactoe.why.allowed-threats": "It allowed a run of threats that cannot be stopped.",
  "tictactoe.why.helpful-block":
    "It made a threat, but the block that it forces puts a mark just where the other player needs one.",
  "tictactoe.why.allowed-build-up": "It let the other player set up a run of threats with one quiet move.",
  "tictactoe.why.missed-build-up": "It missed a quiet move that sets up a run of threats.",
  "tictactoe.why.fewer-rows": "Look for a square on many rows that can still be completed. This one is on {count}.",
  "tictactoe.why.count-instead": "With {move} it would be {count}.",

  "tictactoe.idea.win": "Complete the row.",
  "tictactoe.idea.block": "Block the other player’s row.",
  "tictactoe.idea.fork": "Make two threats at once: only one can be blocked.",
  "tictactoe.idea.stop-fork": "Stop the fork before it is made.",
  "tictactoe.idea.threats": "Make threats that force each reply, until one is a fork.",
  "tictactoe.idea.stop-threats": "Stop a run of threats before it starts.",

  "tictactoe.setting.strategy": "Strength",
  "tictactoe.strategy.easy": "Easy",
  "tictactoe.strategy.medium": "Medium",
  "tictactoe.strategy.unbeatable": "Unbeatable",
  "tictactoe.first.computer": "Computer moves first",
  "tictactoe.first.alternate": "Take turns to move first",

  "tictactoe.help.rules":
    "X moves first, then you take turns. Three in a row, across, down or diagonally, wins; on 4×4 and 5×5 it takes four. A full board with no row is a draw.",
  "tictactoe.help.easy": "Plays at random.",
  "tictactoe.help.medium": "Wins or blocks when it can, and likes the centre. A fork beats it.",
  "tictactoe.help.unbeatable": "Looks ahead to the end. It never gives away a win or a draw.",
  "tictactoe.help.keys":
    "Keyboard: Tab enters and leaves the board. The arrow keys move between squares. Home and End go to the first and last square. Enter or Space plays.",
};
