/** German. Model-translated, and not checked by a native speaker. */

import { registerLocale } from "../messages/locale.js";

registerLocale("de", {
  separator: ", ",

  "name.human": "Du",
  "name.computer": "Computer",
  "name.player": "Spieler {mark}",
  "turn.human": "Du bist dran",
  "turn.computer": "Computer ist dran",
  "turn.player": "Spieler {mark} ist dran",
  "turn.named": "{name} ist dran",
  "won.human": "Du gewinnst",
  "won.computer": "Computer gewinnt",
  "won.player": "Spieler {mark} gewinnt",
  "won.named": "{name} gewinnt",
  "resigned.human": "Du hast aufgegeben.",
  "resigned.computer": "Der Computer hat aufgegeben.",
  "resigned.player": "Spieler {mark} hat aufgegeben.",
  "resigned.named": "{name} hat aufgegeben.",
  solved: "Gelöst",
  drawn: "Remis",
  thinking: "Computer überlegt …",
  "thinking.named": "{name} überlegt …",

  "move.newest": "letzter Zug",
  "move.hinted": "Tipp",
  "move.better": "besserer Zug",
  "move.marked": "markiert",
  "move.labelled": "beschriftet mit {text}",

  "action.undo": "Zurück",
  "action.hint": "Tipp",
  "action.review": "Analyse",
  "action.resign": "Aufgeben",
  "action.reset": "Bilanz löschen",
  "action.apply": "Jetzt starten",
  "tally.wins": "Siege",
  "tally.draws": "Remis",
  "tally.losses": "Verloren",
  "tally.counts-once": "Eine Partie zählt nur bei ihrem ersten Ende, daher bleibt die Bilanz unverändert.",
  "ask-reset.text": "Diese Bilanz endgültig löschen?",
  "ask-reset.computer": "Es ist die Bilanz gegen den Computer.",
  "ask-reset.human": "Es ist die Bilanz der Partien zu zweit.",
  "ask-reset.yes": "Bilanz löschen",
  "ask-reset.no": "Behalten",
  "ask-resign.text": "Aufgeben und diese Partie verlieren?",
  "ask-resign.for": "{name}: aufgeben und diese Partie verlieren?",
  "ask-resign.yes": "Aufgeben",
  "ask-resign.no": "Weiterspielen",
  "ask-delete.text": "Die gespeicherte Partie, die Bilanzen und alle Namen endgültig löschen?",
  "ask-delete.yes": "Löschen",
  "ask-delete.no": "Behalten",

  "goal.making": "Eine Aufgabe wird erstellt …",
  "goal.win": "Gewinne von hier aus.",
  "goal.draw": "Halte das Remis.",
  "goal.judging": "Dein Zug wird geprüft …",
  "goal.on-track": "Bisher richtig.",
  "goal.unproven": "Ob dein Zug richtig ist, ließ sich nicht rechtzeitig beweisen.",
  "goal.solved": "Gelöst, ganz ohne Hilfe!",
  "goal.solved-assisted": "Gelöst, mit Hilfe.",
  "goal.given-up": "Diese Aufgabe hast du aufgegeben.",
  "goal.try-again": "Neuer Versuch",
  "goal.from-start": "Von vorn",
  "goal.refute": "Zeig warum",
  "goal.give-up": "Aufgeben",
  "goal.restart": "Neu beginnen",
  "goal.next": "Nächste Aufgabe",
  "missed.draw": "Nach {move} reicht bestes Spiel nur zum Remis.",
  "missed.loss": "Nach {move} verliert auch bestes Spiel.",

  "hint.searching": "Ein guter Zug wird gesucht …",
  "hint.dismiss": "Tipp ausblenden",
  "hint.text": "Versuch {move}. {reason} {proof}",
  "hint.proven-best": "Bewiesen der beste Zug: Er {result}.",
  "hint.proven-result": "Kein Zug erreicht mehr. Bewiesen: Er {result}.",
  "hint.estimate": "Das ist geschätzt, nicht bewiesen.",
  "result.win": "gewinnt",
  "result.draw": "hält remis",
  "result.loss": "verliert",
  "result.unknown": "Ergebnis unbekannt",
  "badge.win": "Sieg",
  "badge.draw": "Remis",
  "badge.loss": "Verlust",
  "badge.unknown": "?",

  "review.position": "Zug {number} von {count}",
  "review.slider": "Angezeigter Zug",
  "review.first-move": "Zum Anfang",
  "review.previous-move": "Voriger Zug",
  "review.next-move": "Nächster Zug",
  "review.last-move": "Zum Ende",
  "review.start": "Das leere Brett.",
  "review.results": "Alle Züge",
  "review.play-on": "Ab hier spielen",
  "review.retry": "Zug wiederholen",
  "review.copy": "Partie kopieren",
  "review.copied": "Kopiert",
  "review.select": "Markiere diesen Text und kopiere ihn",
  "review.close": "Fertig",
  "review.working": "Züge werden geprüft …",
  "review.mistakes": "Die Partie kippte bei Zug",
  "review.no-mistakes": "Kein Fehler nachgewiesen.",
  "summary.turned": "Zug {to} entschied die Partie.",
  "summary.between": "Die Partie kippte irgendwo von Zug {from} bis Zug {to}.",
  "summary.settled": "Nach Zug {to} änderte sich das Ergebnis nicht mehr; was davor war, ist nicht bewiesen.",
  "summary.level": "Keine Seite gab der anderen eine Chance: Es stand durchweg remis.",
  "summary.lost-opener": "Wer hier beginnt, verliert gegen perfektes Spiel, und die Gegenseite ließ keine Chance zu.",
  "summary.lost-second":
    "Wer hier als Zweites zieht, verliert gegen perfektes Spiel, und die Gegenseite ließ keine Chance zu.",
  "summary.chance-opener":
    "Wer hier beginnt, verliert gegen perfektes Spiel, doch Zug {from} bot eine Chance, und Zug {to} vergab sie endgültig.",
  "summary.chance-second":
    "Wer hier als Zweites zieht, verliert gegen perfektes Spiel, doch Zug {from} bot eine Chance, und Zug {to} vergab sie endgültig.",
  "summary.resigned": "Die Partie wurde aufgegeben, obwohl sie nicht verloren war.",
  "summary.unknown": "Die letzte Stellung ist für einen schnellen Beweis zu groß.",
  "summary.deepening": "Die Prüfung läuft noch …",
  "mistake.human": "Zug {number}, dein Fehler",
  "mistake.computer": "Zug {number}, Fehler des Computers",
  "mistake.player": "Zug {number}, Fehler von Spieler {mark}",
  "mistake.named": "Zug {number}, Fehler von {name}",
  "verdict.win": "Das hält den Sieg fest.",
  "verdict.draw": "Das hält das Remis.",
  "verdict.loss": "Gegen bestes Spiel verliert hier jeder Zug.",
  "verdict.win-to-draw": "So wurde aus dem Sieg ein Remis; {move} gewinnt.",
  "verdict.win-to-loss": "So wurde aus dem Sieg eine Niederlage; {move} gewinnt.",
  "verdict.draw-to-loss": "So wurde aus dem Remis eine Niederlage; {move} hält es.",
  "verdict.pending": "Noch nicht bewiesen.",
  "verdict.unknown": "Wirkung unbekannt: Die Stellung war für einen Beweis zu groß.",

  "panel.settings": "Optionen",
  "panel.help": "Anleitung",
  "panel.storage": "Spielstand",
  "setting.size": "Brett",
  "setting.opponent": "Gegner",
  "setting.name": "Name von Spieler {mark}",
  "opponent.computer": "Computer",
  "opponent.human": "Zu zweit",
  pending: "Deine neuen Optionen gelten ab der nächsten Partie.",

  "storage.local": {
    one: "In diesem Browser gespeichert: deine Optionen, die Bilanz und eine Partie mit {count} Zug.",
    other: "In diesem Browser gespeichert: deine Optionen, die Bilanz und eine Partie mit {count} Zügen.",
  },
  "storage.session": {
    one: "Bis zum Schließen des Tabs gespeichert: deine Optionen, die Bilanz und eine Partie mit {count} Zug.",
    other: "Bis zum Schließen des Tabs gespeichert: deine Optionen, die Bilanz und eine Partie mit {count} Zügen.",
  },
  "storage.empty": "Nichts ist gespeichert. Das Speichern beginnt mit deinem ersten Zug.",
  "storage.blocked": "Nichts kann gespeichert werden: Der Speicher dieses Browsers ist gesperrt oder voll.",
  "storage.off": "Dieses Brett speichert nichts.",
  "storage.unreadable": "Es ist etwas gespeichert, das diese Version nicht lesen kann.",
  "storage.privacy": "Nichts verlässt dieses Gerät.",
  "storage.delete": "Spielstand löschen",

  "notice.failed": "Dieser Browser speichert deine Partie nicht. Du kannst in diesem Tab weiterspielen.",
  "notice.failed-again": {
    one: "Das Speichern ist erneut fehlgeschlagen. Der Speicher ist noch gesperrt oder voll; du kannst in diesem Tab weiterspielen.",
    other:
      "Das Speichern ist weitere {count} Male fehlgeschlagen. Der Speicher ist noch gesperrt oder voll; du kannst in diesem Tab weiterspielen.",
  },
  "notice.impossible": "Auf dieser Seite werden Partien nicht gespeichert.",
  "notice.cleared": "Dein Spielstand wurde anderswo gelöscht. Dein nächster Zug speichert ihn wieder.",
  "notice.resaved": "Dein Spielstand war anderswo gelöscht worden, daher wurde diese Partie neu gespeichert.",
  "notice.conflict":
    "Eine andere Partie wurde gespeichert, als das mit dieser nicht ging. Speicherst du diese, ersetzt sie die andere.",
  "notice.unreadable":
    "Die gespeicherte Partie ist nicht lesbar. Du kannst spielen, aber gespeichert wird erst, wenn du sie verwirfst.",
  "notice.newer":
    "Die gespeicherte Partie stammt aus einer neueren Version. Du kannst spielen, aber gespeichert wird erst, wenn du sie verwirfst.",
  "notice.retry": "Erneut speichern",
  "notice.discard": "Gespeicherte Partie verwerfen",
  failure: "Dieses Spiel kann hier nicht laufen: {cause}.",
  "failure.old": "Dieser Browser ist zu alt für das Spiel und muss aktualisiert oder gewechselt werden.",

  "announce.status": "{status}.",
  "announce.start": "Neue Partie.",
  "announce.undo": "Zurückgenommen: {moves}.",
  "announce.reset": "Die Bilanz ist gelöscht.",
  "announce.deleted": "Der Spielstand ist gelöscht.",
  "announce.recovered": "Das Speichern geht wieder.",

  "dots.title": "Käsekästchen",
  "dots.board": "Brett mit {columns} mal {rows} Kästchen",
  "dots.mark.human": "D",
  "dots.mark.computer": "C",
  "dots.mark.first": "1",
  "dots.mark.second": "2",

  "dots.line.free": "Linie {move}, frei",
  "dots.line.drawn": "Linie {move}, gezogen",
  "dots.line.human": "Linie {move}, von dir gezogen",
  "dots.line.computer": "Linie {move}, vom Computer gezogen",
  "dots.line.player": "Linie {move}, von Spieler {mark} gezogen",
  "dots.line.named": "Linie {move}, von {name} gezogen",
  "dots.sides": { one: "Kästchen {box} hat {count} Seite", other: "Kästchen {box} hat {count} Seiten" },
  "dots.box": "Kästchen {box}",
  "dots.box.human": "Kästchen {box}, deins",
  "dots.box.computer": "Kästchen {box}, gehört dem Computer",
  "dots.box.player": "Kästchen {box}, gehört Spieler {mark}",
  "dots.box.named": "Kästchen {box}, gehört {name}",
  "dots.chain": { one: "Kette aus {count} Kästchen bei {box}", other: "Kette aus {count} Kästchen ab {box}" },
  "dots.loop": { one: "Ring aus {count} Kästchen bei {box}", other: "Ring aus {count} Kästchen ab {box}" },

  "dots.moved.human": "Du hast {moves} gezogen.",
  "dots.moved.computer": "Der Computer hat {moves} gezogen.",
  "dots.moved.player": "Spieler {mark} hat {moves} gezogen.",
  "dots.moved.named": "{name} hat {moves} gezogen.",
  "dots.took.human": "Du hast {count} Kästchen erobert.",
  "dots.took.computer": "Er hat {count} Kästchen erobert.",
  "dots.took.player": "Spieler {mark} hat {count} Kästchen erobert.",
  "dots.took.named": "{name} hat {count} Kästchen erobert.",
  "dots.score": "Stand: {one}, {scoreOne}; {two}, {scoreTwo}.",

  "dots.action.new": "Neue Partie",
  "dots.action.again": "Noch einmal",
  "dots.ask-new.text": "Partie aufgeben und neu beginnen?",
  "dots.ask-new.yes": "Neue Partie",
  "dots.ask-new.no": "Weiterspielen",

  "dots.margin.win": "gewinnt mit {count} Vorsprung",
  "dots.margin.loss": "verliert mit {count} Rückstand",
  "dots.reason.takes-box": "Das erobert ein Kästchen.",
  "dots.reason.safe": "Das ist sicher: Es bietet kein Kästchen an.",
  "dots.reason.gives-least": "Das gibt am wenigsten her.",
  "dots.reason.declines-two": "Das opfert zwei Kästchen für die Kontrolle.",
  "dots.reason.declines-four": "Das opfert vier Kästchen für die Kontrolle.",
  "dots.reason.sacrifice": "Das ist ein Opfer.",

  "dots.review.chains": "Ketten",
  "dots.review.costs": "Kästchenverlust bei Zug",
  "dots.verdict.cost": "Das kostete {count} Kästchen; {move} war besser.",
  "dots.why.took-two": "Der Zug nahm eines der letzten zwei Kästchen. Beide zu opfern hätte die Kontrolle bewahrt.",
  "dots.why.took-four":
    "Der Zug nahm eines der letzten vier Kästchen. Alle vier zu opfern hätte die Kontrolle bewahrt.",
  "dots.why.missed-hand-back":
    "Der Zug nahm ein Kästchen. Die Kästchen zu opfern war besser, denn wer sie nimmt, muss noch einmal ziehen.",
  "dots.why.wrong-order":
    "Der Zug nahm die Kästchen in der falschen Reihenfolge, sodass sich die letzten nicht mehr zurückgeben lassen.",
  "dots.why.declined": "Der Zug opferte Kästchen, die mehr wert waren als die Kontrolle.",
  "dots.why.left-boxes": "Der Zug ließ ein Kästchen liegen, das zu haben war.",
  "dots.why.missed-sacrifice": "Der Zug war sicher, aber ein oder zwei Kästchen herzugeben war besser.",
  "dots.why.offered-pair":
    "Der Zug öffnete zwei Kästchen vom Ende her, sodass sie sich zurückgeben lassen. Bei einem Schnitt in der Mitte geht das nicht.",
  "dots.why.chain-before-loop": "Der Zug öffnete eine lange Kette; einen Ring zu öffnen war besser.",
  "dots.why.opened-long-chain": "Der Zug öffnete eine lange Kette.",
  "dots.why.opened-loop": "Der Zug öffnete einen Ring.",
  "dots.why.gave-box": "Der Zug gab ein Kästchen her; eine sichere Linie war besser.",
  "dots.why.gave-boxes": "Der Zug gab Kästchen her; eine sichere Linie war besser.",
  "dots.why.gave-more": "Der Zug gab mehr Kästchen her als nötig.",
  "dots.why.chain-count": "Bei bestem Spiel bekommt die Gegenseite die Kontrolle. Zahl der langen Ketten: {count}.",
  "dots.why.chain-count-instead": "Nach {move} ist die Zahl {count}, und die Gegenseite muss zuerst öffnen.",
  "dots.why.lost-control":
    "Bei bestem Spiel muss man danach die erste lange Kette oder den ersten Ring öffnen, und die Gegenseite bekommt die Kontrolle.",
  "dots.why.lost-control-instead": "Nach {move} muss die Gegenseite zuerst öffnen.",
  "dots.why.allowed-long-chain":
    "Bei bestem Spiel gibt es danach eine lange Kette oder einen Ring, und die Gegenseite hat die Kontrolle darüber.",
  "dots.why.allowed-long-chain-instead": "Nach {move} muss niemand so etwas öffnen.",
  "dots.why.missed-long-chain":
    "Bei bestem Spiel kommt die Gegenseite davon: Sie muss keine lange Kette und keinen Ring öffnen.",
  "dots.why.missed-long-chain-instead": "Nach {move} müsste sie es.",
  "dots.why.control-too-dear":
    "Bei bestem Spiel bringt der Zug die Kontrolle, doch ohne sie gibt es hier mehr Kästchen.",
  "dots.why.too-few-loops":
    "Die Gegenseite bekommt so oder so die Kontrolle, und Ringe machen es teuer, sie zu behalten. Zahl der Ringe bei bestem Spiel: {count}.",
  "dots.why.chains-too-long":
    "Die Gegenseite bekommt so oder so die Kontrolle, also sollten die Ketten kurz bleiben. Kästchen in langen Ketten und Ringen bei bestem Spiel: {count}.",
  "dots.why.too-few-chains":
    "Die Gegenseite bekommt so oder so die Kontrolle und zahlt je Kette zwei Kästchen, um sie zu behalten. Zahl der langen Ketten bei bestem Spiel: {count}.",
  "dots.why.too-many-loops":
    "Der Zug bringt die Kontrolle, doch sie zu behalten kostet je Ring vier Kästchen. Zahl der Ringe bei bestem Spiel: {count}.",
  "dots.why.chains-too-short":
    "Der Zug bringt die Kontrolle, doch die ist bei längeren Ketten mehr wert. Kästchen in langen Ketten und Ringen bei bestem Spiel: {count}.",
  "dots.why.too-many-chains":
    "Der Zug bringt die Kontrolle, doch sie zu behalten kostet je Kette zwei Kästchen. Zahl der langen Ketten bei bestem Spiel: {count}.",
  "dots.why.short-chains":
    "Keine lange Kette wird geöffnet, also zählt, wer die kurzen bekommt. Kästchen für die Gegenseite bei bestem Spiel: {count}.",
  "dots.why.gave-early-boxes":
    "Auch die Kästchen vor den langen Ketten zählen. Bei bestem Spiel bekommt die Gegenseite davon {count}.",
  "dots.why.missed-early-boxes":
    "Auch die Kästchen vor den langen Ketten zählen. Bei bestem Spiel bringt der Zug davon {count}.",
  "dots.why.count-instead": "Mit {move} wäre die Zahl {count}.",

  "dots.idea.take-all": "Nimm alle Kästchen: Die letzten zu opfern kostet hier zu viel.",
  "dots.idea.decline-two": "Opfere die letzten zwei Kästchen, damit die Gegenseite als Nächstes ziehen muss.",
  "dots.idea.decline-four":
    "Opfere die letzten vier Kästchen des Rings, damit die Gegenseite als Nächstes ziehen muss.",
  "dots.idea.last-safe-line":
    "Zieh eine sichere Linie, nach der keine mehr übrig ist, damit die Gegenseite zuerst etwas hergeben muss.",
  "dots.idea.shortest-chain": "Ist keine sichere Linie mehr übrig, öffne die Kette, die am wenigsten Kästchen hergibt.",
  "dots.idea.middle-cut":
    "Gib zwei Kästchen mit der Linie zwischen ihnen her, damit sie sich nicht zurückgeben lassen.",
  "dots.idea.loop-first":
    "Öffne den Ring, obwohl eine Kette kürzer ist: Die Kontrolle zu behalten kostet im Ring vier Kästchen, in einer Kette nur zwei.",
  "dots.idea.sacrifice":
    "Gib ein Kästchen her, obwohl es eine sichere Linie gibt: Sicher zu spielen ist hier schlechter.",

  "dots.setting.strategy": "Strategie des Computers",
  "dots.strategy.casual": "Locker",
  "dots.strategy.calm": "Ruhig",
  "dots.strategy.crafty": "Listig",
  "dots.strategy.expert": "Experte",
  "dots.strategy.ladder": "Stufen",
  "dots.setting.level": "Stufe",
  "dots.level.auto": "Auto",
  "dots.level.name": "Stufe {number}",
  "dots.level.up": "Du steigst auf: Die nächste Partie ist auf Stufe {number}.",
  "dots.level.down": "Die nächste Partie ist auf Stufe {number}.",
  "dots.setting.first": "Wer beginnt",
  "dots.first.human": "Du",
  "dots.first.computer": "Computer",
  "dots.first.alternate": "Abwechselnd",

  "dots.help.rules":
    "Zieht abwechselnd eine Linie zwischen zwei benachbarten Punkten. Wer die vierte Seite eines Kästchens zieht, erobert es und ist noch einmal dran; Pflicht ist das nie. Sind alle Linien gezogen, gewinnt, wer mehr Kästchen hat.",
  "dots.help.casual": "Nimmt ein Kästchen, wenn es geht, und spielt sonst zufällig. Schlagbar.",
  "dots.help.calm": "Nimmt Kästchen und versucht, keine anzubieten. Schlagbar.",
  "dots.help.crafty": "Spielt wie „Ruhig“, die letzten elf Linien aber perfekt. Schlagbar.",
  "dots.help.expert":
    "Holt auf Brettern mit bis zu 12 Kästchen das bestmögliche Ergebnis; ihn schlägt dort nur perfektes Spiel auf der Gewinnerseite. Auf 4×4 verliert er vom leeren Brett aus nie und gewinnt, wann immer du es zulässt. Sonst spielt er perfekt, sobald er die Stellung gelöst hat.",
  "dots.help.ladder":
    "Zehn Stufen. Bei „Auto“ steigst du eine auf, wenn du ohne Tipp und Zurücknehmen gewinnst, und eine ab, wenn du verlierst.",
  "dots.help.level-1":
    "Zieht Linien irgendwo und übersieht oft ein Kästchen, also nimm jedes Kästchen mit drei Seiten.",
  "dots.help.level-2":
    "Nimmt Kästchen meist, prüft aber selten, was er hergibt, also meide die dritte Seite eines Kästchens.",
  "dots.help.level-3":
    "Nimmt die meisten Kästchen und spielt meist sicher, also warte auf seine Patzer und mach selbst keine.",
  "dots.help.level-4":
    "Nimmt jedes Kästchen und spielt sicher, solange es geht, öffnet aber oft eine längere Kette als nötig, also zähle nach und gib die kürzeste her.",
  "dots.help.level-5":
    "Gibt immer die kürzeste Kette her und lässt dir manchmal die letzten zwei Kästchen einer Kette, also lerne diesen Trick: Er zwingt die Gegenseite, die nächste zu öffnen.",
  "dots.help.level-6":
    "Lässt dir die letzten zwei Kästchen, um die Kontrolle über die langen Ketten zu behalten, also zwing ihn, die erste lange Kette zu öffnen.",
  "dots.help.level-7":
    "Berechnet die letzten Züge exakt, also zähle die langen Ketten, bevor die sicheren Linien ausgehen.",
  "dots.help.level-8":
    "Rechnet acht oder mehr Züge voraus (auf kleinem Brett weniger) und opfert ein Kästchen für die Kontrolle, also plane die Zahl der langen Ketten früh.",
  "dots.help.level-9":
    "Denkt mindestens die letzten dreizehn Runden wie „Experte“ (auf kleinem Brett weniger), also forme die Ketten vorher.",
  "dots.help.level-10":
    "Experte: Er schätzt ab, wer die Kontrolle bekommt, und beweist das Ergebnis so früh wie möglich, also reicht meist ein Patzer zur Niederlage.",
  "dots.help.keys":
    "Tastatur: Tab führt auf das Brett und wieder hinaus. Die Pfeiltasten wechseln die Linie, Umschalt mit Pfeil wechselt zwischen waagerechten und senkrechten Linien. Pos1 und Ende führen zur ersten und letzten Linie. Eingabe- oder Leertaste zieht.",

  "tictactoe.title": "Tic-Tac-Toe",
  "tictactoe.board": "Brett mit {columns} mal {rows} Feldern",
  "tictactoe.mark.first": "X",
  "tictactoe.mark.second": "O",

  "tictactoe.square.free": "Feld {move}, frei",
  "tictactoe.square.human": "Feld {move}, {mark}, deins",
  "tictactoe.square.computer": "Feld {move}, {mark}, gehört dem Computer",
  "tictactoe.square.player": "Feld {move}, {mark}",
  "tictactoe.square.named": "Feld {move}, {mark}, gehört {name}",
  "tictactoe.square.winning": "in der Gewinnreihe",

  "tictactoe.moved.human": "Du hast {moves} gespielt.",
  "tictactoe.moved.computer": "Der Computer hat {moves} gespielt.",
  "tictactoe.moved.player": "Spieler {mark} hat {moves} gespielt.",
  "tictactoe.moved.named": "{name} hat {moves} gespielt.",
  "tictactoe.row": "Gewinnfelder: {moves}.",

  "tictactoe.action.new": "Neue Partie",
  "tictactoe.action.again": "Revanche",

  "tictactoe.reason.wins": "Das gewinnt sofort.",
  "tictactoe.reason.blocks": "Das blockiert eine Reihe.",
  "tictactoe.reason.fork": "Das ist eine Gabel: zwei Wege zum Sieg.",
  "tictactoe.reason.stops-fork": "Das verhindert eine Gabel.",
  "tictactoe.reason.threat": "Das droht, eine Reihe zu vollenden.",
  "tictactoe.reason.quiet": "Das ist ein stiller Zug.",

  "tictactoe.why.missed-win": "Der Zug übersah eine Reihe, die sich vollenden ließ.",
  "tictactoe.why.missed-block": "Der Zug blockierte die Reihe der Gegenseite nicht.",
  "tictactoe.why.missed-fork": "Der Zug übersah eine Gabel.",
  "tictactoe.why.allowed-fork": "Der Zug ließ eine Gabel zu.",
  "tictactoe.why.missed-threats": "Der Zug übersah eine Folge von Drohungen, die gewinnt.",
  "tictactoe.why.allowed-threats": "Der Zug ließ eine Folge von Drohungen zu, die nicht zu stoppen ist.",
  "tictactoe.why.helpful-block":
    "Der Zug drohte, doch die erzwungene Abwehr setzt ein Zeichen genau dorthin, wo die Gegenseite es braucht.",
  "tictactoe.why.allowed-build-up":
    "Der Zug ließ die Gegenseite mit einem stillen Zug eine Folge von Drohungen vorbereiten.",
  "tictactoe.why.missed-build-up": "Der Zug übersah einen stillen Zug, der eine Folge von Drohungen vorbereitet.",
  "tictactoe.why.fewer-rows":
    "Stark sind Felder auf vielen Reihen, die sich noch vollenden lassen. Zahl solcher Reihen bei diesem Feld: {count}.",
  "tictactoe.why.count-instead": "Mit {move} wäre die Zahl {count}.",

  "tictactoe.idea.win": "Vollende die Reihe.",
  "tictactoe.idea.block": "Blockiere die Reihe der Gegenseite.",
  "tictactoe.idea.fork": "Stell zwei Drohungen zugleich auf: Nur eine lässt sich blockieren.",
  "tictactoe.idea.stop-fork": "Verhindere die Gabel, bevor sie entsteht.",
  "tictactoe.idea.threats": "Stell Drohungen auf, die jede Antwort erzwingen, bis eine davon eine Gabel ist.",
  "tictactoe.idea.stop-threats": "Verhindere eine Folge von Drohungen, bevor sie beginnt.",

  "tictactoe.setting.strategy": "Spielstärke",
  "tictactoe.strategy.easy": "Leicht",
  "tictactoe.strategy.medium": "Mittel",
  "tictactoe.strategy.unbeatable": "Unschlagbar",
  "tictactoe.first.computer": "Der Computer beginnt",
  "tictactoe.first.alternate": "Abwechselnd beginnen",

  "tictactoe.help.rules":
    "X beginnt, dann seid ihr abwechselnd dran. Drei in einer Reihe gewinnen, waagerecht, senkrecht oder diagonal; auf 4×4 und 5×5 braucht es vier. Ein volles Brett ohne Reihe ist remis.",
  "tictactoe.help.easy": "Spielt zufällig.",
  "tictactoe.help.medium": "Gewinnt oder blockiert, wenn es geht, und mag die Mitte. Eine Gabel schlägt ihn.",
  "tictactoe.help.unbeatable": "Rechnet bis zum Ende voraus und verschenkt nie einen Sieg oder ein Remis.",
  "tictactoe.help.keys":
    "Tastatur: Tab führt auf das Brett und wieder hinaus. Die Pfeiltasten wechseln das Feld. Pos1 und Ende führen zum ersten und letzten Feld. Eingabe- oder Leertaste setzt.",
});
