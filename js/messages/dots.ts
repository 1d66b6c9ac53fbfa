/** The English text of dots and boxes. */
export const dots = {
  "dots.title": "Dots and boxes",
  "dots.board": "Board of {columns} by {rows} boxes",
  "dots.mark.human": "Y",
  "dots.mark.computer": "C",
  "dots.mark.first": "1",
  "dots.mark.second": "2",

  "dots.line.free": "Line {move}, free",
  "dots.line.drawn": "Line {move}, drawn",
  "dots.line.human": "Line {move}, drawn by you",
  "dots.line.computer": "Line {move}, drawn by the computer",
  "dots.line.player": "Line {move}, drawn by player {mark}",
  "dots.line.named": "Line {move}, drawn by {name}",
  "dots.sides": { one: "box {box} has {count} side", other: "box {box} has {count} sides" },
  "dots.box": "Box {box}",
  "dots.box.human": "Box {box}, yours",
  "dots.box.computer": "Box {box}, the computer’s",
  "dots.box.player": "Box {box}, player {mark}’s",
  "dots.box.named": "Box {box}, taken by {name}",
  "dots.chain": { one: "Chain of {count} box at {box}", other: "Chain of {count} boxes from {box}" },
  "dots.loop": { one: "Loop of {count} box at {box}", other: "Loop of {count} boxes from {box}" },

  "dots.moved.human": "You drew {moves}.",
  "dots.moved.computer": "The computer drew {moves}.",
  "dots.moved.player": "Player {mark} drew {moves}.",
  "dots.moved.named": "{name} drew {moves}.",
  "dots.moved.for-you": "The computer drew {moves} for you.",
  "dots.took.human": { one: "You took {count} box.", other: "You took {count} boxes." },
  "dots.took.computer": { one: "It took {count} box.", other: "It took {count} boxes." },
  "dots.took.player": { one: "Player {mark} took {count} box.", other: "Player {mark} took {count} boxes." },
  "dots.took.named": { one: "{name} took {count} box.", other: "{name} took {count} boxes." },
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

  "dots.review.chains": "Chains",
  "dots.review.costs": "Boxes were lost at",
  "dots.review.try": "Pick any free line to try it.",
  "dots.values.proven": "Proven final margin",
  "dots.verdict.cost": {
    one: "It cost {count} box; {move} was better.",
    other: "It cost {count} boxes; {move} was better.",
  },
  "dots.why.took-two": "It took one of the last two boxes. Handing both back would have kept control.",
  "dots.why.took-four": "It took one of the last four boxes. Handing all four back would have kept control.",
  "dots.why.missed-hand-back":
    "It took a box. Handing the boxes back was better, because whoever takes them has to move again.",
  "dots.why.wrong-order": "It took the boxes in the wrong order, so the last ones can no longer be handed back.",
  "dots.why.declined": "It handed back boxes that were worth more than control.",
  "dots.why.left-boxes": "It left a box that was there to take.",
  "dots.why.missed-sacrifice": "It was safe, but giving a box or two away was better.",
  "dots.why.offered-pair":
    "It opened two boxes from the end, so they can be handed back. A cut in the middle cannot be.",
  "dots.why.chain-before-loop": "It opened a long chain, where opening a loop was better.",
  "dots.why.opened-long-chain": "It opened a long chain.",
  "dots.why.opened-loop": "It opened a loop.",
  "dots.why.gave-box": "It gave a box away, where a safe line was better.",
  "dots.why.gave-boxes": "It gave boxes away, where a safe line was better.",
  "dots.why.gave-more": "It gave away more boxes than it had to.",
  "dots.why.chain-count": {
    one: "With best play it leaves {count} long chain, and the other player gets control.",
    other: "With best play it leaves {count} long chains, and the other player gets control.",
  },
  "dots.why.chain-count-instead": "{move} leaves {count}, and the other player must open first.",
  "dots.why.lost-control":
    "With best play it means opening the first long chain or loop, so the other player gets control.",
  "dots.why.lost-control-instead": "After {move}, the other player must open one first.",
  "dots.why.allowed-long-chain":
    "With best play it lets a long chain or a loop form, and the other player gets control of it.",
  "dots.why.allowed-long-chain-instead": "After {move}, nobody has to open one.",
  "dots.why.missed-long-chain": "With best play it lets the other player off: no long chain or loop has to be opened.",
  "dots.why.missed-long-chain-instead": "After {move}, the other player must open one.",
  "dots.why.control-too-dear": "With best play it wins control, but here playing without control wins more boxes.",
  "dots.why.too-few-loops": {
    one: "The other player gets control either way, and loops make it dear to keep. With best play this leaves {count} loop.",
    other:
      "The other player gets control either way, and loops make it dear to keep. With best play this leaves {count} loops.",
  },
  "dots.why.chains-too-long": {
    one: "The other player gets control either way, so keep the chains short. With best play this leaves {count} box in long chains and loops.",
    other:
      "The other player gets control either way, so keep the chains short. With best play this leaves {count} boxes in long chains and loops.",
  },
  "dots.why.too-few-chains": {
    one: "The other player gets control either way, and pays two boxes a chain to keep it. With best play this leaves {count} long chain.",
    other:
      "The other player gets control either way, and pays two boxes a chain to keep it. With best play this leaves {count} long chains.",
  },
  "dots.why.too-many-loops": {
    one: "It wins control, but keeping that costs four boxes a loop. With best play this leaves {count} loop.",
    other: "It wins control, but keeping that costs four boxes a loop. With best play this leaves {count} loops.",
  },
  "dots.why.chains-too-short": {
    one: "It wins control, but that is worth more with longer chains. With best play this leaves {count} box in long chains and loops.",
    other:
      "It wins control, but that is worth more with longer chains. With best play this leaves {count} boxes in long chains and loops.",
  },
  "dots.why.too-many-chains": {
    one: "It wins control, but keeping that costs two boxes a chain. With best play this leaves {count} long chain.",
    other: "It wins control, but keeping that costs two boxes a chain. With best play this leaves {count} long chains.",
  },
  "dots.why.short-chains": {
    one: "No long chain gets opened, so count who takes each short one. With best play this gives the other player {count} box.",
    other:
      "No long chain gets opened, so count who takes each short one. With best play this gives the other player {count} boxes.",
  },
  "dots.why.gave-early-boxes":
    "The boxes before the long chains count too. With best play this gives the other player {count} of them.",
  "dots.why.missed-early-boxes":
    "The boxes before the long chains count too. With best play this wins {count} of them.",
  "dots.why.count-instead": "With {move} it would be {count}.",

  "dots.idea.take-all": "Take every box: here, handing the last ones back costs too much.",
  "dots.idea.decline-two": "Hand back the last two boxes, so that the other player has to move next.",
  "dots.idea.decline-four": "Hand back the last four boxes of the loop, so that the other player has to move next.",
  "dots.idea.last-safe-line":
    "Draw a safe line that leaves no other, so that the other player has to give something away first.",
  "dots.idea.shortest-chain": "With no safe line left, open the chain that gives away the fewest boxes.",
  "dots.idea.middle-cut": "Give two boxes away by the line between them, so that they cannot be handed back.",
  "dots.idea.loop-first":
    "Open the loop, though a chain is shorter: keeping control costs four boxes in a loop, and only two in a chain.",
  "dots.idea.sacrifice": "Give a box away, though there is a safe line: here, playing safe does worse.",

  "dots.setting.strategy": "Computer’s strategy",
  "dots.strategy.casual": "Casual",
  "dots.strategy.calm": "Calm",
  "dots.strategy.crafty": "Crafty",
  "dots.strategy.expert": "Expert",
  "dots.strategy.ladder": "Ladder",
  "dots.setting.level": "Level",
  "dots.level.auto": "Auto",
  "dots.level.name": "Level {number}",
  "dots.level.up": "You move up: the next match is at level {number}.",
  "dots.level.down": "The next match is at level {number}.",
  "dots.setting.first": "Who opens",
  "dots.first.human": "You",
  "dots.first.computer": "Computer",
  "dots.first.take-turns": "Take turns to open",
  "dots.first.alternate": "Take turns",

  "dots.help.rules":
    "Take turns drawing a line between two neighbouring dots. Draw the fourth side of a box to win it and move again; you never have to. When every line is drawn, the player with more boxes wins.",
  "dots.help.casual": "Takes a box if it can, and otherwise plays at random. It can be beaten.",
  "dots.help.calm": "Takes boxes, and tries not to offer any. It can be beaten.",
  "dots.help.crafty": "Plays like Calm, then plays the last eleven lines perfectly. It can be beaten.",
  "dots.help.expert":
    "Gets the best possible result on boards of up to 12 boxes, so only perfect play from the winning side beats it. On 4×4, from an empty board, it never loses, and wins whenever you allow it. Elsewhere it plays perfectly once it has solved the position.",
  "dots.help.ladder":
    "Ten levels. On Auto you go up one when you win with no hint or undo, and down one when you lose.",
  "dots.help.level-1": "Draws lines anywhere and often overlooks a box, so take every box that has three sides.",
  "dots.help.level-2":
    "Usually takes a box but seldom checks what it gives away, so avoid drawing the third side of a box.",
  "dots.help.level-3": "Takes most boxes and usually plays safe, so wait for its slips and make none yourself.",
  "dots.help.level-4":
    "Takes every box and plays safe while it can, but often opens a longer chain than it must, so count and give away the shortest.",
  "dots.help.level-5":
    "Always gives away the shortest chain and sometimes leaves you the last two boxes of a chain, so learn that trick: it makes the other player open the next one.",
  "dots.help.level-6":
    "Leaves you the last two boxes to keep control of the long chains, so make it open the first long chain.",
  "dots.help.level-7": "Works out the last few turns exactly, so count the long chains before the safe lines run out.",
  "dots.help.level-8":
    "Looks eight or more turns ahead (fewer on a small board) and gives up a box to win control, so plan the number of long chains early.",
  "dots.help.level-9":
    "Thinks like Expert over the last thirteen turns or more (fewer on a small board), so shape the chains before then.",
  "dots.help.level-10":
    "Expert: it judges who will win control and proves the result as soon as it can, so one slip is usually enough to lose.",
  "dots.help.keys":
    "Keyboard: Tab enters and leaves the board. The arrow keys move between lines, and Shift with an arrow switches between lines across and lines down. Home and End go to the first and last line. Enter or Space draws.",
};
