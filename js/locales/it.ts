/** Italian. Model-translated, and not checked by a native speaker. */

import { registerLocale } from "../messages/locale.js";

registerLocale("it", {
  separator: ", ",

  "name.human": "Tu",
  "name.computer": "Computer",
  "name.player": "Giocatore {mark}",
  "turn.human": "Tocca a te",
  "turn.computer": "Tocca al computer",
  "turn.player": "Tocca al giocatore {mark}",
  "turn.named": "Tocca a {name}",
  "won.human": "Hai vinto",
  "won.computer": "Vince il computer",
  "won.player": "Vince il giocatore {mark}",
  "won.named": "Vince {name}",
  "won.side": "Vince la tua parte",
  "resigned.human": "Hai abbandonato.",
  "resigned.computer": "Il computer ha abbandonato.",
  "resigned.player": "Il giocatore {mark} ha abbandonato.",
  "resigned.named": "{name} ha abbandonato.",
  solved: "Risolto",
  "given-up": "Hai rinunciato",
  drawn: "Pareggio",
  thinking: "Il computer sta pensando…",
  "thinking.named": "{name} sta pensando…",

  "moved.position": "{moves} fa parte della posizione iniziale.",
  "move.newest": "ultima mossa",
  "move.hinted": "aiuto",
  "move.better": "mossa migliore",
  "move.marked": "con un segno",
  "move.labelled": "con l’etichetta {text}",

  "action.undo": "Annulla",
  "action.hint": "Aiuto",
  "action.review": "Rivedi",
  "action.resign": "Abbandona",
  "action.reset": "Azzera i punti",
  "action.apply": "Inizia subito",
  "tally.wins": "Vinte",
  "tally.draws": "Pari",
  "tally.losses": "Perse",
  "tally.counts-once": "Una partita conta solo la prima volta che finisce, quindi il punteggio non cambia.",
  "ask-reset.text": "Cancellare questo punteggio per sempre?",
  "ask-reset.computer": "È il punteggio contro il computer.",
  "ask-reset.human": "È il punteggio tra due giocatori.",
  "ask-reset.yes": "Cancella",
  "ask-reset.no": "Tienilo",
  "ask-resign.text": "Vuoi abbandonare e perdere questa partita?",
  "ask-resign.who": "Chi abbandona e perde questa partita?",
  "ask-resign.for": "{name}: vuoi abbandonare e perdere questa partita?",
  "ask-resign.yes": "Abbandona",
  "ask-resign.no": "Continua",
  "ask-delete.text": "Eliminare per sempre la partita salvata, i punteggi e i nomi?",
  "ask-delete.yes": "Elimina",
  "ask-delete.no": "Tienili",

  "goal.making": "Preparo un problema…",
  "goal.win": "Vinci da qui.",
  "goal.draw": "Difendi il pareggio.",
  "goal.judging": "Controllo la tua mossa…",
  "goal.on-track": "Fin qui tutto giusto.",
  "goal.unproven": "Non c’è stato tempo per dimostrare se la tua mossa è giusta o sbagliata.",
  "goal.solved": "Risolto senza aiuto!",
  "goal.solved-assisted": "Risolto con un aiuto.",
  "goal.given-up": "Hai rinunciato a questo problema.",
  "goal.no-answer": "Non c’è stato tempo per dimostrare una soluzione.",
  "goal.other-day": "Questo è il problema del giorno {day}.",
  "goal.try-again": "Riprova",
  "goal.from-start": "Dall’inizio",
  "goal.refute": "Vedi perché",
  "goal.give-up": "Rinuncia",
  "goal.play-answer": "Vedi il seguito",
  "goal.restart": "Ricomincia",
  "goal.next": "Altro problema",
  "goal.today": "Problema di oggi",
  "answer.win": "La soluzione è {move}, che vince.",
  "answer.draw": "La soluzione è {move}, che almeno pareggia.",
  "missed.draw": "Dopo {move}, il gioco migliore pareggia soltanto.",
  "missed.loss": "Dopo {move}, anche il gioco migliore perde.",

  "hint.searching": "Cerco una buona mossa…",
  "hint.dismiss": "Chiudi l’aiuto",
  "hint.text": "Prova {move}. {reason} {proof}",
  "hint.proven-best": "È dimostrato che è la migliore: {result}.",
  "hint.proven-result": "Nessuna mossa ha un risultato migliore. È dimostrato: {result}.",
  "hint.estimate": "È una stima, non dimostrata.",
  "result.win": "vince",
  "result.draw": "pareggia",
  "result.loss": "perde",
  "result.unknown": "risultato sconosciuto",
  "badge.win": "Vince",
  "badge.draw": "Pari",
  "badge.loss": "Perde",
  "badge.unknown": "?",

  "review.position": "Mossa {number} di {count}",
  "review.slider": "Mossa mostrata",
  "review.first-move": "Vai all’inizio",
  "review.previous-move": "Mossa precedente",
  "review.next-move": "Mossa successiva",
  "review.last-move": "Vai alla fine",
  "review.start": "La griglia vuota.",
  "review.results": "Tutte le mosse",
  "review.play-on": "Gioca da qui",
  "review.retry": "Rifai la mossa",
  "review.copy": "Copia partita",
  "review.copied": "Copiata",
  "review.select": "Seleziona questo testo e copialo",
  "review.close": "Chiudi",
  "review.working": "Analizzo le mosse…",
  "review.mistakes": "Dove è cambiato il risultato",
  "review.no-mistakes": "Nessun errore è stato dimostrato.",
  "side-line.text": "Questa è una variante.",
  "side-line.back": "Torna alla partita",
  "summary.turned": "La mossa {to} ha deciso la partita.",
  "summary.between": "La partita è cambiata tra la mossa {from} e la mossa {to}.",
  "summary.settled": "Dopo la mossa {to} il risultato non è più cambiato; quello che viene prima non è dimostrato.",
  "summary.level": "Nessuno ha dato un’occasione all’altro: è stato un pareggio dall’inizio alla fine.",
  "summary.lost-opener": "Chi inizia qui perde contro un gioco perfetto, e l’altra parte non ha mai dato un’occasione.",
  "summary.lost-second":
    "Chi non inizia qui perde contro un gioco perfetto, e chi ha iniziato non ha mai dato un’occasione.",
  "summary.chance-opener":
    "Chi inizia qui perde contro un gioco perfetto, ma la mossa {from} ha dato un’occasione, e la mossa {to} l’ha persa per sempre.",
  "summary.chance-second":
    "Chi non inizia qui perde contro un gioco perfetto, ma la mossa {from} ha dato un’occasione, e la mossa {to} l’ha persa per sempre.",
  "summary.resigned": "La partita è stata abbandonata, anche se non era persa.",
  "summary.unknown": "L’ultima posizione è troppo grande per risolverla in fretta.",
  "summary.deepening": "L’analisi continua…",
  "mistake.human": "Mossa {number}, errore tuo",
  "mistake.computer": "Mossa {number}, errore del computer",
  "mistake.player": "Mossa {number}, errore del giocatore {mark}",
  "mistake.named": "Mossa {number}, errore di {name}",
  "verdict.win": "Così la vittoria resta.",
  "verdict.draw": "Così il pareggio resta.",
  "verdict.loss": "Contro il gioco migliore, qui ogni mossa perde.",
  "verdict.win-to-draw": "Così una vittoria è diventata un pareggio; {move} vince.",
  "verdict.win-to-loss": "Così una vittoria è diventata una sconfitta; {move} vince.",
  "verdict.draw-to-loss": "Così un pareggio è diventato una sconfitta; {move} lo difende.",
  "verdict.pending": "Non ancora dimostrato.",
  "verdict.unknown": "Il suo effetto è sconosciuto: la posizione era troppo grande da risolvere.",

  "panel.settings": "Opzioni",
  "panel.help": "Come si gioca",
  "panel.storage": "Dati salvati",
  "setting.size": "Griglia",
  "setting.opponent": "Avversario",
  "setting.name": "Nome del giocatore {mark}",
  "opponent.computer": "Il computer",
  "opponent.human": "Due giocatori",
  pending: "Le nuove opzioni valgono dalla prossima partita.",

  "storage.local": {
    one: "Salvati in questo browser: le tue opzioni, il punteggio e una partita di {count} mossa.",
    many: "Salvati in questo browser: le tue opzioni, il punteggio e una partita di {count} di mosse.",
    other: "Salvati in questo browser: le tue opzioni, il punteggio e una partita di {count} mosse.",
  },
  "storage.session": {
    one: "Salvati finché questa scheda resta aperta: le tue opzioni, il punteggio e una partita di {count} mossa.",
    many: "Salvati finché questa scheda resta aperta: le tue opzioni, il punteggio e una partita di {count} di mosse.",
    other: "Salvati finché questa scheda resta aperta: le tue opzioni, il punteggio e una partita di {count} mosse.",
  },
  "storage.empty": "Non c’è niente di salvato. Il salvataggio inizia quando fai una mossa.",
  "storage.blocked": "Non si può salvare niente: la memoria di questo browser è bloccata o piena.",
  "storage.off": "Questa griglia non salva niente.",
  "storage.unreadable": "C’è un salvataggio che questa versione non sa leggere.",
  "storage.privacy": "Niente esce da questo dispositivo.",
  "storage.delete": "Elimina i dati salvati",

  "notice.failed": "Questo browser non sta salvando la tua partita. Puoi continuare a giocare in questa scheda.",
  "notice.failed-again": {
    one: "Il salvataggio è fallito di nuovo. La memoria è sempre bloccata o piena; puoi continuare a giocare in questa scheda.",
    many: "Il salvataggio è fallito ancora {count} di volte. La memoria è sempre bloccata o piena; puoi continuare a giocare in questa scheda.",
    other:
      "Il salvataggio è fallito ancora {count} volte. La memoria è sempre bloccata o piena; puoi continuare a giocare in questa scheda.",
  },
  "notice.impossible": "In questa pagina le partite non vengono salvate.",
  "notice.cleared": "I tuoi dati salvati sono stati eliminati altrove. La tua prossima mossa li salverà di nuovo.",
  "notice.resaved": "I tuoi dati erano stati eliminati altrove, quindi questa partita è stata salvata di nuovo.",
  "notice.conflict":
    "Mentre questa partita non si poteva salvare, ne è stata salvata un’altra. Se salvi questa, la sostituirà.",
  "notice.unreadable":
    "La partita salvata non si può leggere. Puoi giocare, ma non si salva niente finché non la scarti.",
  "notice.newer":
    "La partita salvata viene da una versione più nuova. Puoi giocare, ma non si salva niente finché non la scarti.",
  "notice.retry": "Riprova a salvare",
  "notice.discard": "Scarta la partita salvata",
  failure: "Questo gioco non può funzionare qui: {cause}.",
  "failure.old": "Questo browser è troppo vecchio per il gioco: aggiornalo o provane un altro.",

  "announce.status": "{status}.",
  "announce.start": "Nuova partita.",
  "announce.returned": "La partita è di nuovo sulla griglia.",
  "announce.undo": "Annullato: {moves}.",
  "announce.reset": "Il punteggio è azzerato.",
  "announce.reset-unsaved": "Il punteggio è azzerato solo in questa scheda, perché non è stato possibile salvarlo.",
  "announce.deleted": "I dati salvati sono stati eliminati.",
  "announce.recovered": "Il salvataggio funziona di nuovo.",

  "dots.title": "Punti e quadrati",
  "dots.board": "Griglia di {columns} per {rows} quadrati",
  "dots.mark.human": "T",
  "dots.mark.computer": "C",
  "dots.mark.first": "1",
  "dots.mark.second": "2",

  "dots.line.free": "Linea {move}, libera",
  "dots.line.drawn": "Linea {move}, tracciata",
  "dots.line.human": "Linea {move}, tracciata da te",
  "dots.line.computer": "Linea {move}, tracciata dal computer",
  "dots.line.player": "Linea {move}, tracciata dal giocatore {mark}",
  "dots.line.named": "Linea {move}, tracciata da {name}",
  "dots.sides": {
    one: "il quadrato {box} ha {count} lato",
    many: "il quadrato {box} ha {count} di lati",
    other: "il quadrato {box} ha {count} lati",
  },
  "dots.box": "Quadrato {box}",
  "dots.box.human": "Quadrato {box}, tuo",
  "dots.box.computer": "Quadrato {box}, del computer",
  "dots.box.player": "Quadrato {box}, del giocatore {mark}",
  "dots.box.named": "Quadrato {box}, di {name}",
  "dots.chain": {
    one: "Catena di {count} quadrato in {box}",
    many: "Catena di {count} di quadrati da {box}",
    other: "Catena di {count} quadrati da {box}",
  },
  "dots.loop": {
    one: "Anello di {count} quadrato in {box}",
    many: "Anello di {count} di quadrati da {box}",
    other: "Anello di {count} quadrati da {box}",
  },

  "dots.moved.human": "Hai tracciato {moves}.",
  "dots.moved.computer": "Il computer ha tracciato {moves}.",
  "dots.moved.player": "Il giocatore {mark} ha tracciato {moves}.",
  "dots.moved.named": "{name} ha tracciato {moves}.",
  "dots.moved.for-you": "Il computer ha tracciato {moves} per te.",
  "dots.took.human": {
    one: "Hai preso {count} quadrato.",
    many: "Hai preso {count} di quadrati.",
    other: "Hai preso {count} quadrati.",
  },
  "dots.took.computer": {
    one: "Ha preso {count} quadrato.",
    many: "Ha preso {count} di quadrati.",
    other: "Ha preso {count} quadrati.",
  },
  "dots.took.player": {
    one: "Il giocatore {mark} ha preso {count} quadrato.",
    many: "Il giocatore {mark} ha preso {count} di quadrati.",
    other: "Il giocatore {mark} ha preso {count} quadrati.",
  },
  "dots.took.named": {
    one: "{name} ha preso {count} quadrato.",
    many: "{name} ha preso {count} di quadrati.",
    other: "{name} ha preso {count} quadrati.",
  },
  "dots.score": "Punteggio: {one}, {scoreOne}; {two}, {scoreTwo}.",

  "dots.action.new": "Nuova partita",
  "dots.action.again": "Gioca ancora",
  "dots.ask-new.text": "Vuoi lasciare questa partita e iniziarne un’altra?",
  "dots.ask-new.yes": "Nuova partita",
  "dots.ask-new.no": "Continua",

  "dots.margin.win": "vince di {count}",
  "dots.margin.loss": "perde di {count}",
  "dots.reason.takes-box": "Prende un quadrato.",
  "dots.reason.safe": "È sicura: non offre nessun quadrato.",
  "dots.reason.gives-least": "È quella che regala di meno.",
  "dots.reason.declines-two": "Restituisce due quadrati per tenere il controllo.",
  "dots.reason.declines-four": "Restituisce quattro quadrati per tenere il controllo.",
  "dots.reason.sacrifice": "È un sacrificio.",

  "dots.review.chains": "Catene",
  "dots.review.costs": "Dove si sono persi quadrati",
  "dots.verdict.cost": {
    one: "È costata {count} quadrato; era meglio {move}.",
    many: "È costata {count} di quadrati; era meglio {move}.",
    other: "È costata {count} quadrati; era meglio {move}.",
  },
  "dots.why.took-two":
    "La mossa ha preso uno degli ultimi due quadrati. Restituirli entrambi avrebbe tenuto il controllo.",
  "dots.why.took-four":
    "La mossa ha preso uno degli ultimi quattro quadrati. Restituirli tutti avrebbe tenuto il controllo.",
  "dots.why.missed-hand-back":
    "La mossa ha preso un quadrato. Era meglio restituire i quadrati, perché chi li prende deve muovere ancora.",
  "dots.why.wrong-order":
    "La mossa ha preso i quadrati nell’ordine sbagliato, e gli ultimi non si possono più restituire.",
  "dots.why.declined": "La mossa ha restituito quadrati che valevano più del controllo.",
  "dots.why.left-boxes": "La mossa ha lasciato un quadrato che si poteva prendere.",
  "dots.why.missed-sacrifice": "La mossa era sicura, ma era meglio regalare uno o due quadrati.",
  "dots.why.offered-pair":
    "La mossa ha aperto due quadrati da un’estremità, quindi si possono restituire. Con un taglio in mezzo, no.",
  "dots.why.chain-before-loop": "La mossa ha aperto una catena lunga, ma era meglio aprire un anello.",
  "dots.why.opened-long-chain": "La mossa ha aperto una catena lunga.",
  "dots.why.opened-loop": "La mossa ha aperto un anello.",
  "dots.why.gave-box": "La mossa ha regalato un quadrato, ma era meglio una linea sicura.",
  "dots.why.gave-boxes": "La mossa ha regalato dei quadrati, ma era meglio una linea sicura.",
  "dots.why.gave-more": "La mossa ha regalato più quadrati del necessario.",
  "dots.why.chain-count": {
    one: "Con il gioco migliore lascia {count} catena lunga, e il controllo va all’altra parte.",
    many: "Con il gioco migliore lascia {count} di catene lunghe, e il controllo va all’altra parte.",
    other: "Con il gioco migliore lascia {count} catene lunghe, e il controllo va all’altra parte.",
  },
  "dots.why.chain-count-instead": "{move} ne lascia {count}, e l’altra parte deve aprire per prima.",
  "dots.why.lost-control":
    "Con il gioco migliore costringe ad aprire la prima catena lunga o il primo anello, e il controllo va all’altra parte.",
  "dots.why.lost-control-instead": "Dopo {move}, l’altra parte deve aprire per prima.",
  "dots.why.allowed-long-chain":
    "Con il gioco migliore lascia formare una catena lunga o un anello, e il controllo va all’altra parte.",
  "dots.why.allowed-long-chain-instead": "Dopo {move}, nessuno deve aprirne.",
  "dots.why.missed-long-chain":
    "Con il gioco migliore l’altra parte se la cava: non deve aprire né catene lunghe né anelli.",
  "dots.why.missed-long-chain-instead": "Dopo {move}, dovrebbe farlo.",
  "dots.why.control-too-dear":
    "Con il gioco migliore ottiene il controllo, ma qui senza controllo si prendono più quadrati.",
  "dots.why.too-few-loops": {
    one: "Il controllo va comunque all’altra parte, e gli anelli lo rendono caro da tenere. Con il gioco migliore la mossa lascia {count} anello.",
    many: "Il controllo va comunque all’altra parte, e gli anelli lo rendono caro da tenere. Con il gioco migliore la mossa lascia {count} di anelli.",
    other:
      "Il controllo va comunque all’altra parte, e gli anelli lo rendono caro da tenere. Con il gioco migliore la mossa lascia {count} anelli.",
  },
  "dots.why.chains-too-long": {
    one: "Il controllo va comunque all’altra parte, quindi tieni corte le catene. Con il gioco migliore la mossa lascia {count} quadrato in catene lunghe e anelli.",
    many: "Il controllo va comunque all’altra parte, quindi tieni corte le catene. Con il gioco migliore la mossa lascia {count} di quadrati in catene lunghe e anelli.",
    other:
      "Il controllo va comunque all’altra parte, quindi tieni corte le catene. Con il gioco migliore la mossa lascia {count} quadrati in catene lunghe e anelli.",
  },
  "dots.why.too-few-chains": {
    one: "Il controllo va comunque all’altra parte, che per tenerlo paga due quadrati a catena. Con il gioco migliore la mossa lascia {count} catena lunga.",
    many: "Il controllo va comunque all’altra parte, che per tenerlo paga due quadrati a catena. Con il gioco migliore la mossa lascia {count} di catene lunghe.",
    other:
      "Il controllo va comunque all’altra parte, che per tenerlo paga due quadrati a catena. Con il gioco migliore la mossa lascia {count} catene lunghe.",
  },
  "dots.why.too-many-loops": {
    one: "La mossa ottiene il controllo, ma tenerlo costa quattro quadrati per anello. Con il gioco migliore lascia {count} anello.",
    many: "La mossa ottiene il controllo, ma tenerlo costa quattro quadrati per anello. Con il gioco migliore lascia {count} di anelli.",
    other:
      "La mossa ottiene il controllo, ma tenerlo costa quattro quadrati per anello. Con il gioco migliore lascia {count} anelli.",
  },
  "dots.why.chains-too-short": {
    one: "La mossa ottiene il controllo, che però vale di più con catene più lunghe. Con il gioco migliore lascia {count} quadrato in catene lunghe e anelli.",
    many: "La mossa ottiene il controllo, che però vale di più con catene più lunghe. Con il gioco migliore lascia {count} di quadrati in catene lunghe e anelli.",
    other:
      "La mossa ottiene il controllo, che però vale di più con catene più lunghe. Con il gioco migliore lascia {count} quadrati in catene lunghe e anelli.",
  },
  "dots.why.too-many-chains": {
    one: "La mossa ottiene il controllo, ma tenerlo costa due quadrati a catena. Con il gioco migliore lascia {count} catena lunga.",
    many: "La mossa ottiene il controllo, ma tenerlo costa due quadrati a catena. Con il gioco migliore lascia {count} di catene lunghe.",
    other:
      "La mossa ottiene il controllo, ma tenerlo costa due quadrati a catena. Con il gioco migliore lascia {count} catene lunghe.",
  },
  "dots.why.short-chains": {
    one: "Non si apre nessuna catena lunga, quindi conta chi prende ognuna di quelle corte. Con il gioco migliore l’altra parte prende {count} quadrato.",
    many: "Non si apre nessuna catena lunga, quindi conta chi prende ognuna di quelle corte. Con il gioco migliore l’altra parte prende {count} di quadrati.",
    other:
      "Non si apre nessuna catena lunga, quindi conta chi prende ognuna di quelle corte. Con il gioco migliore l’altra parte prende {count} quadrati.",
  },
  "dots.why.gave-early-boxes":
    "Contano anche i quadrati prima delle catene lunghe. Con il gioco migliore l’altra parte ne prende {count}.",
  "dots.why.missed-early-boxes":
    "Contano anche i quadrati prima delle catene lunghe. Con il gioco migliore la mossa ne fa prendere {count}.",
  "dots.why.count-instead": "Con {move}, il numero sarebbe {count}.",

  "dots.idea.take-all": "Prendi tutti i quadrati: qui restituire gli ultimi costa troppo.",
  "dots.idea.decline-two": "Restituisci gli ultimi due quadrati, così poi deve muovere l’altra parte.",
  "dots.idea.decline-four": "Restituisci gli ultimi quattro quadrati dell’anello, così poi deve muovere l’altra parte.",
  "dots.idea.last-safe-line":
    "Traccia una linea sicura che non ne lasci altre, così l’altra parte deve regalare qualcosa per prima.",
  "dots.idea.shortest-chain": "Se non restano linee sicure, apri la catena che regala meno quadrati.",
  "dots.idea.middle-cut": "Regala due quadrati con la linea che li separa, così non si possono restituire.",
  "dots.idea.loop-first":
    "Apri l’anello, anche se c’è una catena più corta: tenere il controllo costa quattro quadrati in un anello, e solo due in una catena.",
  "dots.idea.sacrifice": "Regala un quadrato, anche se c’è una linea sicura: qui andare sul sicuro è peggio.",

  "dots.setting.strategy": "Strategia del computer",
  "dots.strategy.casual": "Distratto",
  "dots.strategy.calm": "Calmo",
  "dots.strategy.crafty": "Furbo",
  "dots.strategy.expert": "Esperto",
  "dots.strategy.ladder": "Scala",
  "dots.setting.level": "Livello",
  "dots.level.auto": "Auto",
  "dots.level.name": "Livello {number}",
  "dots.level.up": "Sali: la prossima partita è al livello {number}.",
  "dots.level.down": "La prossima partita è al livello {number}.",
  "dots.setting.first": "Chi inizia",
  "dots.first.human": "Tu",
  "dots.first.computer": "Computer",
  "dots.first.take-turns": "Si inizia a turno",
  "dots.first.alternate": "A turno",

  "dots.help.rules":
    "A turno, tracciate una linea tra due punti vicini. Chi traccia il quarto lato di un quadrato lo prende e muove ancora; non è mai obbligatorio. Quando tutte le linee sono tracciate, vince chi ha più quadrati.",
  "dots.help.casual": "Prende un quadrato se può, altrimenti gioca a caso. Si può battere.",
  "dots.help.calm": "Prende i quadrati e cerca di non offrirne. Si può battere.",
  "dots.help.crafty": "Gioca come Calmo, e le ultime undici linee alla perfezione. Si può battere.",
  "dots.help.expert":
    "Ottiene il miglior risultato possibile sulle griglie fino a 12 quadrati, quindi lo batte solo un gioco perfetto dalla parte vincente. Sul 4×4, dalla griglia vuota, non perde mai e vince ogni volta che glielo permetti. Negli altri casi gioca alla perfezione appena ha risolto la posizione.",
  "dots.help.ladder":
    "Dieci livelli. Con Auto sali di uno quando vinci senza aiuti e senza annullare, e scendi di uno quando perdi.",
  "dots.help.level-1":
    "Traccia linee dove capita e spesso non vede un quadrato, quindi prendi ogni quadrato che ha tre lati.",
  "dots.help.level-2":
    "Di solito prende i quadrati, ma guarda poco che cosa regala, quindi evita di tracciare il terzo lato di un quadrato.",
  "dots.help.level-3":
    "Prende quasi tutti i quadrati e di solito va sul sicuro, quindi aspetta le sue sviste e non farne tu.",
  "dots.help.level-4":
    "Prende ogni quadrato e va sul sicuro finché può, ma spesso apre una catena più lunga del necessario, quindi conta e regala la più corta.",
  "dots.help.level-5":
    "Regala sempre la catena più corta e a volte ti restituisce gli ultimi due quadrati di una catena. Impara questo trucco: costringe l’altra parte ad aprire la prossima.",
  "dots.help.level-6":
    "Ti restituisce gli ultimi due quadrati per tenere il controllo delle catene lunghe, quindi fagli aprire la prima catena lunga.",
  "dots.help.level-7":
    "Calcola con esattezza gli ultimi turni, quindi conta le catene lunghe prima che finiscano le linee sicure.",
  "dots.help.level-8":
    "Guarda avanti di otto turni o più (meno su una griglia piccola) e sacrifica un quadrato per avere il controllo, quindi pensa presto al numero di catene lunghe.",
  "dots.help.level-9":
    "Ragiona come Esperto negli ultimi tredici turni o più (meno su una griglia piccola), quindi dai forma alle catene prima.",
  "dots.help.level-10":
    "Esperto: valuta chi avrà il controllo e dimostra il risultato appena può, quindi di solito basta una svista per perdere.",
  "dots.help.keys":
    "Tastiera: Tab entra nella griglia e ne esce. Le frecce passano da una linea all’altra, e Maiusc con una freccia passa tra linee orizzontali e verticali. Home e Fine vanno alla prima e all’ultima linea. Invio o Spazio traccia.",

  "tictactoe.title": "Tris",
  "tictactoe.board": "Griglia di {columns} per {rows} caselle",
  "tictactoe.mark.first": "X",
  "tictactoe.mark.second": "O",

  "tictactoe.square.free": "Casella {move}, libera",
  "tictactoe.square.human": "Casella {move}, {mark}, tua",
  "tictactoe.square.computer": "Casella {move}, {mark}, del computer",
  "tictactoe.square.player": "Casella {move}, {mark}",
  "tictactoe.square.named": "Casella {move}, {mark}, di {name}",
  "tictactoe.square.winning": "nella fila vincente",

  "tictactoe.moved.human": "Hai giocato {moves}.",
  "tictactoe.moved.computer": "Il computer ha giocato {moves}.",
  "tictactoe.moved.player": "Il giocatore {mark} ha giocato {moves}.",
  "tictactoe.moved.named": "{name} ha giocato {moves}.",
  "tictactoe.moved.for-you": "Il computer ha giocato {moves} per te.",
  "tictactoe.row": "Caselle vincenti: {moves}.",

  "tictactoe.action.new": "Nuova partita",
  "tictactoe.action.again": "Rivincita",

  "tictactoe.reason.wins": "Vince subito.",
  "tictactoe.reason.blocks": "Blocca una fila.",
  "tictactoe.reason.fork": "Crea una doppia minaccia: due modi per vincere.",
  "tictactoe.reason.stops-fork": "Evita una doppia minaccia.",
  "tictactoe.reason.threat": "Minaccia di completare una fila.",
  "tictactoe.reason.quiet": "È una mossa tranquilla.",

  "tictactoe.why.missed-win": "La mossa ha mancato una fila pronta da completare.",
  "tictactoe.why.missed-block": "La mossa non ha bloccato la fila dell’altra parte.",
  "tictactoe.why.missed-fork": "La mossa ha mancato una doppia minaccia.",
  "tictactoe.why.allowed-fork": "La mossa ha permesso una doppia minaccia.",
  "tictactoe.why.missed-threats": "La mossa ha mancato una serie di minacce vincente.",
  "tictactoe.why.allowed-threats": "La mossa ha permesso una serie di minacce che non si può fermare.",
  "tictactoe.why.helpful-block":
    "La mossa ha creato una minaccia, ma per bloccarla l’altra parte mette un segno proprio dove le serve.",
  "tictactoe.why.allowed-build-up":
    "La mossa ha lasciato che l’altra parte preparasse una serie di minacce con una mossa tranquilla.",
  "tictactoe.why.missed-build-up": "C’era una mossa tranquilla che preparava una serie di minacce.",
  "tictactoe.why.fewer-rows": "Cerca una casella che stia su molte file ancora possibili. Questa sta su {count}.",
  "tictactoe.why.count-instead": "Con {move}, il numero sarebbe {count}.",

  "tictactoe.idea.win": "Completa la fila.",
  "tictactoe.idea.block": "Blocca la fila dell’altra parte.",
  "tictactoe.idea.fork": "Crea due minacce insieme: se ne può bloccare solo una.",
  "tictactoe.idea.stop-fork": "Ferma la doppia minaccia prima che nasca.",
  "tictactoe.idea.threats": "Crea minacce che obbligano a rispondere, finché una è doppia.",
  "tictactoe.idea.stop-threats": "Ferma una serie di minacce prima che inizi.",

  "tictactoe.setting.strategy": "Difficoltà",
  "tictactoe.strategy.easy": "Facile",
  "tictactoe.strategy.medium": "Media",
  "tictactoe.strategy.unbeatable": "Imbattibile",
  "tictactoe.first.computer": "Inizia il computer",
  "tictactoe.first.alternate": "Si inizia a turno",

  "tictactoe.help.rules":
    "Inizia X, poi si gioca a turno. Vince chi fa tre in fila, in orizzontale, in verticale o in diagonale; su 4×4 e 5×5 ne servono quattro. Una griglia piena senza file è un pareggio.",
  "tictactoe.help.easy": "Gioca a caso.",
  "tictactoe.help.medium": "Vince o blocca quando può, e preferisce il centro. Una doppia minaccia lo batte.",
  "tictactoe.help.unbeatable": "Calcola fino alla fine. Non si lascia mai sfuggire una vittoria o un pareggio.",
  "tictactoe.help.keys":
    "Tastiera: Tab entra nella griglia e ne esce. Le frecce passano da una casella all’altra. Home e Fine vanno alla prima e all’ultima casella. Invio o Spazio gioca.",
});
