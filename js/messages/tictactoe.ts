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
  "tictactoe.square.winning": "in the winning row",

  "tictactoe.moved.human": "You played {moves}.",
  "tictactoe.moved.computer": "The computer played {moves}.",
  "tictactoe.moved.player": "Player {mark} played {moves}.",
  "tictactoe.row": "Winning squares: {moves}.",

  "tictactoe.action.new": "Rematch",
  "tictactoe.action.again": "Rematch",

  "tictactoe.reason.wins": "It wins now.",
  "tictactoe.reason.blocks": "It blocks a row.",
  "tictactoe.reason.fork": "It makes a fork: two ways to win.",
  "tictactoe.reason.stops-fork": "It stops a fork.",
  "tictactoe.reason.threat": "It threatens to complete a row.",
  "tictactoe.reason.quiet": "It is a quiet move.",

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
