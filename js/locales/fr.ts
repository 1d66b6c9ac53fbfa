/** French. Model-translated, and not checked by a native speaker. */

import { registerLocale } from "../messages/locale.js";

registerLocale("fr", {
  separator: ", ",

  "name.human": "Vous",
  "name.computer": "Ordi",
  "name.player": "Joueur {mark}",
  "turn.human": "À vous",
  "turn.computer": "À l’ordi",
  "turn.player": "Au joueur {mark}",
  "turn.named": "À {name}",
  "won.human": "Vous gagnez",
  "won.computer": "L’ordi gagne",
  "won.player": "Le joueur {mark} gagne",
  "won.named": "{name} gagne",
  "won.side": "Votre camp gagne",
  "resigned.human": "Vous avez abandonné.",
  "resigned.computer": "L’ordinateur a abandonné.",
  "resigned.player": "Le joueur {mark} a abandonné.",
  "resigned.named": "{name} a abandonné.",
  solved: "Résolu",
  "given-up": "Abandonné",
  drawn: "Match nul",
  thinking: "L’ordi réfléchit…",
  "thinking.named": "{name} réfléchit…",

  "moved.position": "{moves} fait partie de la position de départ.",
  "move.newest": "dernier coup",
  "move.hinted": "indice",
  "move.better": "meilleur coup",
  "move.marked": "avec un repère",
  "move.labelled": "avec l’étiquette {text}",

  "action.undo": "Annuler",
  "action.hint": "Indice",
  "action.review": "Analyse",
  "action.resign": "Abandonner",
  "action.reset": "Remettre à zéro",
  "action.apply": "La commencer",
  "tally.wins": "Victoires",
  "tally.draws": "Nuls",
  "tally.losses": "Défaites",
  "tally.counts-once":
    "Une partie ne compte que la première fois qu’elle se termine\u00a0; le bilan reste donc inchangé.",
  "ask-reset.text": "Effacer ce bilan pour de bon\u00a0?",
  "ask-reset.computer": "C’est le bilan contre l’ordinateur.",
  "ask-reset.human": "C’est le bilan entre deux joueurs.",
  "ask-reset.yes": "Effacer le bilan",
  "ask-reset.no": "Le garder",
  "ask-resign.text": "Abandonner et perdre cette partie\u00a0?",
  "ask-resign.who": "Qui abandonne et perd cette partie\u00a0?",
  "ask-resign.for": "{name}\u00a0: abandonner et perdre cette partie\u00a0?",
  "ask-resign.yes": "Abandonner",
  "ask-resign.no": "Continuer",
  "ask-delete.text": "Supprimer pour de bon la partie enregistrée, les bilans et les noms\u00a0?",
  "ask-delete.yes": "Supprimer",
  "ask-delete.no": "Les garder",

  "goal.making": "Création d’un problème…",
  "goal.win": "Gagnez à partir d’ici.",
  "goal.draw": "Conservez le nul.",
  "goal.judging": "Vérification de votre coup…",
  "goal.on-track": "C’est juste jusqu’ici.",
  "goal.unproven": "Le temps a manqué pour prouver si votre coup est juste ou non.",
  "goal.solved": "Résolu sans aide\u00a0!",
  "goal.solved-assisted": "Résolu avec de l’aide.",
  "goal.given-up": "Vous avez renoncé à ce problème.",
  "goal.no-answer": "Aucune solution n’a pu être prouvée à temps.",
  "goal.other-day": "C’est le problème du {day}.",
  "goal.try-again": "Réessayer",
  "goal.from-start": "Depuis le début",
  "goal.refute": "Voir pourquoi",
  "goal.give-up": "Renoncer",
  "goal.play-answer": "Voir la suite",
  "goal.restart": "Recommencer",
  "goal.next": "Problème suivant",
  "goal.today": "Problème du jour",
  "answer.win": "La solution est {move}, qui gagne.",
  "answer.draw": "La solution est {move}, qui assure au moins la nulle.",
  "missed.draw": "Après {move}, un jeu parfait ne donne que le nul.",
  "missed.loss": "Après {move}, même un jeu parfait perd.",

  "hint.searching": "Recherche d’un bon coup…",
  "hint.dismiss": "Masquer l’indice",
  "hint.text": "Essayez {move}. {reason} {proof}",
  "hint.proven-best": "Meilleur coup prouvé\u00a0: il {result}.",
  "hint.proven-result": "Aucun coup ne fait mieux. C’est prouvé\u00a0: il {result}.",
  "hint.estimate": "C’est une estimation, sans preuve.",
  "result.win": "gagne",
  "result.draw": "fait match nul",
  "result.loss": "perd",
  "result.unknown": "résultat inconnu",
  "badge.win": "Gain",
  "badge.draw": "Nul",
  "badge.loss": "Perte",
  "badge.unknown": "?",

  "review.position": "Coup {number} sur {count}",
  "review.slider": "Coup affiché",
  "review.first-move": "Aller au début",
  "review.previous-move": "Coup précédent",
  "review.next-move": "Coup suivant",
  "review.last-move": "Aller à la fin",
  "review.start": "Le plateau vide.",
  "review.results": "Tous les coups",
  "review.play-on": "Jouer d’ici",
  "review.retry": "Rejouer ce coup",
  "review.copy": "Copier la partie",
  "review.copied": "Copiée",
  "review.select": "Sélectionnez ce texte et copiez-le",
  "review.close": "Fermer",
  "review.working": "Analyse des coups…",
  "review.mistakes": "Le résultat a basculé au coup",
  "review.no-mistakes": "Aucune erreur n’a été prouvée.",
  "side-line.text": "Ceci est une variante.",
  "side-line.back": "Retour à la partie",
  "summary.turned": "Le coup {to} a décidé de la partie.",
  "summary.between": "La partie a basculé quelque part du coup {from} au coup {to}.",
  "summary.settled": "Le résultat n’a plus changé après le coup {to}\u00a0; ce qui précède n’est pas prouvé.",
  "summary.level": "Aucun camp n’a laissé de chance à l’autre\u00a0: c’était nul de bout en bout.",
  "summary.lost-opener": "Ici, qui commence perd contre un jeu parfait, et l’autre camp n’a laissé aucune chance.",
  "summary.lost-second":
    "Ici, qui joue en second perd contre un jeu parfait, et l’autre camp n’a laissé aucune chance.",
  "summary.chance-opener":
    "Ici, qui commence perd contre un jeu parfait, mais le coup {from} a offert une chance, et le coup {to} l’a perdue pour de bon.",
  "summary.chance-second":
    "Ici, qui joue en second perd contre un jeu parfait, mais le coup {from} a offert une chance, et le coup {to} l’a perdue pour de bon.",
  "summary.resigned": "La partie a été abandonnée alors qu’elle n’était pas perdue.",
  "summary.unknown": "La dernière position est trop vaste pour être résolue rapidement.",
  "summary.deepening": "L’analyse continue…",
  "mistake.human": "Coup {number}, votre erreur",
  "mistake.computer": "Coup {number}, erreur de l’ordinateur",
  "mistake.player": "Coup {number}, erreur du joueur {mark}",
  "mistake.named": "Coup {number}, erreur commise par {name}",
  "verdict.win": "Cela conserve le gain.",
  "verdict.draw": "Cela conserve le nul.",
  "verdict.loss": "Contre un jeu parfait, tous les coups perdent ici.",
  "verdict.win-to-draw": "Le gain est devenu un nul\u00a0; {move} gagne.",
  "verdict.win-to-loss": "Le gain est devenu une défaite\u00a0; {move} gagne.",
  "verdict.draw-to-loss": "Le nul est devenu une défaite\u00a0; {move} le conserve.",
  "verdict.pending": "Pas encore prouvé.",
  "verdict.unknown": "Effet inconnu\u00a0: la position était trop vaste pour être résolue.",

  "panel.settings": "Réglages",
  "panel.help": "Règles",
  "panel.storage": "Sauvegarde",
  "setting.size": "Plateau",
  "setting.opponent": "Adversaire",
  "setting.name": "Nom du joueur {mark}",
  "opponent.computer": "Ordinateur",
  "opponent.human": "Deux joueurs",
  pending: "Vos nouveaux réglages s’appliqueront à la prochaine partie.",

  "storage.local": {
    one: "Enregistré dans ce navigateur\u00a0: vos réglages, le bilan et une partie de {count} coup.",
    many: "Enregistré dans ce navigateur\u00a0: vos réglages, le bilan et une partie de {count} de coups.",
    other: "Enregistré dans ce navigateur\u00a0: vos réglages, le bilan et une partie de {count} coups.",
  },
  "storage.session": {
    one: "Enregistré jusqu’à la fermeture de l’onglet\u00a0: vos réglages, le bilan et une partie de {count} coup.",
    many: "Enregistré jusqu’à la fermeture de l’onglet\u00a0: vos réglages, le bilan et une partie de {count} de coups.",
    other: "Enregistré jusqu’à la fermeture de l’onglet\u00a0: vos réglages, le bilan et une partie de {count} coups.",
  },
  "storage.empty": "Rien n’est enregistré. La sauvegarde commence à votre premier coup.",
  "storage.blocked": "Rien ne peut être enregistré\u00a0: le stockage de ce navigateur est bloqué ou plein.",
  "storage.off": "Ce plateau n’enregistre rien.",
  "storage.unreadable": "Il existe une sauvegarde que cette version ne peut pas lire.",
  "storage.privacy": "Rien ne quitte cet appareil.",
  "storage.delete": "Supprimer la sauvegarde",

  "notice.failed": "Ce navigateur n’enregistre pas votre partie. Vous pouvez continuer dans cet onglet.",
  "notice.failed-again": {
    one: "La sauvegarde a encore échoué. Le stockage est toujours bloqué ou plein\u00a0; vous pouvez continuer dans cet onglet.",
    many: "La sauvegarde a encore échoué {count} de fois. Le stockage est toujours bloqué ou plein\u00a0; vous pouvez continuer dans cet onglet.",
    other:
      "La sauvegarde a encore échoué {count} fois. Le stockage est toujours bloqué ou plein\u00a0; vous pouvez continuer dans cet onglet.",
  },
  "notice.impossible": "Les parties ne sont pas enregistrées sur cette page.",
  "notice.cleared": "Votre sauvegarde a été supprimée ailleurs. Votre prochain coup la recréera.",
  "notice.resaved": "Votre sauvegarde avait été supprimée ailleurs\u00a0; cette partie a donc été réenregistrée.",
  "notice.conflict":
    "Une autre partie a été enregistrée alors que celle-ci ne pouvait pas l’être. Enregistrer celle-ci la remplacera.",
  "notice.unreadable":
    "La partie enregistrée est illisible. Vous pouvez jouer, mais rien ne sera enregistré avant sa suppression.",
  "notice.newer":
    "La partie enregistrée vient d’une version plus récente. Vous pouvez jouer, mais rien ne sera enregistré avant sa suppression.",
  "notice.retry": "Réessayer d’enregistrer",
  "notice.discard": "Supprimer la partie enregistrée",
  failure: "Ce jeu ne peut pas fonctionner ici\u00a0: {cause}.",
  "failure.old": "Ce navigateur est trop ancien pour le jeu\u00a0: il faut le mettre à jour ou en essayer un autre.",

  "announce.status": "{status}.",
  "announce.start": "Nouvelle partie.",
  "announce.returned": "La partie est de retour sur le plateau.",
  "announce.undo": "Annulé\u00a0: {moves}.",
  "announce.reset": "Le bilan est remis à zéro.",
  "announce.reset-unsaved": "Le bilan n’est remis à zéro que dans cet onglet, car l’enregistrement a échoué.",
  "announce.deleted": "La sauvegarde est supprimée.",
  "announce.recovered": "La sauvegarde fonctionne de nouveau.",

  "dots.title": "Jeu des petits carrés",
  "dots.board": "Plateau de {columns} carrés sur {rows}",
  "dots.mark.human": "V",
  "dots.mark.computer": "O",
  "dots.mark.first": "1",
  "dots.mark.second": "2",

  "dots.line.free": "Trait {move}, libre",
  "dots.line.drawn": "Trait {move}, tracé",
  "dots.line.human": "Trait {move}, tracé par vous",
  "dots.line.computer": "Trait {move}, tracé par l’ordinateur",
  "dots.line.player": "Trait {move}, tracé par le joueur {mark}",
  "dots.line.named": "Trait {move}, tracé par {name}",
  "dots.sides": {
    one: "le carré {box} a {count} côté",
    many: "le carré {box} a {count} de côtés",
    other: "le carré {box} a {count} côtés",
  },
  "dots.box": "Carré {box}",
  "dots.box.human": "Carré {box}, à vous",
  "dots.box.computer": "Carré {box}, à l’ordinateur",
  "dots.box.player": "Carré {box}, au joueur {mark}",
  "dots.box.named": "Carré {box}, à {name}",
  "dots.chain": {
    one: "Chaîne de {count} carré en {box}",
    many: "Chaîne de {count} de carrés depuis {box}",
    other: "Chaîne de {count} carrés depuis {box}",
  },
  "dots.loop": {
    one: "Boucle de {count} carré en {box}",
    many: "Boucle de {count} de carrés depuis {box}",
    other: "Boucle de {count} carrés depuis {box}",
  },

  "dots.moved.human": "Vous avez tracé {moves}.",
  "dots.moved.computer": "L’ordinateur a tracé {moves}.",
  "dots.moved.player": "Le joueur {mark} a tracé {moves}.",
  "dots.moved.named": "{name} a tracé {moves}.",
  "dots.moved.for-you": "L’ordinateur a tracé {moves} pour vous.",
  "dots.took.human": {
    one: "Vous avez pris {count} carré.",
    many: "Vous avez pris {count} de carrés.",
    other: "Vous avez pris {count} carrés.",
  },
  "dots.took.computer": {
    one: "Il a pris {count} carré.",
    many: "Il a pris {count} de carrés.",
    other: "Il a pris {count} carrés.",
  },
  "dots.took.player": {
    one: "Le joueur {mark} a pris {count} carré.",
    many: "Le joueur {mark} a pris {count} de carrés.",
    other: "Le joueur {mark} a pris {count} carrés.",
  },
  "dots.took.named": {
    one: "{name} a pris {count} carré.",
    many: "{name} a pris {count} de carrés.",
    other: "{name} a pris {count} carrés.",
  },
  "dots.score": "Score\u00a0: {one}, {scoreOne}\u00a0; {two}, {scoreTwo}.",

  "dots.action.new": "Nouvelle partie",
  "dots.action.again": "Rejouer",
  "dots.ask-new.text": "Abandonner et recommencer\u00a0?",
  "dots.ask-new.yes": "Nouvelle partie",
  "dots.ask-new.no": "Continuer",

  "dots.margin.win": "gagne de {count}",
  "dots.margin.loss": "perd de {count}",
  "dots.reason.takes-box": "Il prend un carré.",
  "dots.reason.safe": "Il est sûr\u00a0: il n’offre aucun carré.",
  "dots.reason.gives-least": "C’est lui qui cède le moins.",
  "dots.reason.declines-two": "Il laisse deux carrés pour garder la main.",
  "dots.reason.declines-four": "Il laisse quatre carrés pour garder la main.",
  "dots.reason.sacrifice": "C’est un sacrifice.",

  "dots.review.chains": "Chaînes",
  "dots.review.costs": "Carrés perdus au coup",
  "dots.verdict.cost": {
    one: "Ce coup a coûté {count} carré\u00a0; {move} était meilleur.",
    many: "Ce coup a coûté {count} de carrés\u00a0; {move} était meilleur.",
    other: "Ce coup a coûté {count} carrés\u00a0; {move} était meilleur.",
  },
  "dots.why.took-two":
    "Ce coup a pris l’un des deux derniers carrés. Laisser les deux aurait permis de garder la main.",
  "dots.why.took-four":
    "Ce coup a pris l’un des quatre derniers carrés. Laisser les quatre aurait permis de garder la main.",
  "dots.why.missed-hand-back":
    "Ce coup a pris un carré. Il valait mieux laisser les carrés, car qui les prend doit rejouer.",
  "dots.why.wrong-order": "Ce coup a pris les carrés dans le mauvais ordre\u00a0: on ne peut plus rendre les derniers.",
  "dots.why.declined": "Ce coup a laissé des carrés qui valaient plus que de garder la main.",
  "dots.why.left-boxes": "Ce coup a laissé un carré qui était à prendre.",
  "dots.why.missed-sacrifice": "Ce coup était sûr, mais il valait mieux céder un ou deux carrés.",
  "dots.why.offered-pair":
    "Ce coup a ouvert deux carrés par le bout\u00a0: on peut donc les rendre. Une coupe au milieu l’empêche.",
  "dots.why.chain-before-loop": "Ce coup a ouvert une longue chaîne, alors qu’il valait mieux ouvrir une boucle.",
  "dots.why.opened-long-chain": "Ce coup a ouvert une longue chaîne.",
  "dots.why.opened-loop": "Ce coup a ouvert une boucle.",
  "dots.why.gave-box": "Ce coup a cédé un carré, alors qu’un trait sûr valait mieux.",
  "dots.why.gave-boxes": "Ce coup a cédé des carrés, alors qu’un trait sûr valait mieux.",
  "dots.why.gave-more": "Ce coup a cédé plus de carrés que nécessaire.",
  "dots.why.chain-count": "Avec le meilleur jeu, l’adversaire prend la main. Nombre de longues chaînes\u00a0: {count}.",
  "dots.why.chain-count-instead": "Après {move}, ce nombre est {count}, et l’adversaire doit ouvrir le premier.",
  "dots.why.lost-control":
    "Avec le meilleur jeu, ce coup oblige à ouvrir la première longue chaîne ou boucle, et l’adversaire prend la main.",
  "dots.why.lost-control-instead": "Après {move}, c’est l’adversaire qui doit ouvrir le premier.",
  "dots.why.allowed-long-chain":
    "Avec le meilleur jeu, ce coup laisse se former une longue chaîne ou une boucle, et l’adversaire a la main.",
  "dots.why.allowed-long-chain-instead": "Après {move}, personne n’a à en ouvrir.",
  "dots.why.missed-long-chain":
    "Avec le meilleur jeu, l’adversaire s’en tire\u00a0: il n’a ni longue chaîne ni boucle à ouvrir.",
  "dots.why.missed-long-chain-instead": "Après {move}, il doit en ouvrir une.",
  "dots.why.control-too-dear":
    "Avec le meilleur jeu, ce coup prend la main, mais ici on gagne plus de carrés sans elle.",
  "dots.why.too-few-loops":
    "L’adversaire prend la main de toute façon, et les boucles la rendent chère à garder. Nombre de boucles avec le meilleur jeu\u00a0: {count}.",
  "dots.why.chains-too-long":
    "L’adversaire prend la main de toute façon\u00a0: il faut donc des chaînes courtes. Carrés dans les longues chaînes et les boucles avec le meilleur jeu\u00a0: {count}.",
  "dots.why.too-few-chains":
    "L’adversaire prend la main de toute façon, et la garder lui coûte deux carrés par chaîne. Nombre de longues chaînes avec le meilleur jeu\u00a0: {count}.",
  "dots.why.too-many-loops":
    "Ce coup prend la main, mais la garder coûte quatre carrés par boucle. Nombre de boucles avec le meilleur jeu\u00a0: {count}.",
  "dots.why.chains-too-short":
    "Ce coup prend la main, mais elle vaut plus avec des chaînes plus longues. Carrés dans les longues chaînes et les boucles avec le meilleur jeu\u00a0: {count}.",
  "dots.why.too-many-chains":
    "Ce coup prend la main, mais la garder coûte deux carrés par chaîne. Nombre de longues chaînes avec le meilleur jeu\u00a0: {count}.",
  "dots.why.short-chains":
    "Aucune longue chaîne ne s’ouvre\u00a0: il faut compter qui prend chacune des courtes. Carrés pour l’adversaire avec le meilleur jeu\u00a0: {count}.",
  "dots.why.gave-early-boxes":
    "Les carrés pris avant les longues chaînes comptent aussi. Avec le meilleur jeu, l’adversaire en prend {count}.",
  "dots.why.missed-early-boxes":
    "Les carrés pris avant les longues chaînes comptent aussi. Avec le meilleur jeu, ce coup en rapporte {count}.",
  "dots.why.count-instead": "Avec {move}, ce serait {count}.",

  "dots.idea.take-all": "Prenez tous les carrés\u00a0: ici, laisser les derniers coûte trop cher.",
  "dots.idea.decline-two": "Laissez les deux derniers carrés, pour que l’adversaire doive jouer ensuite.",
  "dots.idea.decline-four":
    "Laissez les quatre derniers carrés de la boucle, pour que l’adversaire doive jouer ensuite.",
  "dots.idea.last-safe-line":
    "Tracez un trait sûr qui n’en laisse aucun autre, pour que l’adversaire doive céder quelque chose en premier.",
  "dots.idea.shortest-chain": "Quand il ne reste aucun trait sûr, ouvrez la chaîne qui cède le moins de carrés.",
  "dots.idea.middle-cut": "Cédez deux carrés par le trait qui les sépare, pour qu’on ne puisse pas vous les rendre.",
  "dots.idea.loop-first":
    "Ouvrez la boucle, même si une chaîne est plus courte\u00a0: garder la main coûte quatre carrés dans une boucle, et seulement deux dans une chaîne.",
  "dots.idea.sacrifice":
    "Cédez un carré, même s’il reste un trait sûr\u00a0: ici, la prudence donne un moins bon résultat.",

  "dots.setting.strategy": "Stratégie de l’ordinateur",
  "dots.strategy.casual": "Détendu",
  "dots.strategy.calm": "Calme",
  "dots.strategy.crafty": "Rusé",
  "dots.strategy.expert": "Expert",
  "dots.strategy.ladder": "Échelle",
  "dots.setting.level": "Niveau",
  "dots.level.auto": "Auto",
  "dots.level.name": "Niveau {number}",
  "dots.level.up": "Vous montez\u00a0: la prochaine partie est au niveau {number}.",
  "dots.level.down": "La prochaine partie est au niveau {number}.",
  "dots.setting.first": "Qui commence",
  "dots.first.human": "Vous",
  "dots.first.computer": "Ordinateur",
  "dots.first.take-turns": "Commencer à tour de rôle",
  "dots.first.alternate": "Tour à tour",

  "dots.help.rules":
    "Tracez à tour de rôle un trait entre deux points voisins. Tracez le quatrième côté d’un carré pour le gagner et rejouer\u00a0; ce n’est jamais obligatoire. Quand tous les traits sont tracés, celui qui a le plus de carrés gagne.",
  "dots.help.casual": "Prend un carré s’il le peut, et sinon joue au hasard. On peut le battre.",
  "dots.help.calm": "Prend les carrés et tâche de ne pas en offrir. On peut le battre.",
  "dots.help.crafty": "Joue comme Calme, puis joue parfaitement les onze derniers traits. On peut le battre.",
  "dots.help.expert":
    "Obtient le meilleur résultat possible jusqu’à 12 carrés\u00a0: seul un jeu parfait du côté gagnant le bat. En 4×4, depuis le plateau vide, il ne perd jamais et gagne dès que vous le lui permettez. Ailleurs, il joue parfaitement une fois la position résolue.",
  "dots.help.ladder":
    "Dix niveaux. En Auto, vous montez d’un niveau en gagnant sans indice ni annulation, et descendez d’un niveau en perdant.",
  "dots.help.level-1":
    "Trace n’importe où et oublie souvent un carré\u00a0: prenez donc tous ceux qui ont trois côtés.",
  "dots.help.level-2":
    "Prend en général un carré, mais vérifie rarement ce qu’il cède\u00a0: évitez donc de tracer le troisième côté d’un carré.",
  "dots.help.level-3":
    "Prend la plupart des carrés et joue en général prudemment\u00a0: attendez donc ses erreurs sans en faire.",
  "dots.help.level-4":
    "Prend tous les carrés et joue prudemment tant qu’il le peut, mais ouvre souvent une chaîne plus longue que nécessaire\u00a0: comptez donc, et cédez la plus courte.",
  "dots.help.level-5":
    "Cède toujours la chaîne la plus courte et vous laisse parfois les deux derniers carrés d’une chaîne. Apprenez cette ruse\u00a0: elle oblige l’adversaire à ouvrir la suivante.",
  "dots.help.level-6":
    "Vous laisse les deux derniers carrés pour garder la main sur les longues chaînes\u00a0: forcez-le donc à ouvrir la première longue chaîne.",
  "dots.help.level-7":
    "Calcule exactement les derniers tours\u00a0: comptez donc les longues chaînes avant que les traits sûrs ne s’épuisent.",
  "dots.help.level-8":
    "Anticipe huit tours ou plus (moins sur un petit plateau) et sacrifie un carré pour prendre la main\u00a0: prévoyez donc tôt le nombre de longues chaînes.",
  "dots.help.level-9":
    "Réfléchit comme Expert sur les treize derniers tours ou plus (moins sur un petit plateau)\u00a0: façonnez donc les chaînes avant.",
  "dots.help.level-10":
    "Expert\u00a0: il estime qui prendra la main et prouve le résultat dès qu’il le peut\u00a0; une seule erreur suffit donc en général pour perdre.",
  "dots.help.keys":
    "Clavier\u00a0: Tab entre dans le plateau et en sort. Les flèches passent d’un trait à l’autre, et Maj avec une flèche alterne entre traits horizontaux et verticaux. Début et Fin vont au premier et au dernier trait. Entrée ou Espace trace.",

  "tictactoe.title": "Morpion",
  "tictactoe.board": "Plateau de {columns} cases sur {rows}",
  "tictactoe.mark.first": "X",
  "tictactoe.mark.second": "O",

  "tictactoe.square.free": "Case {move}, libre",
  "tictactoe.square.human": "Case {move}, {mark}, à vous",
  "tictactoe.square.computer": "Case {move}, {mark}, à l’ordinateur",
  "tictactoe.square.player": "Case {move}, {mark}",
  "tictactoe.square.named": "Case {move}, {mark}, à {name}",
  "tictactoe.square.winning": "dans l’alignement gagnant",

  "tictactoe.moved.human": "Vous avez joué {moves}.",
  "tictactoe.moved.computer": "L’ordinateur a joué {moves}.",
  "tictactoe.moved.player": "Le joueur {mark} a joué {moves}.",
  "tictactoe.moved.named": "{name} a joué {moves}.",
  "tictactoe.moved.for-you": "L’ordinateur a joué {moves} pour vous.",
  "tictactoe.row": "Cases gagnantes\u00a0: {moves}.",

  "tictactoe.action.new": "Nouvelle partie",
  "tictactoe.action.again": "Revanche",

  "tictactoe.reason.wins": "Il gagne tout de suite.",
  "tictactoe.reason.blocks": "Il bloque un alignement.",
  "tictactoe.reason.fork": "Il crée une fourchette\u00a0: deux façons de gagner.",
  "tictactoe.reason.stops-fork": "Il empêche une fourchette.",
  "tictactoe.reason.threat": "Il menace de compléter un alignement.",
  "tictactoe.reason.quiet": "C’est un coup calme.",

  "tictactoe.why.missed-win": "Ce coup a manqué un alignement prêt à être complété.",
  "tictactoe.why.missed-block": "Ce coup n’a pas bloqué l’alignement adverse.",
  "tictactoe.why.missed-fork": "Ce coup a manqué une fourchette.",
  "tictactoe.why.allowed-fork": "Ce coup a permis une fourchette.",
  "tictactoe.why.missed-threats": "Ce coup a manqué une suite de menaces gagnante.",
  "tictactoe.why.allowed-threats": "Ce coup a permis une suite de menaces imparable.",
  "tictactoe.why.helpful-block":
    "Ce coup a créé une menace, mais la parade forcée place une marque juste là où l’adversaire en a besoin.",
  "tictactoe.why.allowed-build-up": "Ce coup a laissé l’adversaire préparer une suite de menaces par un coup calme.",
  "tictactoe.why.missed-build-up": "Ce coup a manqué un coup calme qui prépare une suite de menaces.",
  "tictactoe.why.fewer-rows":
    "Mieux vaut une case située sur beaucoup d’alignements encore possibles. Celle-ci en compte {count}.",
  "tictactoe.why.count-instead": "Avec {move}, ce serait {count}.",

  "tictactoe.idea.win": "Complétez l’alignement.",
  "tictactoe.idea.block": "Bloquez l’alignement adverse.",
  "tictactoe.idea.fork": "Créez deux menaces à la fois\u00a0: une seule peut être bloquée.",
  "tictactoe.idea.stop-fork": "Empêchez la fourchette avant qu’elle ne se forme.",
  "tictactoe.idea.threats": "Enchaînez des menaces qui forcent chaque réponse, jusqu’à une fourchette.",
  "tictactoe.idea.stop-threats": "Empêchez une suite de menaces avant qu’elle ne commence.",

  "tictactoe.setting.strategy": "Niveau",
  "tictactoe.strategy.easy": "Facile",
  "tictactoe.strategy.medium": "Moyen",
  "tictactoe.strategy.unbeatable": "Imbattable",
  "tictactoe.first.computer": "L’ordinateur commence",
  "tictactoe.first.alternate": "Commencer à tour de rôle",

  "tictactoe.help.rules":
    "X commence, puis chacun joue à son tour. Trois symboles alignés gagnent, en ligne, en colonne ou en diagonale\u00a0; en 4×4 et 5×5, il en faut quatre. Un plateau plein sans alignement est un match nul.",
  "tictactoe.help.easy": "Joue au hasard.",
  "tictactoe.help.medium": "Gagne ou bloque quand il le peut, et aime le centre. Une fourchette le bat.",
  "tictactoe.help.unbeatable": "Calcule jusqu’à la fin. Il ne laisse jamais échapper un gain ni un nul.",
  "tictactoe.help.keys":
    "Clavier\u00a0: Tab entre dans le plateau et en sort. Les flèches passent d’une case à l’autre. Début et Fin vont à la première et à la dernière case. Entrée ou Espace joue.",
});
