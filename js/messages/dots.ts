/** The English text of dots and boxes. */
export const dots = {
  "dots.title": "Dots and boxes",
  "dots.board": "Board of {columns} by {rows} boxes",
  "dots.mark.human": "Y",
  "dots.mark.computer": "C",
  "dots.mark.first": "1",
  "dots.mark.second": "2",

  "dots.line.free": "Line {move}, free",
  "dots.line.human": "Line {move}, drawn by you",
  "dots.line.computer": "Line {move}, drawn by the computer",
  "dots.line.player": "Line {move}, drawn by player {mark}",
  "dots.sides": { one: "box {box} has {count} side", other: "box {box} has {count} sides" },
  "dots.box.human": "Box {box}, yours",
  "dots.box.computer": "Box {box}, the computer’s",
  "dots.box.player": "Box {box}, player {mark}’s",

  "dots.moved.human": "You drew {moves}.",
  "dots.moved.computer": "The computer drew {moves}.",
  "dots.moved.player": "Player {mark} drew {moves}.",
  "dots.took.human": { one: "You took {count} box.", other: "You took {count} boxes." },
  "dots.took.computer": { one: "It took {count} box.", other: "It took {count} boxes." },
  "dots.took.player": { one: "Player {mark} took {count} box.", other: "Player {mark} took {count} boxes." },
  "dots.score": "Score: {one}, {scoreOne}; {two}, {scoreTwo}.",

  "dots.action.new": "Start new game",
  "dots.action.again": "Play again",
  "dots.ask-new.text": "Give up this match and start a new one?",
  "dots.ask-new.yes": "Start new game",
  "dots.ask-new.no": "Keep playing",

  "dots.margin.win": "wins by {count}",
  "dots.margin.loss": "loses by {count}",
  "dots.reason.takes-box": "It takes a box.",
  "dots.reason.safe": "It is safe: it offers no box.",
  "dots.reason.gives-least": "It gives away the least.",
  "dots.reason.declines-two": "It declines two boxes to keep control.",
  "dots.reason.declines-four": "It declines four boxes to keep control.",
  "dots.reason.sacrifice": "It is a sacrifice.",

  "dots.setting.strategy": "Computer’s strategy",
  "dots.strategy.casual": "Casual",
  "dots.strategy.calm": "Calm",
  "dots.strategy.crafty": "Crafty",
  "dots.strategy.expert": "Expert",
  "dots.setting.first": "Who opens",
  "dots.first.human": "You",
  "dots.first.computer": "Computer",
  "dots.first.alternate": "Take turns",

  "dots.help.rules":
    "Take turns drawing a line between two neighbouring dots. Draw the fourth side of a box to win it and move again; you never have to. When every line is drawn, the player with more boxes wins.",
  "dots.help.casual": "Takes a box if it can, and otherwise plays at random. It can be beaten.",
  "dots.help.calm": "Takes boxes, and tries not to offer any. It can be beaten.",
  "dots.help.crafty": "Plays like Calm, then plays the last eleven lines perfectly. It can be beaten.",
  "dots.help.expert":
    "Gets the best possible result on boards of up to 12 boxes, so only perfect play from the winning side beats it. On 4×4, from an empty board, it never loses, and wins whenever you allow it. Elsewhere it plays perfectly once it has solved the position.",
  "dots.help.keys":
    "Keyboard: Tab enters and leaves the board. The arrow keys move between lines, and Shift with an arrow switches between lines across and lines down. Home and End go to the first and last line. Enter or Space draws.",
};
