### lagmail in French, written by a language model from en.ftl, which explains the syntax. Corrections are welcome.
### A command in quotation marks uses the first word of its list below. Rules phrases stay English, and so does
### "language" in language-offer, whose reader may not know this language.

## The language itself

language-name = Français
language-name-in-english = French
language-letters = R D T F C
piece-name = { $key ->
    [king] roi
    [queen] dame
    [rook] tour
    [bishop] fou
    [knight] cavalier
    [pawn] pion
    [apprentice] apprenti
    [tradesman] marchand
    [minister] ministre
    [general] général
    [camel] chameau
    [sheep] mouton
    [waffle] gaufre
    [cardinal] cardinal
    [chancellor] chancelier
    [colonel] colonel
    [charging-rook] tour d’assaut
    [charging-knight] cavalier d’assaut
    [short-rook] tour courte
    [woody-rook] tour de bois
    [half-duck] demi-canard
    [archbishop] archevêque
    [marshal] maréchal
    [prime-minister] premier ministre
    [guard] garde
    [equerry] écuyer
    [cannon] canon
    [elephant] éléphant
    [alfil] alfil
    [ferz] fers
    [wazir] vizir
    [man] homme
    [grasshopper] sauterelle
    [lancer] lancier
    [kheshig] kheshig
    [horse-archer] archer monté
    [yurt] yourte
    [royal-knight] cavalier royal
    [berolina-pawn] pion Berolina
    [wildebeest] gnou
   *[other] { $name }
}
variant-title = { $key ->
    [chess] Échecs
    [third-runner-alt] Third Runner, autre position de départ
    [third-runner-16] Third Runner sur 16 colonnes
    [chess960] Échecs 960
    [atomic] Échecs atomiques
    [antichess] Qui perd gagne
    [three-check] Trois échecs
    [king-of-the-hill] Roi de la colline
    [racing-kings] Course des rois
    [capablanca] Échecs Capablanca
    [shatranj] Chatrang
    [courier] Échecs du courrier
   *[other] { $title }
}

## The words that a player can type, with commas between. Case and accents make no difference.
## They count for anyone whose mail is in this language, beside the English ones. Our mails use the first.

command-yes = oui
command-no = non

command-abort = annuler la partie, annuler partie
command-accept = accepter, j’accepte
command-address = adresse
command-announcements = annonces
command-back = retour, de retour
command-cancel = annuler
command-careful = prudence
command-challenge = défier
command-confirm = confirmer, je confirme
command-decline = refuser, je refuse
command-desk = bureau
command-draw = nulle
command-forget = oublier
command-games = parties
command-give = donner, je donne
command-help = aide
command-history = historique
command-html = html
command-if = si
command-join = inscription
command-language = langue
command-leave = congé, congés, vacances, congé de
command-moderator = modérateur
command-name = nom, pseudo
command-order = ordre
command-my-data = mes données
command-full-name = nom complet
command-next = suivant, prochain
command-notation = notation
command-note = note
command-pgn = pgn
command-plain = texte, texte seul
command-plan = plan
command-players = joueurs
command-preview = aperçu
command-private = privé
command-profile = profil
command-public = public
command-ratings = elo
command-receipts = accusés
command-rematch = revanche
command-replay = rejouer
command-resign = abandon, abandonner, j’abandonne
command-review = analyse
command-rules = règles
command-say = dire
command-seek = chercher, recherche
command-seeks = recherches
command-standings = classement
command-start = réabonner, me réabonner
command-status = état, échiquier
command-stop = désabonner, me désabonner
command-timezone = fuseau, fuseau horaire
command-tournaments = tournois
command-withdraw = retrait
command-bye = exempt
command-round = ronde

command-on = oui, activer, activé, activée, activés, activées
command-off = non, désactiver, désactivé, désactivée, désactivés, désactivées, effacer
command-daily = quotidien, chaque jour, tous les jours
command-at = à
command-days = jours, jour
command-weeks = semaines, semaine
command-from = à partir du, à partir de, du, de, dès, dès le
command-for = pour, pendant
command-until = jusqu’au, jusqu’à, au, à
command-computer = ordinateur, l’ordinateur
command-please = s’il vous plaît, s’il te plaît, svp, stp, merci, merci beaucoup
command-me = moi, nous
command-forget-me = oubliez-moi, oublie-moi, oubliez moi, oublie moi, m’oublier

command-moves = coups, essais
command-game = partie
command-plans = plans
command-challenges = défis
command-club = club
command-settings = réglages, paramètres

command-play = jouer, je joue, joue, j’essaie, je tente
command-or = ou
command-then = puis, ensuite, alors, poussée
command-else = sinon, autrement
command-any = tout coup, n’importe quel coup, n’importe quoi, peu importe
command-to = en, à, vers
command-promote = promotion, promouvoir
command-castle = roque, roquer, je roque
command-castle-short = petit roque, le petit roque, roque court, roque côté roi
command-castle-long = grand roque, le grand roque, roque long, roque côté dame
command-recaptures = reprises
command-recapture = reprise, reprendre
command-pawn-captures = prises de pion, prises de pions, prise de pion
command-king-moves = coups de roi, coups du roi, coup de roi

command-negation = pas, ne, jamais, aucun, aucune, ni, sans, n’accepte, n’abandonne, refusons, refusée, rejette, décline, plaisantez, plaisantes, blague
command-filler = je, nous, mon, ma, le, la, un, une, ce, cette, c’est, est, voici, bon, bien, donc, maintenant, premier, coup, partie, vous propose, te propose, j’offre, d’accord, faisons, voulez-vous, veux-tu, que diriez-vous de, que dis-tu de
command-connector = le, la, les, des, du, de, au, aux, mon, ma, mes, ta, tes, votre, vos, je, dans, par, chez, vers, que, et, ou, mais, car, si, vais
command-sequel = est, n’est, était, serait, pourrait, semble, paraît, perd, gagne, mais, car, parce, sauf, seulement, en, dès, à partir, après, demain
command-disclaimer = confidentiel, confidentielle, confidentiels, confidentielles, confidentialité, destinataire, destinataires, divulgation, avant d’imprimer, n’imprimez

## Each command as the help shows it

example-status = état
example-draw = nulle
example-resign = abandon
example-say = dire: bonne chance
example-preview = aperçu: e2-e4, d2-d4
example-note = note: surveiller la grande diagonale
example-give = donner 2 jours
example-abort = annuler la partie
example-replay = rejouer
example-review = analyse
example-rematch = revanche
example-next = suivant: e2-e4, d2-d4
example-if = si e7-e5: Cg1-f3
example-plan = plan
example-desk = bureau
example-receipts = accusés non
example-games = parties
example-challenge = défier friend@example.net lag 2 as white
example-accept = accepter
example-decline = refuser
example-seek = chercher third runner
example-seeks = recherches
example-cancel = annuler
example-rules = règles lines of relay
example-tournaments = tournois
example-join = inscription spring
example-withdraw = retrait spring
example-bye = exempt spring 3
example-standings = classement
example-ratings = elo
example-players = joueurs
example-profile = profil ada
example-history = historique
example-pgn = pgn
example-moderator = modérateur: merci d’arrêter ma pendule
example-leave = congé 5 jours
example-back = retour
example-name = nom Ada
example-my-data = mes données
example-full-name = nom complet Ada Lovelace
example-timezone = fuseau Europe/Berlin
example-language = langue de
example-notation = notation de
example-careful = prudence oui
example-plain = texte
example-html = html
example-address = adresse new@example.org
example-announcements = annonces non
example-private = privé
example-public = public
example-stop = désabonner
example-start = réabonner
example-forget = oubliez-moi
example-confirm = confirmer
example-help = aide

## Pieces of other messages

side = { $side ->
    [white] Blancs
   *[black] Noirs
}
other-side = { $side ->
    [white] Noirs
   *[black] Blancs
}
days = { $days } { $days ->
    [one] jour
   *[other] jours
}
hours = { $hours } { $hours ->
    [one] heure
   *[other] heures
}
date = { $weekday ->
    [1] lundi
    [2] mardi
    [3] mercredi
    [4] jeudi
    [5] vendredi
    [6] samedi
   *[7] dimanche
} { $day ->
    [1] 1er
   *[other] { $day }
} { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
} { $year } à { $time } { $zone }
list-and = { $first }, { $rest }
list-or = { $first } ou { $rest }
someone = l’un des joueurs
says = { $name } vous dit :
table-empty = Rien pour l’instant.
footer = Envoyé par { $club }, { $address }. Répondez « aide » pour connaître les commandes.
the-game = { $named ->
    [yes] { $game }
   *[no] partie { $game }
}
game-headline = { the-game } contre { $opponent } : { $news }
game-subject = { $news } : { the-game } contre { $opponent }
column-black = Noirs
column-ended = Fin
column-game = Partie
column-games = Parties
column-place = Place
column-player = Joueur
column-short-name = À taper
column-result = Résultat
column-round = Ronde
column-rules = Règles
column-turn = Coup
column-white = Blancs

## Clocks and terms

clock-none = sans pendule
clock-per-move = { $time } par coup
clock-bank = { $start } + { $increment }
clock-periods = { $moves } { $moves ->
    [one] coup
   *[other] coups
} en { $time }
terms = { $rules }, { $clock }{ $rated ->
    [no] , non classée
   *[yes] { "" }
}

## A running game

turn-headline = votre coup { $number } avec les { side }
turn-subject = à vous de jouer
reminder-subject = à vous de jouer, le temps presse
reminder-headline = rappel, le temps presse pour votre coup { $number } avec les { side }
reminder-ignored = Votre courriel du { $date } ressemblait à une réponse automatique, et je ne l’ai pas lu. S’il contenait votre coup, renvoyez-le dans une réponse ordinaire.
start-headline = elle a commencé et vous avez les { side } ; attendez votre tour
waiting-headline = en attente de votre adversaire
introduction = Vous avez les { side } dans une nouvelle partie : { $title } ({ $rules }, { $clock }). Si c’est nouveau pour vous, lisez plus bas « Comment se joue cette partie ».
introduction-brief = C’est une nouvelle partie : { $title } ({ $rules }, { $clock }).
computer-level = L’ordinateur joue au niveau { $level } sur 3.
own-turn = Au coup { $number }, vous avez joué { $moves }.
gift-with-turn = { $name } vous a donné { days } de plus.
in-tournament = { $round ->
    [0] Cette partie appartient au tournoi { $tournament }.
   *[other] Cette partie appartient à la ronde { $round } du tournoi { $tournament }.
}
step-push = poussée { $step }
released = Au coup { $number }, les { other-side } ont joué { $moves }{ $takes ->
    [yes] { $checks ->
        [yes] , prenant votre { $pieces } avec échec.
       *[no] , prenant votre { $pieces }.
    }
   *[no] { $checks ->
        [yes] , avec échec.
       *[no] .
    }
}
released-own = { $takes ->
    [yes] { $checks ->
        [yes] Votre propre coup { $number }, { $moves }, a donné échec et pris aux { other-side } : { $pieces }.
       *[no] Votre propre coup { $number }, { $moves }, a pris aux { other-side } : { $pieces }.
    }
   *[no] Votre propre coup { $number }, { $moves }, a donné échec.
}
released-push = Le dernier coup des { other-side } s’est terminé par la { $push }.
released-calls = Sur le dernier coup des { other-side }, l’arbitre annonce : { $calls }.
released-blast-own = L’explosion vous a coûté : { $pieces }.
released-blast-theirs = L’explosion a coûté à votre adversaire : { $pieces }.
fog-no-loss = Les { other-side } ont joué sans rien prendre.
fog-losses = Les { other-side } ont joué. Vous avez perdu : { $pieces }.
fog-casualty = { $piece } en { $square }
fog-taken = prise : { $piece }
released-rejections = { $any ->
    [yes] Les { other-side } ont appris qu’un pion pouvait prendre.
   *[no] Les { other-side } ont appris qu’aucun pion ne pouvait prendre.
} Prises de pion tentées en vain : { $captures }. Autres essais refusés : { $others }.
material-taken = À votre connaissance, vous avez pris : { $pieces }.
material-lost = À votre connaissance, vous avez perdu : { $pieces }.
material-pieces = { $count ->
    [1] { $piece }
   *[other] { $piece } × { $count }
}
call-capture = prise en { $square }
call-check = { $direction ->
    [rank] échec sur la rangée
    [file] échec sur la colonne
    [long-diagonal] échec sur la grande diagonale
    [short-diagonal] échec sur la petite diagonale
    [knight] échec de cavalier
   *[other] échec
}
pawn-captures = { $any ->
    [yes] L’arbitre dit que l’un de vos pions peut prendre.
   *[no] L’arbitre dit qu’aucun de vos pions ne peut prendre.
}
hidden-turns = { $count ->
    [1] le coup { $first }
    [2] les coups { $first } et { $last }
   *[other] les coups { $first } à { $last }
} des { other-side }
hidden-on-turn = Déjà joué, mais caché : { hidden-turns }. Vous répondez à l’aveugle.
hidden-waiting = Vous ne voyez pas { hidden-turns }, ni celui qu’ils jouent maintenant.
hidden-open-play = Aucun coup n’est caché : on joue à découvert.
hidden-none-yet = Aucun coup n’est encore caché. Le premier des { other-side } le sera.
offer-own = Votre proposition de nulle tient jusqu’à ce que les { other-side } aient fini de jouer un coup.
offer-theirs = { $opponent } propose la nulle. Pour accepter, répondez « nulle » ; la proposition tombe dès que vous avez joué.
prompt-wait = Le trait est à { $opponent }. Vous n’avez rien à faire jusqu’à mon prochain courriel.
prompt-list = Répondez par vos essais, le meilleur d’abord ; le premier qui est légal sera joué.
prompt-list-like = Répondez par vos essais, le meilleur d’abord, écrits comme { $example } ; le premier qui est légal sera joué.
prompt-promotion = Votre pion a été poussé en { $square }. Nommez d’abord sa pièce de promotion, par une réponse comme « { $example } ».
prompt-push = Vous devez pousser : avancez d’une case un pion des { other-side }.
prompt-move-then-push = Vous devez jouer un coup, puis une poussée.
prompt-move-of = Vous devez jouer le coup { $number } sur { $of } de cette série.
prompt-then = Vous pouvez ajouter la liste de l’étape suivante après le mot « puis ».
prompt-deadline = Votre temps expire le { $date }.
prompt-paused = La pendule est arrêtée.
prompt-time-control = { $turns ->
    [one] Jouez ce coup d’ici là, et vous recevrez du temps.
   *[other] Jouez { $turns } coups d’ici là, celui-ci compris, et vous recevrez du temps.
}
prompt-their-deadline = Son temps expire le { $date }.
prompt-their-leave = { $opponent } est en congé jusqu’au { $date }.
moves-title = Les coups tels que vous les connaissez
moves-hidden = caché
moves-left-out = { $count ->
    [one] Un coup antérieur manque ici, et figure
   *[other] { $count } coups antérieurs manquent ici, et figurent
} dans le texte brut de ce courriel.
preview-headline = aperçu, rien n’est encore joué
preview = Je lis vos essais ainsi : { $tries }. Répondez « confirmer » pour que je les tente, ou envoyez une autre liste.

## The desk

desk-headline = { $count ->
    [0] votre bureau est vide
    [one] votre bureau : une partie attend votre coup
   *[other] votre bureau : { $count } parties attendent votre coup
}
desk-answer-headline = { $count ->
    [0] j’ai bien reçu vos réponses
    [one] j’ai bien reçu vos réponses ; vous avez encore le trait dans une partie
   *[other] j’ai bien reçu vos réponses ; vous avez encore le trait dans { $count } parties
}
desk-page-headline = { $headline } (page { $page })
desk-prompt = Répondez par une ligne pour chaque partie où vous voulez jouer : son identifiant, deux-points et vos essais, comme « { $game }: { $example } ». Les commandes d’une partie s’écrivent de même, comme « { $game }: nulle ».
desk-still-waiting = { $count ->
    [one] Votre courriel n’a pas répondu à la partie { $games }, qui attend toujours votre coup.
   *[other] Votre courriel n’a pas répondu à ces parties, qui attendent toujours votre coup : { $games }.
}
desk-goes-on = D’autres parties suivent dans un autre courriel. Répondez à chaque courriel pour ses propres parties.
desk-button = Répondre à toutes en un courriel
desk-first-move = votre premier coup
desk-last-known = dernier coup connu : { $moves }
desk-message = un message
desk-offer = nulle proposée
desk-time-left = reste { $time }
desk-under-an-hour = moins d’une heure
desk-latest-moves = On joue à { $rules }. Les derniers coups : { $moves }.

## Buttons, and the board to tap

button-reply = Envoyer « { $command } »
tap-link = Choisissez vos essais sur un échiquier
tap-title = Vos essais
tap-needs-script = Cette page a besoin de JavaScript. Vous pouvez aussi écrire vos essais en réponse au courriel.
tap-broken = Ce lien est incomplet. Ouvrez celui du courriel de votre tour, ou écrivez-y vos essais en réponse.
tap-board = L’échiquier
tap-how = Touchez une pièce puis une case, ou faites-la glisser. Le premier essai légal sera joué.
tap-how-push = Poussez un pion adverse : touchez-le, puis la case devant lui.
tap-behind = L’échiquier ne montre pas ce qui vous est encore caché.
tap-assumed = L’échiquier suppose qu’à chaque étape précédente, le dernier essai est joué.
tap-picked = Touchez sa destination. Les points semblent possibles ; les cercles, seulement en prise.
tap-empty = vide
tap-likely = semble possible
tap-free = seulement en prise
tap-unlikely = Sur cet échiquier, cela ne semble pas possible.
tap-step-move = Coup
tap-step-push = Poussée
tap-choose = Choisissez la pièce que devient le pion.
tap-drop = Poser une pièce
tap-dropping = Touchez maintenant la case où la poser.
tap-added = Ajouté :
tap-twice = Déjà dans votre liste :
tap-removed = Retiré :
tap-up = Essayer plus tôt
tap-down = Essayer plus tard
tap-remove = Retirer
tap-send = Ouvrir la réponse
tap-copy = Copier la liste
tap-copied = Copiée. Collez-la dans une réponse au courriel qui contenait ce lien.
tap-copy-by-hand = Copiez le texte sélectionné et collez-le dans une réponse au courriel qui contenait ce lien.
tap-not-sent = Rien n’est joué tant que vous n’avez pas envoyé le courriel.
tap-practice = Cet échiquier sert à s’exercer. En partie, le courriel de chaque tour mène au vôtre.
tap-possible = Coups cachés encore possibles :
tap-uncounted = Trop de coups cachés sont possibles pour les compter ; il peut donc vous manquer d’autres pièces que celles marquées.
tap-last-seen = dans le brouillard, vu ici en dernier :

## Plans and notes

plan-title = Votre plan, que votre adversaire ne voit pas :
plan-if = { $count ->
    [1] Si le prochain coup que vous apprenez est { $moves }, j’essaie pour vous { $tries }.
   *[other] Si les prochains coups que vous apprenez sont { $moves }, dans cet ordre, j’essaie ensuite pour vous { $tries }.
}
plan-next = Quand le trait vous revient, si aucune condition n’est remplie, j’essaie pour vous { $tries }.
plan-any-move = n’importe quel coup
plan-condition-turn = Une condition commence au coup { $released } des { other-side }, qui reste caché jusqu’à ce que vous ayez le trait pour votre coup { $number }. Ses essais valent pour ce coup-là.
plan-nothing-released = Le coup { $first } des { other-side } est encore caché quand vient votre coup { $number }, et vous n’apprenez alors aucun coup, donc aucune condition ne peut être remplie. Pour ce coup-là, utilisez « suivant: ».
plan-never-released = Dans cette partie, aucun coup n’est jamais dévoilé, donc aucune condition ne peut être remplie.
plan-played = J’ai joué selon votre plan :
plan-no-fit = Je n’ai pas appliqué votre plan, car aucune de ses conditions n’est remplie. Il est effacé.
plan-draw-offered = Je n’ai pas appliqué votre plan, car on vous propose la nulle. Il est effacé.
plan-unreadable = Je n’ai pas appliqué votre plan, car je n’ai pas pu lire « { $word } » sur cet échiquier : { $why }. Il est effacé.
plan-rejected = Je n’ai pas appliqué votre plan, car tous ses essais ont été refusés ({ $tries }). Il est effacé.
your-note = Votre note :
your-message = Votre message :
unused-lines = Je n’ai pas utilisé ces lignes de votre courriel, et ne les ai transmises à personne :

## Boards

caption-own-pieces = L’échiquier ne montre que vos pièces.
caption-behind = L’échiquier ne montre pas encore { hidden-turns }.
caption-current = L’échiquier montre tous les coups joués.
caption-hands = Les réserves peuvent contenir plus que ce qui est montré.
caption-fog = L’échiquier montre ce que vos pièces voient maintenant.
caption-fog-waiting = L’échiquier montre ce que vos pièces voient avant le coup adverse.
board-fog-sign = Un * est une case dans le brouillard.
board-last-seen = Vu en dernier dans le brouillard, et peut-être déplacé depuis : { $pieces }.
board-capitals = Les pièces blanches sont en majuscules.
board-alt = L’échiquier du côté des { side }. Blancs : { $white }. Noirs : { $black }.
board-alt-no-pieces = aucune pièce visible
board-hands = Réserve : Blancs { $white } ; Noirs { $black }.
board-hand-empty = rien
board-hand-hidden = cachée
board-checks = Échecs encore nécessaires pour gagner : Blancs { $white }, Noirs { $black }.
board-key-released = le dernier coup dévoilé
board-key-own = coins : votre dernier coup
board-key-endangered = point : peut-être déjà prise
board-key-fog = brouillard
board-key-lost = ce que le coup adverse a changé chez vous
board-key-last-seen = Les petites pièces pâles datent : elles ont été vues là en dernier, et ont pu bouger.
borrowed-title = Marches empruntées sur l’échiquier montré
borrowed-column-piece = Pièce
borrowed-column-lenders = Emprunte à
borrowed-piece = { $piece } des { side } en { $square }
borrowed-pawn = { $side ->
    [white] pion blanc
   *[black] pion noir
}
borrowed-nothing = rien

## Hints

hint-remaining = { $count ->
    [one] { $count } coup caché reste possible
   *[other] { $count } coups cachés restent possibles
}
hint-counted = Indice : { hint-remaining }.
hint-listed = Indice : { hint-remaining } : { $moves }.
hint-sample = Indice : il reste trop de coups cachés pour les compter. Ce qui suit repose sur un échantillon de { $count }.
hint-safe = Aucun d’eux ne vous coûte une pièce.
hint-unsure = L’échantillon ne montre aucune perte, mais il peut tout de même vous manquer des pièces.
hint-losses-called = L’arbitre a annoncé chacune de vos pertes.
hint-endangered-or-more = Vous avez peut-être déjà perdu ce qui se trouve en { $squares }, et d’autres pièces encore.
hint-endangered = Vous avez peut-être déjà perdu ce qui se trouve en { $squares }.
hint-fog-counted = Indice : positions compatibles avec tout ce que vous avez vu : { $count }.
hint-fog-sample = Indice : trop de positions sont compatibles avec ce que vous avez vu pour les compter. Ce qui suit repose sur un échantillon de { $count }.
hint-fog-threatened = Sous une attaque invisible dans au moins un dixième d’entre elles : { $pieces }.
hint-fog-attacked = À coup sûr sous une attaque invisible : { $pieces }.
hint-fog-calm = Hormis les pions, chacune de vos pièces est à l’abri du brouillard dans neuf cas sur dix.
hint-fog-safe = Hormis peut-être un pion, rien n’est attaqué depuis le brouillard.

## Receipts

verdict = { $step } { $accepted ->
    [yes] accepté
   *[no] refusé
}
receipt-played = votre coup est joué
receipt-played-subject = { $moves } joué
receipt-goes-on-subject = toujours à vous, après { $moves }
receipt-goes-on = vous gardez le trait
receipt-all-rejected = rien n’était légal, essayez encore
receipt-calls = Après { $step }, l’arbitre annonce : { $calls }.
receipt-in-hand = Va dans votre réserve : { $piece }.
receipt-game-over = La partie est terminée. Le résultat suit dans un autre courriel.
receipt-summary = Sur { $count } essais, j’ai joué { $moves }.
receipt-try-the-king = Votre roi subit peut-être un échec que vous ne voyez pas. Avec « coups de roi » dans votre liste, j’essaie chacun de ses pas.
receipt-try-a-capture = Vous avez peut-être une prise que vous ne voyez pas. Dans ce cas, seule une prise est légale.
note-all-rejected = Le reste de votre courriel est ignoré, car tous les essais d’une liste ont été refusés.
note-game-over = Le reste de votre courriel est ignoré, car la partie est terminée.
note-check-ended-moves = Le reste de votre courriel est ignoré, car un échec a mis fin à votre série.
note-no-more-steps = Le reste de votre courriel est ignoré, car votre tour n’avait plus d’étapes. Séparez par des virgules les essais d’une même étape.
note-unreadable = Le reste de votre courriel est ignoré, car je n’ai pas pu lire « { $word } » : { $why }.
note-too-many-rejections = Plus de { $most } essais différents ont été refusés à cette étape. Je juge toujours chacun d’eux, mais je n’en note plus.
note-offer-waits = Votre proposition de nulle parviendra à votre adversaire à la fin de votre tour.
note-offer-goes = Votre proposition de nulle part maintenant chez votre adversaire.
note-message-waits = Votre message parviendra à votre adversaire à la fin de votre tour.
note-gift-waits = Le temps que vous donnez parvient à votre adversaire avec le trait.
note-message-goes = Votre message part maintenant chez votre adversaire.
note-words-not-passed-on = Vos autres mots n’ont pas été transmis. Pour écrire à votre adversaire, commencez une ligne par « dire: ».
note-comma-gave-fallback = Le reste de votre liste n’a pas été joué : après une virgule vient un essai de rechange pour la même étape. Pour donner aussi l’étape suivante, faites-la précéder du mot « puis ».

## News of a game

news-draw-offered = on vous propose la nulle
news-draw-offer-made = vous avez proposé la nulle
news-draw-declined = la nulle est refusée
news-computer-declines = l’ordinateur refuse la nulle
news-message = un message pour vous
news-message-answer = Pour y répondre, commencez une ligne par « dire: ».
news-message-passed-on = votre message est transmis
news-plan = votre plan
news-no-plan = vous n’avez pas de plan
news-noted = { $kept ->
    [yes] votre note est gardée
   *[no] votre note est effacée
}
news-time-given = { $own ->
    [yes] vous avez donné { days } de plus à votre adversaire
   *[no] votre adversaire vous donne { days } de plus
}
news-leave = votre adversaire est en congé jusqu’au { $until }
news-leave-booked = votre adversaire sera en congé du { $from } au { $until }
news-restored = restaurée d’une sauvegarde, le jeu revient au { $date }
game-lost-headline = la { the-game } a disparu des archives
game-lost = Le club a été restauré d’une sauvegarde du { $date }. La partie { $game } a commencé après ; je n’en ai donc aucune trace, et elle ne compte pas. J’en suis désolé. Défiez de nouveau votre adversaire, ou demandez au modérateur.
stopped-ended-headline = { the-game } : le modérateur y a mis fin
stopped-ended = L’enregistrement de cette partie est endommagé, je ne peux donc pas en montrer les coups.
deed-paused = le modérateur a arrêté la pendule
deed-resumed = le modérateur a remis la pendule en marche
deed-extended = le modérateur a donné { days } de plus à { $name }
deed-banned = le modérateur a exclu { $name }
deed-unbanned = le modérateur a réadmis { $name }
deed-revealed = le modérateur a consulté les coups et les courriels cachés
deed-revealed-outbox = le modérateur a consulté la liste du courrier non envoyé de cette partie
deed-revealed-trace = le modérateur a consulté le journal du courrier de cette partie
deed-ended = le modérateur a mis fin à la partie
deed-resent = le modérateur a renvoyé les avis
deed-corrected = le modérateur a corrigé le résultat de { $from } en { $to }
deed-reopened = le modérateur a rouvert la partie
deed-changed-address = le modérateur a changé l’adresse de { $name }
deed-renamed = le modérateur a changé le nom d’un joueur en { $name }
deed-merged = le modérateur a réuni deux fiches sous le nom de { $name }
deed-entered = le modérateur a inscrit { $name }
deed-withdrew = le modérateur a retiré { $name }
deed-aborted-tournament = le modérateur a annulé le tournoi
deed-announced = le modérateur a envoyé une annonce
deed-imported-games = le modérateur a importé des parties
deed-imported-members = le modérateur a importé des membres
deed-forgot = le modérateur a effacé les données d’un joueur
deed-admitted = le modérateur a admis { $name }
deed-resumed-player = le modérateur a remis en marche les pendules de { $name }
deed-paused-player = le modérateur a arrêté toutes les pendules de { $name }
deed-dropped-some-mail = le modérateur a abandonné du courrier non envoyé
deed-retried-mail = le modérateur a relancé tout le courrier en attente
deed-started = le modérateur a lancé une partie
deed-advice = Si c’est une erreur, écrivez à ce club une ligne qui commence par « modérateur: ».
moderators-reason = Le motif du modérateur :
corrected = Les Elo et les classements sont désormais ce qu’ils auraient été avec ce résultat.
corrected-late = Les appariements des rondes suivantes déjà commencées restent inchangés, même en élimination directe.
reopened = La partie reprend là où elle s’était arrêtée, et son résultat ne compte plus. Vous avez tous deux vu toute la partie jusqu’ici, coups cachés compris ; l’échiquier ci-dessous ne montre pourtant que ce que le décalage laisse passer.
presence-headline = votre adversaire n’a pas joué ; merci de signaler votre présence
presence-prompt = Si son temps expire, vous gagnez par forfait. Mais si aucun des deux ne se présente, aucun ne marque. Répondez donc « état » à ce courriel.
deed-dropped-mail = le modérateur a renoncé à du courrier non envoyé pour { $name }

## A game's history

history-offered = les { side } ont proposé la nulle
history-declined = les { side } ont refusé la nulle
history-gave = les { side } ont donné { days } de plus à l’adversaire
history-ended = la partie s’est terminée par { $score } ({ reason })
history-restored = restaurée de la sauvegarde de { $time }
history-imported = les coups déjà joués ont été importés
history-bounced = l’avis de trait des { side } est revenu{ $held ->
    [yes] , et la pendule est arrêtée
   *[no] { "" }
}
history-refused = le courriel des { side } n’a rien fait : { $cause }
history-judged = courriel des { side }, essais jugés : { $count }{ $ended ->
    [yes] , ce qui a terminé le tour
   *[no] { "" }
}
history-ended-turn = le courriel des { side } a terminé le tour

## A finished game

reason = { $reason ->
    [checkmate] échec et mat
    [stalemate] pat
    [goal] un roi a atteint son but
    [checks] le dernier échec a été donné
    [king-taken] le roi a été pris
    [explosion] le roi a explosé
    [extinction] la dernière pièce d’une espèce a disparu
    [no-pieces] plus aucune pièce
    [bare-king] roi dépouillé
    [repetition] triple répétition
    [no-progress] trop de coups sans prise ni coup de pion
    [dead-position] aucun camp ne peut mater
    [no-safe-push] toute poussée mettrait son auteur en échec
    [promotion-check] un pion poussé a été promu avec échec
    [resignation] abandon
    [agreement] accord mutuel
    [time] dépassement de temps
    [forfeit] forfait
    [double-forfeit] double forfait
    [unrecorded] cause non consignée
    [adjudication] décision du modérateur
   *[aborted] annulée
}
result-won = vous avez gagné ({ reason })
result-lost = vous avez perdu ({ reason })
result-drawn = partie nulle ({ reason })
result-aborted = annulée, elle ne compte pas
result-players = { $white } avait les Blancs et { $black } les Noirs. Les règles étaient { $rules }.
result-rating = Votre Elo passe de { $before } à { $after }.
result-forfeit = Personne ne marque dans cette partie. Si vous étiez là pour jouer, dites-le au modérateur dans une réponse qui commence par « modérateur: ».
score-by-forfeit = { $score } par forfait
result-prompt = Répondez « rejouer » pour revoir ce que chacun voyait, « analyse » pour l’avis de l’ordinateur, ou « revanche » pour la revanche.
result-link = Chacun peut la rejouer sur le site du club :
result-caption = La vraie position finale.
result-moves-title = La partie entière
result-rejected-title = Les essais refusés
replay-headline = { the-game } : à rejouer
replay-mail = Ouvrez la page jointe dans un navigateur. Elle déroule la partie avec le vrai échiquier à côté de ce que voyait chaque joueur.
replay-title = Partie { $game } : { $white } contre { $black }
replay-intro = { $rules }. Résultat : { $score } ({ reason }).
replay-keys = Parcourez la partie avec les boutons ou les touches fléchées.
replay-button-start = Début
replay-button-back = Retour
replay-button-next = Suite
replay-button-end = Fin
replay-button-flip = Tourner
replay-moves = Les coups
replay-key-rejected = Une † signale un coup précédé d’essais refusés.
replay-key-note = Un ? signale un coup que l’ordinateur commente.
replay-start = La position de départ
replay-rejected = , après ces essais refusés : { $tries }
replay-last-tries = Ensuite, ces essais des { side } ont été refusés : { $tries }.
replay-result = Résultat : { $score } ({ reason }).
replay-truth = Le vrai échiquier
replay-truth-marked = En jaune, le coup qui vient d’être joué.
replay-view = Vue des { side } ({ $name })
replay-nothing-hidden = Rien n’est caché.
replay-possible = { $count } { $count ->
    [one] coup caché possible
   *[other] coups cachés possibles
}.
replay-too-many = Trop de coups cachés possibles pour les compter.
replay-wrong-marked = Les pièces sur fond rouge n’y sont plus.
replay-fog = Les cases grises sont dans le brouillard. Les pièces pâles y ont été vues en dernier.
review-headline = l’analyse de l’ordinateur
review-intro = J’ai jugé chaque liste d’après ce que son auteur pouvait savoir, et non d’après la vraie position. Les chiffres sont la part du point qui était en jeu. Ils viennent d’une recherche brève : prenez-les comme des indications.
review-intro-open = Les chiffres sont la part du point qui était en jeu. Ils viennent d’une recherche brève : prenez-les comme des indications.
review-cut-short = La partie est longue, je ne l’ai donc examinée que jusqu’au tour { $number }.
review-side = Les { side } ({ $name })
review-no-mistake = Je n’ai trouvé aucune erreur digne de ce nom.
review-blunder = Coup { $number }, { $tries } : une gaffe, qui a coûté { $percent } %.
review-inaccuracy = Coup { $number }, { $tries } : une imprécision, qui a coûté { $percent } %.
review-better = J’aurais envoyé { $tries }.
review-got-away = Par chance, ce qui était caché l’a rendu meilleur qu’il ne le méritait.
review-made-worse = La malchance a encore aggravé les choses.
review-bad-luck = La pire malchance est venue au coup { $number }, avec { $tries } : ce qui était caché a coûté { $percent } % qu’on ne pouvait pas prévoir.
review-caption = L’échiquier tel que les { side } le voyaient au coup { $number }.
review-supposed = Supposons que l’adversaire ait eu { $pieces }. Ce n’était pas le cas, mais il fallait le prévoir.
review-as-shown = Supposons que les pièces adverses soient restées là où on les savait.
review-punished = Sur { $played }, la réponse est { $answer }.
review-was-threatened = Cette menace existait déjà avant le coup.
review-missed = L’occasion manquée est { $step }.
review-saves = { $step } l’aurait empêché.
review-left-the-king = Sur le vrai échiquier, cela laissait le roi en prise.
review-point-wins = Cela gagne aussitôt.
review-point-forces = Cela gagne contre toute défense.
review-point-takes = Cela prend : { $piece }.
review-point-threatens-win = Cela menace de gagner par { $next }.
review-point-threatens = Cela menace { $next }, qui prendrait : { $piece }.
review-positional = Aucun coup précis ne montre la différence : mon choix laisse une meilleure position.
review-sequel = Dans la partie, la suite fut { $step }.
review-unseen-piece = L’échiquier ne montrait pas cette pièce en { $square } ({ $piece }), mais elle avait pu y arriver.
review-sure = On pouvait déduire que { $step } était possible, quoi qu’il y eût de caché.
review-chance = D’après ce qui était connu, { $step } avait environ { $percent } % de chances d’être possible.
review-unseen-check = Le roi avait environ { $percent } % de risques de subir une attaque invisible.
review-unseen-loss = La pièce en { $square } avait environ { $percent } % de risques d’être déjà prise.
review-attached = La page jointe déroule la partie, avec ces notes aux coups concernés.

## Teaching

lesson-title = Comment se joue cette partie
lesson-open = Rien n’est caché. Répondez à chaque avis de trait par votre coup. Vous pouvez en donner plusieurs ; le premier qui est légal sera joué.
lesson-lag = { $turns ->
    [1] Vous jouez au Lag Chess : vous répondez au dernier coup de votre adversaire sans le connaître. L’échiquier que j’envoie a toujours un coup de retard ; il peut donc vous manquer une pièce, ou votre roi être en échec, à votre insu.
   *[other] Vous jouez au Lag Chess : vous jouez sans connaître les { $turns } derniers coups de votre adversaire. L’échiquier que j’envoie a autant de retard ; il peut donc vous manquer des pièces, ou votre roi être en échec, à votre insu.
}
lesson-lag-no-check = Vous jouez au Lag Chess : il faut jouer sans connaître les derniers coups de votre adversaire. Coups cachés : { $turns }. L’échiquier que j’envoie a autant de retard ; il peut donc vous manquer des pièces à votre insu.
lesson-infinity = Vous ne voyez que vos pièces, et n’apprenez aucun coup de votre adversaire avant la fin de la partie.
lesson-fog = Vous jouez au Fog of War, les échecs dans le brouillard : vous voyez vos pièces et chaque case où elles pourraient aller, rien d’autre. Un pion ne voit pas ce qui le bloque. Vous apprenez quelle pièce vous a été prise, mais jamais le coup adverse.
lesson-fog-king = Il n’y a ni échec ni avertissement. Le roi peut aller sur une case attaquée ou roquer en la traversant, et le prendre gagne la partie.
lesson-fog-moves = Vous voyez ce qui est légal : un seul coup suffit. Vous pouvez en donner plusieurs ; le premier qui est légal est joué.
lesson-tries = Vous envoyez donc une liste d’essais, le meilleur d’abord. Je les teste sur le vrai échiquier et je joue le premier qui est légal. Vous apprenez lesquels ont été refusés, mais ni pourquoi, ni si vous avez pris ou donné échec. Votre adversaire ne voit jamais vos essais refusés.
lesson-order-of-tries = Un essai refusé ne coûte rien : mettez d’abord les prises espérées, et à la fin le coup que vous voulez. Mais le coup d’une pièce est joué, qu’il prenne ou non. Seuls deux genres d’essais sont gratuits, car ils ne sont légaux que s’il y a quelque chose à prendre : la reprise sur la case d’une de vos pièces, et la prise par un pion.
lesson-shorthand = Deux expressions valent pour tous ces essais ; la liste habituelle est donc « reprises, prises de pion, { $example } », avec votre propre coup à la fin. « reprise e5 » vaut pour ceux d’une seule case, et « coups de roi » pour chaque pas de votre roi. Deux cases quelconques font un essai.
lesson-umpire = L’arbitre fait une exception : les deux camps apprennent où une pièce a été prise, et qu’un échec a été donné.
lesson-kriegspiel = L’arbitre vous dit aussi si l’un de vos pions peut prendre, et donne à votre adversaire cette réponse ainsi que le nombre de vos essais manqués.
lesson-doublemove = Les Blancs commencent par un seul coup, puis chaque camp en joue deux de suite.
lesson-progressive = La première série compte un coup, la suivante deux, la suivante trois, et ainsi de suite.
lesson-series = Le premier coup d’une série doit parer l’échec, et un coup qui donne échec est le dernier.
lesson-avalanche = Chaque tour finit par une poussée : vous avancez d’une case un pion adverse. Votre adversaire l’apprend aussitôt.
lesson-mate = Le mat gagne. J’annonce la fin aussitôt, puis je vous montre tout.
lesson-end = J’annonce la fin aussitôt, puis je vous montre tout.

## The rules of a variant

rules-headline = les règles du jeu : { $title }
rules-board = { $title } : ce jeu se joue sur un échiquier de { $files } cases sur { $ranks }. Le mat gagne.
rules-board-by = { $title }, de { $inventor }, se joue sur un échiquier de { $files } cases sur { $ranks }. Le mat gagne.
rules-mateless = { $title } se joue sur un échiquier de { $files } sur { $ranks }.
rules-mateless-by = { $title }, de { $inventor }, se joue sur un échiquier de { $files } sur { $ranks }.
rules-differences-title = Ce qui change par rapport aux échecs
rules-caption = La position de départ.
rules-pieces-title = La marche des pièces
rules-unorthodox-title = Les pièces féeriques
rules-special-title = Coups spéciaux
rules-promotion = Un pion qui atteint la dernière rangée est promu en l’une de ces pièces : { $pieces }.
rules-promotion-by-side = Sur la dernière rangée, un pion blanc est promu en l’une de ces pièces : { $white }. Un pion noir, en l’une de celles-ci : { $black }.
rules-double-step = Un pion sur sa deuxième rangée peut avancer de deux cases, et peut alors être pris en passant.
rules-lent-pawn = Un pion prête son pas et ses prises dans son propre sens, mais aucun de ses privilèges.
rules-castling = Les { side } roquent avec leur { $piece } en { $square }, en menant le roi en { $landings }.
rules-castling-shuffled = { $word } place le roi en { $king } et sa pièce ({ $piece }) en { $rook }, où qu’ils soient au départ. Vous pouvez aussi écrire le coup du roi sur cette pièce.
rules-castling-one-step = Pour roquer en { $landing }, écrivez { $from }-{ $to }.
rules-no-castling = Il n’y a pas de roque.
rule-shuffled = Au début, l’ordre des pièces de la rangée du roi est tiré au sort, le même pour les deux camps. Vous voyez tous deux la position de départ.
rule-no-check = Il n’y a pas d’échec : le roi peut aller sur une case attaquée, et peut être pris.
rule-royal = L’échec et le mat visent cette pièce, à la place du roi : { $piece }.
rule-kingless = Les { side } n’ont pas de roi, et perdent quand leur dernière pièce est prise.
rule-king-taken = Qui prend le roi gagne.
rule-extinction = Vous perdez quand il ne vous reste aucune pièce de l’une de ces espèces : { $pieces }.
rule-goal = Les { side } gagnent en menant leur roi en { $squares }.
rule-goal-rank = Les { side } gagnent en menant leur roi sur la rangée { $rank }.
rule-equalising-move = Si le roi noir arrive juste après le roi blanc, la partie est nulle.
rule-winning-checks = Qui donne l’échec numéro { $count } gagne.
rule-checks-forbidden = Aucun coup ne peut donner échec, ni laisser votre roi attaqué.
rule-must-capture = Si vous pouvez prendre, vous le devez.
rule-stalemate-wins = Vous gagnez quand vous n’avez plus de pièce, ou plus de coup.
rule-stalemate-loses = Le joueur qui est pat perd.
rule-bare-king = Vous perdez s’il ne vous reste que le roi, sauf si votre coup suivant dépouille aussi l’autre roi : la partie est alors nulle.
rule-drops = Ce que vous prenez va dans votre réserve, une pièce promue comme pion. Au lieu de jouer un coup, vous pouvez poser une pièce de la réserve sur une case vide : écrivez par exemple { $example }. On ne pose pas de pion sur la première ou la dernière rangée.
rule-explosions = Chaque prise fait exploser les deux pièces et toutes leurs voisines, sauf les pions. Qui fait exploser le roi adverse gagne. Vous ne pouvez pas faire exploser le vôtre : le roi ne prend donc jamais, et deux rois qui se touchent ne peuvent pas être mis en échec.
rule-move-limit = La partie est nulle après { $moves } coups de chaque camp sans prise ni coup de pion.
rule-no-move-limit = Il n’y a pas de règle des cinquante coups.
rule-may-promote = Il peut déjà être promu à partir de sa rangée { $rank }. Si vous n’y nommez pas de pièce, il reste pion.
rule-must-promote = Il est promu dès qu’il atteint sa rangée { $rank }.
rule-promotion-limits = Aucune promotion ne peut vous donner plus de pièces de chaque espèce que : { $limits }. Sans choix possible, le pion ne peut pas aller sur la dernière rangée.
rule-no-double-step = Les pions n’ont pas de double pas.
rule-double-step-from = Un pion peut avancer de deux cases depuis sa rangée { $ranks }.
rule-advance-to = Un pion peut avancer d’autant de cases qu’il veut jusqu’à sa rangée { $rank }.
rule-en-passant = Il peut alors être pris en passant sur une case qu’il a franchie.
rule-en-passant-on = Il ne peut être pris en passant que sur sa rangée { $ranks }.
rule-no-en-passant = Il n’y a pas de prise en passant.
ruling-equalising-move = Avec le décalage, les Noirs ne sont pas prévenus que ce dernier coup est venu.
ruling-checks = Avec le décalage, votre échiquier ne compte que les échecs des coups que vous connaissez.
ruling-must-capture = Avec le décalage, rien ne vous dit que vous devez prendre : tout autre essai est simplement refusé.
ruling-drops = Avec le décalage, les réserves ne montrent que les prises que vous connaissez. Vous pouvez essayer de poser n’importe quelle pièce.
ruling-explosions = Avec le décalage, vous ne voyez une explosion, même la vôtre, que lorsque vous connaissez la position qui la précède. La pièce qui prend ne survit jamais : il n’y a donc rien à reprendre.
ruling-fog-drops = Dans le brouillard, vous ne voyez que votre réserve, et elle ne vous montre aucune case. Vous pouvez essayer de poser une pièce dans le brouillard.
ruling-fog-explosions = Dans le brouillard, rien ne vous empêche toutefois de faire sauter votre propre roi, ce qui perd.
rules-prompt = Pour l’essayer, répondez « défier ordinateur { $variant } ». Ce jeu se joue avec tout décalage.
rules-try-it = Pour l’essayer, répondez « défier ordinateur { $rules } ».
rules-piece-headline = la marche d’une pièce : { $piece }
rules-piece-home = C’est une pièce du jeu { $title }. Pour le jeu entier, répondez « règles { $variant } ».
rules-start = Position de départ : { $board }
piece = { $name } ({ $letter }) : { $ways }.
piece-ways = { $first }, ou { $rest }
way-pawn = avance d’une case, et prend à une case en diagonale vers l’avant
way-relay = se déplace comme toute pièce de l’un ou l’autre camp qui se trouve sur sa colonne, sauf celles de son espèce
way-line = { $shape ->
    [straight] en ligne droite
   *[diagonal] en diagonale
}
way-distance = { $shape ->
    [slanting] de { $long } cases dans un sens et de { $short } dans l’autre
   *[other] de { $long } cases { way-line }
}
way-step = se déplace d’une case { way-line }
way-slide = glisse à toute distance { way-line }
way-short-slide = glisse de { $range } cases au plus { way-line }
way-leap = saute { way-distance }
way-ride = saute { way-distance } autant de fois que voulu dans la même direction, tant que les cases d’arrivée sont libres
way-short-ride = saute { way-distance } jusqu’à { $range } fois dans la même direction, tant que les cases d’arrivée sont libres
way-limited = { $way } ({ $limits })
way-only = seulement { $headings }
way-never-capturing = sans jamais prendre
way-only-capturing = seulement pour prendre
way-cannon = par-dessus une seule pièce
way-grasshopper = par-dessus une seule pièce, sur la case juste derrière
way-lame = { $shape ->
    [slanting] sauf si une pièce barre son chemin, qui va tout droit puis en diagonale
   *[other] sauf si une pièce barre son chemin
}
heading-sideways = { $across ->
    [left] à gauche
    [right] à droite
   *[both] de côté
}
heading = { $ranks ->
    [0] { "" }
   *[other] de { $ranks }{ " " }
}{ $along ->
    [forward] en avant
   *[backward] en arrière
}{ $across ->
    [left] { " " }à gauche
    [right] { " " }à droite
   *[both] { "" }
}

## The list of variants

variants-headline = les jeux auxquels vous pouvez jouer
variants-intro = Un jeu, c’est une variante, un décalage et un ordre des coups, nommés par une formule anglaise comme « third runner lag 2 doublemove ». Par défaut, c’est « chess lag 1 ». Répondez « règles » et un nom pour voir la marche des pièces d’une variante.
variants-title = Variantes
variants-group = { $group ->
    [inventors] Les échecs et les jeux de Betza, Knappen et Frolov
    [lichess] Comme sur lichess
    [fairy] Autres pièces, pions et buts
    [large] Échiquiers plus grands
    [historic] Jeux anciens
   *[own] Propres à ce club
}
variants-column-name = Nom
variants-column-board = Taille
variants-by = { $title }, de { $inventor }
variants-armies = Armées différentes, de Ralph Betza : deux au choix parmi { $armies }
words-title = Autres mots
words-column-word = Mot
words-column-meaning = Sens
words-lag = les derniers coups de votre adversaire sont cachés ; lag 0 est le jeu à découvert
words-infinity = vous ne voyez que vos pièces
words-umpire = les prises et les échecs sont annoncés
words-kriegspiel = lag infinity avec un arbitre, qui signale aussi les prises de pion et les essais refusés
words-fog = échecs dans le brouillard : vous ne voyez que les cases où vos pièces pourraient aller, et prendre le roi gagne
words-doublemove = deux coups de suite, après le premier des Blancs
words-progressive = un coup, puis deux, puis trois, et ainsi de suite
words-avalanche = chaque tour finit par la poussée d’un pion adverse
words-hints = on vous dit quels coups cachés restent possibles
words-clock = la cadence ; ou 30 days + 2 days, 10 moves in 50 days, no clock
words-unrated = la partie ne change pas votre Elo

## Help

help-headline = comment jouer
help-intro = J’arbitre des parties d’échecs par courriel, surtout de Lag Chess, où l’on répond au dernier coup de l’adversaire sans le connaître.
help-prompt = Pour jouer tout de suite, répondez « défier ordinateur ». Pour jouer avec un ami, mettez son adresse à la place de « ordinateur ».
help-basics = Pour jouer un coup, répondez au dernier courriel de la partie par vos essais, le meilleur d’abord, sans toucher à l’objet. Une commande occupe une ligne à elle seule.
help-topics-title = Pour en savoir plus
help-column-topic = Sujet
help-title = Commandes
help-column-command = Envoyez
help-column-meaning = Pour
language-offer = Pour recevoir vos courriels dans une autre langue, répondez « language » et son code : { $languages }.
own-words-title = Les commandes dans votre langue
own-words-column-english = Anglais
own-words-note = Les mots anglais restent valables.
help-name = Les autres joueurs vous connaissent sous le nom de { $name }.
help-on-headline = aide sur « { $keyword } »
help-on = Envoyez une ligne comme « { $example } » pour { $meaning }.
topic-moves = écrire vos essais
topic-moves-text = Répondez au dernier courriel de la partie par vos essais, le meilleur d’abord, un par ligne ou séparés par des virgules. Le premier qui est légal sera joué. Écrivez-les de case à case, ou en notation abrégée. Dans un tour à plusieurs étapes, séparez les listes par le mot « puis ». Si quelque chose est ambigu, rien n’est joué et je vous pose la question.
topic-game = la nulle, les notes et le reste d’une partie
topic-game-text = Ces commandes vont dans une réponse à un courriel de la partie. Ce que votre adversaire remarquerait attend la fin de votre tour, si vous l’envoyez avec des essais.
topic-plans = les coups conditionnels
topic-plans-text = Envoyez un plan avec votre coup ou pendant l’attente. Une condition nomme le prochain coup que vous apprendrez, qui, avec un décalage, n’est pas celui auquel vous répondez. Elle peut en nommer plusieurs à la suite. Dans le jeu à découvert, vous pouvez envoyer toute une variante comme l’écrivent les joueurs par correspondance, par exemple « si 1...e5 2.Cf3 Cc6 3.Fb5 ». Les conditions passent avant « suivant: », et la plus précise l’emporte. Si rien ne convient, si rien n’est légal ou si l’on vous propose la nulle, vous recevez l’avis ordinaire.
topic-desk = beaucoup de parties en un courriel
topic-desk-text = Le bureau est un courriel qui réunit toutes les parties où vous avez le trait. Répondez-y par une ligne par partie : son identifiant, deux-points et vos essais. Avec « bureau quotidien », il arrive chaque matin à la place des avis de trait et des rappels ; « bureau quotidien 18 » fixe l’heure, et « bureau non » y met fin. Les pendules tournent comme d’habitude, et les parties de moins de deux jours par coup gardent leurs propres avis.
topic-challenges = commencer une partie
topic-challenges-text = Les règles sont le nom d’une variante et n’importe lesquels des mots ci-dessous, dans n’importe quel ordre. Pour joindre quelques mots à une invitation, ajoutez sous le défi une ligne qui commence par « dire: ».
topic-tournaments = les tournois
topic-tournaments-text = Vous pouvez vous inscrire à un tournoi jusqu’à son début. Ses parties arrivent ensuite comme les autres.
topic-club = l’Elo, les résultats et le modérateur
topic-club-text = Les autres voient votre nom, votre Elo et vos résultats, mais jamais votre adresse.
topic-settings = les congés, votre nom et ma façon de vous écrire
topic-settings-text = N’importe qui peut mettre votre adresse sur un courriel ; je vous demande donc de confirmer ces commandes, sauf si vous les envoyez en réponse à un courriel récent de ma part.
welcome-headline = bienvenue ; une seule réponse vous sépare de votre première partie
welcome-prompt = Répondez « jouer ordinateur », et je lance une partie que j’expliquerai au fur et à mesure.
welcome-more = Pour jouer plutôt avec un ami, répondez « défier » suivi de son adresse.
usage-preview = voir comment je lis vos essais, avant qu’ils soient joués
usage-careful = avoir d’abord un aperçu de chaque liste ; « prudence non » y met fin
usage-status = recevoir de nouveau l’avis actuel de la partie ; ajoutez un identifiant pour une autre
usage-draw = proposer la nulle, ou accepter celle qui est proposée
usage-resign = abandonner la partie
usage-say = transmettre une ligne à votre adversaire
usage-replay = recevoir une partie terminée sous forme de page à parcourir ; ajoutez un identifiant pour une autre
usage-review = connaître les pires coups de chaque camp dans une partie terminée ; ajoutez un identifiant pour une autre
usage-rematch = proposer la revanche, couleurs inversées
usage-challenge = inviter une adresse, un nom ou l’ordinateur ; les règles et la couleur sont facultatives
usage-accept = accepter une invitation
usage-decline = refuser une invitation ou la nulle
usage-seek = jouer contre la prochaine personne qui cherche les mêmes règles
usage-seeks = lister les recherches ouvertes
usage-cancel = retirer vos recherches et vos défis ; ajoutez un nom ou un numéro pour un seul
usage-games = lister vos parties, la plus urgente d’abord
usage-rules = expliquer une variante ; seule, la commande les liste toutes
usage-ratings = voir les listes Elo
usage-standings = voir les classements des tournois ; ajoutez un identifiant pour un seul
usage-tournaments = lister les tournois ouverts ou en cours
usage-join = vous inscrire à un tournoi
usage-withdraw = quitter un tournoi, en y abandonnant vos parties
usage-bye = ne pas jouer cette ronde d’un tournoi suisse, pour un demi-point ; avec « non » à la fin, vous la jouez quand même
usage-moderator = écrire au modérateur
usage-announcements = ne plus recevoir d’annonces ; « annonces oui » les rétablit
usage-leave = arrêter toutes vos pendules ; « congé jusqu’au 2030-07-14 » nomme le dernier jour, et « congé 5 jours à partir du 2030-07-01 » le prévoit
usage-back = écourter votre congé, ou annuler le prochain qui est prévu
usage-name = choisir le nom court que les autres tapent
usage-my-data = recevoir tout ce que le club conserve sur vous
usage-full-name = choisir le nom que les autres voient, dans toute écriture
usage-timezone = voir les échéances dans votre fuseau
usage-language = recevoir vos courriels dans cette langue
usage-notation = lire et écrire les coups avec les lettres de cette langue, ou avec « figurines »
usage-plain = recevoir les courriels en texte seul
usage-html = recevoir les courriels avec des images
usage-address = changer l’adresse à laquelle nous écrivons
usage-private = tenir votre nom et vos parties amicales hors du site du club
usage-public = reparaître sur le site
usage-stop = ne plus recevoir d’invitations
usage-start = recevoir de nouveau des invitations
usage-forget = effacer votre nom et vos adresses
usage-confirm = exécuter la demande sur laquelle un courriel vous interroge
usage-help = recevoir la première page d’aide
usage-note = garder une note privée dans les courriels de cette partie ; « note non » l’efface
usage-give = donner du temps à votre adversaire
usage-abort = annuler une partie avant votre premier coup
usage-next = faire tenter ces essais dès que le trait vous revient
usage-if = faire tenter ces essais si c’est le prochain coup que vous apprenez
usage-plan = voir votre plan ; « plan non » l’efface
usage-desk = recevoir un seul courriel avec toutes les parties où vous avez le trait
usage-receipts = ne pas recevoir d’accusé quand votre premier essai est accepté ; « accusés oui » le rétablit
usage-players = lister les joueurs
usage-profile = voir l’Elo et les résultats d’un joueur
usage-history = lister vos parties terminées
usage-pgn = recevoir vos parties terminées dans un fichier ; ajoutez un identifiant pour une seule

## Challenges and seeks

invitation-headline = { $name } vous défie ; acceptez ou refusez
invitation-from = { $name } vous invite à une partie par courriel : { $title }. Vous auriez les { side }.
invitation-from-address = { $name } ({ $address }) vous invite à une partie par courriel : { $title }. Vous auriez les { side }.
invitation-terms = Les conditions sont { $terms }.
invitation-prompt = Répondez « accepter » ou « refuser » avant le { $date }.
invitation-stop = Pour ne plus recevoir d’invitations, répondez « désabonner ».
challenged-headline = vous avez défié { $name }
challenged = Vous auriez les { side } en { $terms }. L’invitation vaut { days }.
seek-headline = votre recherche est ouverte
seek-open = La partie commence quand quelqu’un d’autre cherche { $terms }. La recherche vaut { days }.
challenge-declined-headline = { $name } refuse votre défi
challenge-expired-headline = votre défi à { $name } a expiré
seek-expired-headline = votre recherche a expiré
challenge-expired = Personne n’a accepté la partie ({ $terms }).

## Requests that wait for a confirmation

confirm-headline = merci de confirmer une demande
confirm-asked = Ceci a été demandé en votre nom :
confirm-prompt = Pour que ce soit fait, répondez « confirmer » d’ici une semaine.
confirm-ignore = Si ce n’était pas vous, ignorez ce courriel et rien ne se passera.
asked-terms = { $terms }{ $side ->
    [white] , avec les Blancs
    [black] , avec les Noirs
   *[none] { "" }
}
asked-challenge = Lancer un défi à { $opponent } : { asked-terms }.
asked-challenge-unnamed = Lancer un défi à l’adversaire que nomme la demande : { asked-terms }.
asked-seek = Chercher une partie : { asked-terms }.
asked-cancel = Retirer vos recherches et vos défis.
asked-name = Changer votre nom en { $name }.
asked-no-full-name = Vous afficher sous votre seul nom court.
asked-full-name = Vous afficher sous le nom { $name }.
asked-name-unnamed = Changer votre nom en celui de la demande.
asked-timezone = Afficher vos échéances dans le fuseau { $zone }.
asked-language = Vous écrire dans cette langue : { $language }.
asked-notation = Lire et écrire vos coups avec les lettres { $letters }.
asked-plain = Vous envoyer les courriels en texte seul.
asked-html = Vous envoyer les courriels avec des images.
asked-invitations-on = Vous envoyer de nouveau des invitations.
asked-invitations-off = Ne plus vous envoyer d’invitations.
asked-leave = Prendre { days } de congé.
asked-back = Mettre fin à votre congé.
asked-address = Envoyer désormais votre courrier à { $address }.
asked-address-unnamed = Envoyer désormais votre courrier à une autre adresse.
asked-move-here = Envoyer désormais le courrier d’un joueur à cette adresse.
asked-alias = Reconnaître comme vôtre le courrier de { $address }. Une réponse à l’un de vos courriels est venue de là, et n’a rien joué.
asked-alias-unnamed = Reconnaître comme vôtre le courrier d’une autre adresse. Une réponse à l’un de vos courriels est venue de là, et n’a rien joué.
asked-forget = Vous oublier : vos parties en cours sont abandonnées, votre nom et vos adresses effacés. Restent hors de ma portée les courriels déjà envoyés, ce qu’ont écrit d’autres joueurs, les fichiers et journaux du modérateur, les sauvegardes antérieures et les copies du site.
asked-words = L’invitation dirait : « { $words } »
asked-cancel-one = Retirer l’une de vos recherches ou l’un de vos défis.
asked-leave-from = Prendre { days } de congé à partir du { $date }.
asked-leave-until = Prendre un congé jusqu’au { $date }.
asked-desk-daily = Vous envoyer un bureau chaque jour à { $hour } h, à la place des avis de trait.
asked-desk-off = Vous envoyer de nouveau les avis de trait, et plus de bureau quotidien.
asked-receipts = { $wanted ->
    [yes] Vous envoyer tous les accusés.
   *[no] Ne pas vous envoyer d’accusé quand votre premier essai est accepté.
}
asked-enter = Vous inscrire au tournoi { $tournament }.
asked-withdraw = Vous retirer du tournoi { $tournament }. Vous perdez les parties qui vous y restent.
asked-bye = { $wanted ->
    [yes] Vous exempter de la ronde { $round } du tournoi { $tournament }, pour un demi-point.
   *[no] Annuler votre exemption de la ronde { $round } du tournoi { $tournament }.
}
asked-announcements = { $wanted ->
    [yes] Vous envoyer les annonces du modérateur.
   *[no] Ne plus vous envoyer d’annonces.
}
asked-private = { $wanted ->
    [yes] Tenir votre nom et vos parties amicales hors du site du club.
   *[no] Montrer votre nom et vos parties sur le site du club.
}
asked-careful = { $wanted ->
    [yes] Vous montrer chaque liste d’essais avant de la jouer.
   *[no] Jouer vos essais sans aperçu.
}
asked-join = Faire de { $address } l’une de vos adresses. Un coup en réponse à l’un de vos courriels est venu de là, et n’a pas été joué, car cette adresse est celle d’un autre joueur. La question y sera posée aussi.
asked-join-into = Faire de cette adresse l’une de celles de { $name }, qui reprend ses parties, ses résultats et ses congés. Son nom actuel disparaît.

## Requests that were carried out. Most of these are headlines.

done-nothing-more = Il n’y a rien d’autre à faire ici.
done-renamed = vous vous appelez désormais { $name }
done-full-name = les autres vous voient désormais comme { $name }
done-timezone = votre fuseau est désormais { $zone }
done-language = vous recevez désormais vos courriels en français
done-notation = vos lettres de pièces sont désormais { $letters }
done-letters-text = Pour vous, roi, dame, tour, fou et cavalier sont { $letters }. Les lettres anglaises sont aussi acceptées, et je pose la question quand une lettre peut désigner deux pièces. Pour d’autres lettres, envoyez une ligne comme « notation en ».
done-plain = vous recevez désormais les courriels en texte seul
done-html = vous recevez désormais les courriels avec des images
done-invitations-on = vous recevez de nouveau des invitations
done-invitations-off = vous ne recevez plus d’invitations
done-leave = vos pendules sont arrêtées jusqu’au { $date } ; il vous reste { days } de congé cette année
done-back = bon retour ; vos pendules repartent, et vous gardez { days } de congé non pris
done-move-proposed = pour terminer, confirmez le courriel envoyé à { $address }
done-moved = votre courrier arrive désormais à cette adresse
done-careful = { $wanted ->
    [yes] vous voyez désormais chaque liste d’essais avant qu’elle soit jouée
   *[no] vos essais sont désormais joués sans aperçu
}
done-announcements = { $wanted ->
    [yes] vous recevez de nouveau les annonces
   *[no] vous ne recevez plus d’annonces
}
done-private = { $wanted ->
    [yes] votre nom et vos parties amicales restent hors du site du club
   *[no] votre nom et vos parties peuvent paraître sur le site du club
}
done-desk-daily = votre bureau arrive désormais chaque jour à { $hour } h
done-desk-daily-text = Il remplace les avis de trait et les rappels, et n’arrive que si une partie vous attend. L’heure est celle de votre fuseau. Répondez « bureau » pour le recevoir maintenant.
done-desk-off = vous recevez de nouveau les avis de trait
done-receipts = { $wanted ->
    [yes] vous recevez de nouveau tous les accusés
   *[no] vous ne recevez pas d’accusé quand votre premier essai est accepté
}
done-leave-booked = vos pendules seront arrêtées du { $from } au { $until }
done-leave-bookings = Tous les congés que vous avez prévus :
done-leave-booking = Du { $from } au { $until }.
done-several = vos { $count } demandes sont exécutées
done-dropped = puisque vous dites non, rien n’est fait
done-leave-cancelled = votre congé prévu est annulé
done-to-moderator = votre message est transmis au modérateur
done-applied-text = En cas d’admission, vous recevrez un mot de bienvenue de cette adresse.
done-applied = votre demande est transmise au modérateur
done-to-player = votre réponse est transmise à { $name }
done-left-out = { $count ->
    [one] une autre partie attend
   *[other] { $count } autres parties attendent
} votre coup
done-left-out-text = Je renvoie au plus dix avis à la fois, les plus urgents d’abord. Répondez à quelques-uns, puis répondez « état » pour les suivants ; ou répondez « bureau » pour tout avoir en un courriel.
done-alias = le courrier de { $address } compte désormais comme le vôtre ; renvoyez votre réponse
done-forgotten = vos données sont effacées
done-forgotten-text = Votre nom, vos adresses et votre Elo sont effacés. Vos parties terminées restent, sous un numéro.
done-declined = vous avez refusé l’invitation
done-withdrawn = vous avez retiré { $count } { $count ->
    [one] offre ouverte
   *[other] offres ouvertes
}
banned-headline = le modérateur a prononcé votre exclusion
unbanned-headline = le modérateur a levé votre exclusion

## Lists

games-headline = vos parties
games-advice = Pour jouer, répondez à un courriel de la partie. Si vous ne le retrouvez plus, envoyez ici n’importe quel coup, et je vous le renverrai.
games-title = Vos parties
games-row = { $game } : { side } contre { $opponent }, { $rules }
games-yours = à vous
games-yours-until = à vous, jusqu’au { $date }
games-waiting = en attente
challenges-title = Défis ouverts
challenges-column-from = De
challenges-column-to = À
challenges-column-until = Jusqu’au
challenges-anyone = tout le monde
seeks-headline = les recherches ouvertes
seeks-title = Recherches ouvertes
seeks-column-command = Pour jouer, envoyez
ratings-headline = les listes Elo
ratings-advice = Tout le monde commence à 1500. Plus l’écart est petit, plus l’Elo est sûr.
ratings-title = { $pool ->
    [open] Jeu à découvert (lag 0)
   *[hidden] Jeu caché (avec décalage)
}
ratings-column-rating = Elo
ratings-column-deviation = Écart
players-headline = les joueurs
players-title = Les joueurs et leur Elo
players-advice = Répondez « profil » ou « défier », et un nom.
profile-headline = le profil de { $name }
profile-rating = { ratings-title } : Elo { $rating } après { $games } { $games ->
    [one] partie
   *[other] parties
}.
profile-record = Victoires { $won }, nulles { $drawn }, défaites { $lost }.
profile-unlisted = Parties non affichées à la demande de l’adversaire : { $count }.
past-games-title = Les dernières parties terminées
history-headline = vos parties terminées
history-prompt = Répondez « rejouer » ou « pgn » avec l’identifiant d’une partie, ou « pgn » seul pour toutes.
pgn-headline = vos parties en PGN
pgn-mail = { $count ->
    [0] Vous n’avez encore terminé aucune partie.
    [one] La partie est jointe.
   *[other] { $count } parties sont jointes.
}
announcement-headline = le modérateur annonce : { $subject }
announcement-stop = Pour ne plus recevoir d’annonces, répondez « annonces non ». Pour répondre au modérateur, commencez une ligne par « modérateur: ».

## Tournaments

system-round-robin = toutes rondes
system-swiss = système suisse en { $rounds } { $rounds ->
    [one] ronde
   *[other] rondes
}
system-sections = poules de { $size } joueurs
system-knockout = élimination directe, avec { $games } { $games ->
    [one] partie
   *[other] parties
} par match
system-teams = par équipes, avec { $games } { $games ->
    [one] partie
   *[other] parties
} par échiquier
ratings-between = de { $min } à { $max }
ratings-up-to = jusqu’à { $max }
ratings-from = à partir de { $min }
tournaments-headline = les tournois
tournaments-none = Aucun tournoi n’est ouvert ni en cours.
event-terms = Formule : { $system }. Conditions : { $terms }.
event-extra-pairs = { $pairs ->
    [0] En cas d’égalité, la meilleure tête de série passe.
    [1] En cas d’égalité, on joue deux parties de plus, puis la meilleure tête de série passe.
   *[other] En cas d’égalité, on joue jusqu’à { $pairs } paires de parties de plus, puis la meilleure tête de série passe.
}
event-round-days = Chaque ronde est appariée au plus { days } après la précédente.
event-byes = On peut être exempté de { $count } { $count ->
    [one] ronde
   *[other] rondes
}, pour un demi-point.
event-ratings = Le tournoi est réservé aux classements { $range }.
event-most-players = Il y a { $limit } places.
event-entries = { $count ->
    [0] Les inscriptions sont ouvertes. Personne ne s’est encore inscrit.
    [one] Les inscriptions sont ouvertes. Une personne est inscrite.
   *[other] Les inscriptions sont ouvertes. { $count } personnes sont inscrites.
}
event-waiting = { $count ->
    [0] Vous pouvez vous inscrire à tout moment. Personne n’attend encore la prochaine poule.
    [one] Vous pouvez vous inscrire à tout moment. Une personne attend la prochaine poule.
   *[other] Vous pouvez vous inscrire à tout moment. { $count } personnes attendent la prochaine poule.
}
event-running = Le tournoi a commencé, avec { $count } joueurs. Pour le suivre, répondez « classement { $tournament } ».
event-starts = Début le { $date }.
event-join = Pour vous inscrire, répondez « inscription { $tournament } ».
event-yours = Vous y participez ; « retrait { $tournament } » vous en retire.
entered-headline = votre inscription à { $tournament } est enregistrée
entered = Je vous écrirai au début de votre première partie.
entered-starts = Le tournoi commence le { $date }, et je vous écrirai alors.
entered-waiting = Votre poule commence dès { $missing ->
    [one] qu’un joueur de plus s’est inscrit
   *[other] que { $missing } joueurs de plus se sont inscrits
}.
entered-late = Il a déjà commencé. Je vous écrirai au début de votre première partie.
withdrawn-headline = vous ne participez plus à { $tournament }
withdrawn = Vos résultats y restent acquis. Vos adversaires gagnent les parties qui restaient.
withdrawn-early = Vous avez joué moins de la moitié de vos parties : vous sortez du classement, et aucun résultat contre vous n’y compte.
roll-call-headline = continuez-vous dans { $tournament } ?
roll-call = Vous avez perdu une partie par forfait : je ne vous apparie plus tant que je n’ai pas de vos nouvelles. Répondez « oui » pour continuer, ou « retrait { $tournament } » pour arrêter.
plays-on-headline = vous continuez dans { $tournament }
plays-on = Je vous apparie de nouveau dès la prochaine ronde. Si ce n’est pas ce que vous voulez, répondez « retrait { $tournament } ».
bye-headline = vous avez une exemption dans { $tournament }
bye-granted = Vous n’aurez pas de partie à la ronde { $round }, et recevrez un demi-point. Pour la jouer quand même, répondez « exempt { $tournament } { $round } non » avant l’appariement.
no-bye-headline = votre exemption dans { $tournament } est annulée
bye-cancelled = Je vous apparie à la ronde { $round } comme les autres.
bye-refused = La ronde { $round } ne pouvait pas être appariée sans vous : vous y participez donc. Votre exemption n’est pas consommée. Pour arrêter votre pendule, prenez un congé.
extra-pair-headline = votre match dans { $tournament } est à égalité
extra-pair = Vous jouez deux parties de plus, une avec chaque couleur. Elles arrivent dans des messages à part.
match-won-headline = vous passez au tour suivant de { $tournament }
match-won = Vous avez gagné votre match contre { $name }. Le suivant commence dès que votre adversaire est connu. « classement { $tournament } » montre le tableau.
match-lost-headline = votre parcours dans { $tournament } s’arrête
match-lost = Le match revient à { $name }. « classement { $tournament } » montre le tableau. Merci d’avoir joué.
match-deserted = Vous avez tous deux perdu par forfait toutes les parties de votre match : aucun de vous ne continue.
withdrawal-headline = un joueur s’est retiré de { $tournament }
withdrawal = { $name } quitte le tournoi, et perd les parties qui restaient.
event-paused-headline = le modérateur a suspendu { $tournament }
event-paused = Ses pendules sont arrêtées, et aucune partie ne commence. Vous pouvez toujours jouer.
event-resumed-headline = le modérateur a relancé { $tournament }
event-resumed = Ses pendules repartent. Répondez « parties » pour voir vos échéances.
event-aborted-headline = le modérateur a annulé { $tournament }
event-aborted = Les parties inachevées ne comptent pas. Les parties terminées gardent leur résultat et leur effet sur l’Elo.
pairings-headline = { $tournament } commence
pairings-round-headline = les appariements de la ronde { $round } de { $tournament }
pairings-title = Appariements
pairings-yours = Vous avez les { side } contre { $opponent }. La partie { $game } arrive dans un autre courriel.
pairings-your-bye = Vous êtes l’exempt de cette ronde : pas de partie, et un point entier.
pairings-bye = { $name } est l’exempt, ce qui vaut un point.
pairings-half-bye = { $name } ne joue pas cette ronde, et reçoit un demi-point.
pairings-your-half-bye = Vous ne jouez pas cette ronde, comme demandé, et recevez un demi-point.
pairings-your-knockout-bye = Vous passez le premier tour sans jouer. Je vous écris quand votre premier match commence.
pairings-left-out = Vous ne jouez pas cette ronde, car vous avez perdu une partie par forfait. Pour jouer les suivantes, répondez « inscription { $tournament } ».
pairings-not-paired = Non appariés dans cette ronde : { $names }.
pairings-next-round = La prochaine ronde sera appariée au plus tard le { $date }. Les parties encore en cours continueront.
standings-headline = les classements
standings-none-headline = il n’y a pas encore de tournoi
standings-title = Tournoi { $tournament }, parties jouées : { $finished } sur { $games }
standings-player = { $name }{ $withdrawn ->
    [yes] { " " }(retrait)
   *[no] { "" }
}
standings-column-points = Points
standings-column-buchholz = Buchholz
standings-column-sonneborn-berger = Sonneborn-Berger
standings-column-buchholz-cut-1 = Buchholz tronqué
standings-column-direct-encounter = Confrontation directe
standings-column-wins = Victoires
standings-column-black-wins = Victoires avec les Noirs
standings-column-black-games = Parties avec les Noirs
standings-column-progressive = Cumulatif
standings-column-koya = Koya
column-team = Équipe
column-matches = Matchs
column-match-points = Points de match
column-game-points = Points de partie
column-board = Échiquier
column-against = Contre
column-winner = Vainqueur
matches-title = Matchs
match-title = Match : { $team } contre { $opponent }
bracket-title = Tableau
bracket-round = { $matches ->
    [1] Finale
    [2] Demi-finales
    [4] Quarts de finale
   *[other] Tour { $round }
}
bracket-bye = exempt
bracket-key = Qui n’a pas d’adversaire passe sans jouer, ou attend la fin d’un autre match. Si l’égalité persiste, la meilleure tête de série passe.
crosstable-title = Grille
crosstable-column-row = Nº
crosstable-key = { $swiss ->
    [yes] Chaque colonne est une ronde. Une case donne le numéro de l’adversaire, w pour les Blancs ou b pour les Noirs, et le résultat. Un + seul est une exemption, et = une exemption à un demi-point.
   *[no] Chaque colonne est l’adversaire qui porte ce numéro.
} Les signes + et - marquent les points gagnés et perdus sans jouer, * une partie annulée, et … une partie en cours.
final-headline = le classement final de { $tournament }
final-winner = La victoire revient à { $name }.
final-winners = La première place est partagée entre { $names }.
final-no-winner = Il n’y a pas de vainqueur.
final-revised = Un résultat a été modifié : ce classement remplace celui que vous avez reçu.
final-thanks = Toutes les parties sont jointes. Merci d’avoir joué.
final-early = Le tournoi s’arrête après la ronde { $rounds }, car les règles ne permettent plus d’apparier ses joueurs.

## Mail about the public site

site-news-headline = le club a un site public
site-news = Il montre les noms, les Elo, les tournois et les parties. D’une partie en cours, il ne montre que ce que savent les deux joueurs. Il ne montre jamais d’adresse, de message, de note ni de plan.
site-news-prompt = { $days ->
    [0] Votre nom y figurera à sa prochaine publication.
    [one] Votre nom y figurera dans un jour.
   *[other] Votre nom y figurera dans { $days } jours.
} Pour en tenir à l’écart votre nom et vos parties amicales, répondez « privé ».
site-note = Le site public du club montre les noms, les résultats et les parties, mais aucune adresse et rien de caché. Pour en tenir à l’écart votre nom et vos parties amicales, répondez « privé ».
site-name = Vous y figurez sous le nom de { $name }. Pour en changer, répondez « nom » suivi du nouveau.
site-link = Sur le web :

## The public site

site-home = Club
site-games = Parties
site-events = Tournois
site-players = Joueurs
site-rules = Règles
site-skip = Aller au contenu
site-navigation = Rubriques du site
site-feed = Flux des résultats
site-club-pgn = Toutes les parties en PGN
site-standard-pgn = Parties d’échecs classiques, en PGN pour tout logiciel
site-pgn = Télécharger le PGN
site-made-by = Joué par courriel, avec lagmail
site-about = Nous jouons aux échecs par courriel, surtout au Lag Chess, où l’on répond au dernier coup de l’adversaire sans le connaître.
site-play = Jouer contre l’ordinateur
site-help = Demander de l’aide
site-learn = Apprendre le Lag Chess
site-apply = Demander une place
site-apply-text = J’aimerais devenir membre.
site-join = Il vous suffit d’une messagerie. Écrivez à { $address }, et vous êtes des nôtres.
site-closed = Ce club est réservé à ses membres, qui jouent en écrivant à { $address }. Pour en faire partie, demandez une place et présentez-vous. Le modérateur décide.
site-unnamed = anonyme
site-running = En cours
site-latest = Derniers résultats
site-results = Résultats
site-all-games = Toutes les parties
site-archive = Archives
site-won = victoire de { $name }
site-no-players = Les joueurs figureront ici une fois inscrits.
site-no-events = Aucun tournoi n’est encore annoncé.
site-no-results = Aucune partie n’est encore terminée.
site-no-games = Aucune partie n’a encore commencé. La vôtre peut être la première.
site-earlier-games = Parties plus anciennes
site-later-games = Parties plus récentes
site-to-archive = Tous les résultats, par mois
site-month = { $month ->
    [1] Janvier
    [2] Février
    [3] Mars
    [4] Avril
    [5] Mai
    [6] Juin
    [7] Juillet
    [8] Août
    [9] Septembre
    [10] Octobre
    [11] Novembre
   *[12] Décembre
} { $year }
site-volume = Parties { $first } à { $last }
site-turn = coup { $number }
site-on-turn = Trait aux { side }, coup { $number }
site-known-to-both = On ne voit ici que les coups connus des deux joueurs ; cela n’aide donc ni l’un ni l’autre.
site-nothing-known = Dans cette partie, aucun joueur ne voit les coups de l’autre ; il n’y a donc rien à voir avant la fin.
site-in-event = Tournoi { $tournament }{ $round ->
    [0] { "" }
   *[other] , ronde { $round }
}
site-open-events = Tournois ouverts et en cours
site-past-events = Tournois passés
site-sections = Poules
site-standings = Classement
site-enter = S’inscrire à { $tournament }
site-event-running = En cours : { $finished } sur { $games } parties terminées.
site-game-number = Partie { $number }
site-round = Ronde { $round }
site-watch = en cours
site-rounds = Rondes
site-event-paused = En pause : les pendules sont arrêtées.
site-event-round = Ronde { $round } sur { $rounds }.
site-event-over = Terminé.
site-event-aborted = Annulé.
site-all-players = Tous les joueurs
site-challenge = Défier { $name }
site-curve = L’Elo après chaque partie. Il a varié de { $least } à { $most }, pour finir à { $rating }.
site-lag = L’échiquier que vous voyez a un coup de retard ; vous ne savez donc pas ce qui est légal. Vous envoyez une liste d’essais, le meilleur d’abord, et le premier qui est légal sur le vrai échiquier est joué.
site-phrase = Un jeu, c’est une variante, un décalage et un ordre des coups, nommés par une formule anglaise comme « third runner lag 2 doublemove ».
site-reach = { $board } La pièce ({ $piece }) peut aller en { $squares }.
site-example = L’image montre un exemple.
ways-title = Façons de jouer
way-lag-chess = Lag Chess
way-lag-chess-text = Ce sont des échecs où vous répondez au dernier coup de votre adversaire sans le connaître.
way-longer-lag = Un décalage plus long
way-infinity = Décalage infini
way-kriegspiel = Kriegspiel
way-fog = Échecs dans le brouillard
way-open = Jeu à découvert
way-doublemove = Double coup
way-progressive = Progressif
way-avalanche = Avalanche
way-umpire = Avec un arbitre
way-hints = Avec des indices
way-credit = Ralph Betza a inventé le Lag Chess, ainsi que ses formes à décalage plus long et à plusieurs coups par tour. Les pièces se déplacent comme aux échecs.
way-longer-lag-text = Avec un décalage de 2, vous ignorez les deux derniers tours de l’adversaire, avec 3 les trois derniers, et ainsi de suite. Chaque fois que c’est à vous, vous apprenez le plus ancien des tours cachés.
way-umpire-text = Les coups restent cachés, mais un arbitre annonce aussitôt aux deux joueurs où une pièce a été prise et d’où vient un échec.
way-hints-text = Chaque courriel de tour calcule quels coups cachés restent possibles et lesquelles de vos pièces ont pu être prises. Il n’utilise que ce que vous savez déjà : il épargne du travail sans rien révéler.
way-steps = Vous envoyez une liste d’essais pour chaque étape de votre tour, en un seul courriel ou en plusieurs. Cela se joue avec n’importe quel décalage, dans le brouillard ou à découvert.
way-phrase = Pour jouer contre quelqu’un, écrivez « { $phrase } » dans votre défi.
way-example = Un exemple
way-example-opening = Une partie commence par { $moves }. Les Blancs ont le trait, et en savent moins que nous.
way-view = Ce que voient les { side }
way-mail = Le courriel
way-mail-text = Les Blancs reçoivent un courriel de ce genre. Il donne le premier coup des Noirs, mais pas le second.
way-mail-subject = À vous de jouer : tour 3 avec les Blancs
way-list = La réponse
way-list-text = Un pion noir a pu venir en f5 ou en d5. Les Blancs essaient donc d’abord de prendre sur ces deux cases, puis donnent un coup ordinaire. Toute la réponse tient en une ligne :
way-try-rejected = Il n’y a rien à prendre en f5. L’essai ne coûte rien, et les Noirs n’en savent rien.
way-try-accepted = C’est légal sur le vrai échiquier, donc c’est joué.
way-try-unread = Il ne sert plus, puisqu’un coup a été joué.
way-after = Les Noirs doivent maintenant répondre sans savoir que le pion est pris. S’ils sont prudents, leur liste commence par e6-d5, qui n’est légal que si une pièce blanche s’y trouve.
way-advice = Comment écrire une liste
way-end = Si aucun essai n’est légal, par exemple à cause d’un échec invisible, on vous le dit et vous en envoyez d’autres. Le mat gagne, et il est annoncé aussitôt.

## Why a mail did nothing

problem-headline = je n’ai pas pu le faire
problem-prompt = Répondez à ce courriel pour réessayer, ou répondez « aide » pour voir ce que vous pouvez envoyer.
problem-may-mean = Vous voulez peut-être dire { $spellings }.
problem-last = Cela fait plusieurs courriels de suite dont je n’ai rien pu faire ; je ne répondrai plus à ceux de ce genre pendant un jour au plus. Les essais et les commandes lisibles restent acceptés.
problem-move-stands = Votre dernier coup reste tel qu’il a été joué : { $moves }.
question-headline = une question, rien n’est encore joué
reading-tries = Je pense que vous voulez jouer ces essais : { $tries }.
reading-resign = Je comprends que vous abandonnez.
reading-draw = Je comprends que vous proposez la nulle, ou acceptez celle qui est proposée.
reading-say = Votre message irait à votre adversaire.
reading-decline = Je comprends que vous refusez.
reading-note = Votre note serait :
reading-plan = Votre plan aurait ces lignes :
reading-confirm = Si c’est bien cela, répondez « confirmer ». Sinon, envoyez ce que vous voulez dire.
reading-commands = Si c’est ce que vous vouliez dire, répondez « confirmer ».
problem-empty = Je n’ai trouvé ni coup ni commande. Écrivez-les au-dessus du courriel cité, sur une ligne à part, sans autre mot. Pour joindre une personne, commencez une ligne par « modérateur: ».
problem-not-a-move = Cela ressemble à un coup, mais je n’arrive pas à le lire. Une ligne de coups ne contient rien d’autre ; écrivez chacun de case à case.
problem-maybe-sentence = Cette ligne est peut-être la fin de la phrase précédente. Une ligne vide avant elle lèverait le doute.
problem-second-run = Cette ligne contient aussi des coups, mais à l’écart des premiers. Gardez tous vos essais ensemble, sans mots entre eux.
problem-maybe-message = Cette ligne fait peut-être partie de votre message, ou n’est peut-être pas du tout destinée à votre adversaire. Pour la transmettre, commencez-la aussi par « dire: ». Sinon, mettez une ligne vide avant elle.
problem-maybe-plan = Cette ligne fait peut-être partie du plan qui précède, ou donne des essais pour maintenant. Pour continuer un plan, terminez la ligne précédente par une virgule. Sinon, mettez une ligne vide entre les deux.
problem-maybe-sequel = Cette ligne continue peut-être celle qui précède, qui ne serait alors que le début d’une phrase. Une ligne vide entre les deux ne laisserait aucun doute.
problem-maybe-just-words = Ces mots valent des essais, mais à côté du reste de votre courriel ce ne sont peut-être que des mots.
problem-maybe-fallback = C’est peut-être un autre essai pour maintenant, ou un plan pour votre prochain tour. Pour un autre essai, omettez les deux-points. Pour un plan, commencez la ligne par « suivant: ».
problem-indented-plan = Cette ligne est en retrait, et vaut donc peut-être pour un tour ultérieur. Pour cela, numérotez les coups, comme dans « si 2...b8-c6: 3.f1-b5 ». Sinon, omettez le retrait.
problem-other-game = Cette ligne semble concerner une autre partie que celle du courriel auquel vous avez répondu. Répondez au courriel de cette autre partie, ou répondez « bureau » pour recevoir un seul courriel avec toutes vos parties.
problem-which-game = Je ne sais pas bien à quelle partie cela s’adresse. Donnez à chaque partie sa propre ligne, qui commence par son identifiant et deux-points.
problem-no-question = Par prudence, la nulle n’est acceptée que par « nulle », ou par un « oui » sans autre mot ni signature. Pour l’accepter, répondez « nulle » ; pour la refuser, répondez « refuser » ou jouez votre coup.
problem-in-signature = Votre courriel n’a de texte que dans sa signature, où je ne cherche ni coups ni commandes.
problem-score = Les coups numérotés ne correspondent pas à ce tour, ou diffèrent de ceux que vous connaissez. N’envoyez que vos essais pour ce tour.
problem-nothing-to-preview = Mettez les essais sur la même ligne, comme « aperçu: e2-e4, d2-d4 », en réponse à un courriel de la partie.
problem-nothing-left-to-confirm = Je n’ai aucune lecture de votre dernier courriel à confirmer. Renvoyez vos essais ou votre commande ; je ne poserai plus de question sur les lignes de votre signature.
problem-join-while-playing = Les deux joueurs sont dans une même partie ou un même tournoi. Une fois que ce sera fini, répondez de nouveau d’ici à un courriel de l’autre joueur.
problem-already-played = Ce coup est déjà joué, et un coup est définitif. Je vous écrirai quand le trait vous reviendra.
problem-misspelt = Je ne connais pas cette commande. Vouliez-vous dire « { $example } » ({ $meaning }) ?
problem-unreadable = Je n’ai pas pu lire cet essai : { $why }.
problem-empty-list = Le mot « puis » doit être suivi d’une liste d’essais.
problem-over-limit = Le courriel dépasse la limite de { $limit } { $bound ->
    [megabytes] mégaoctets
    [kilobytes-of-text] kilooctets de texte
    [mime-parts] parties MIME imbriquées
    [html-levels] niveaux de HTML
    [words-in-tag] mots dans une balise HTML
    [plan-lines] lignes dans un plan
    [tries] essais
   *[commands] commandes
}. Envoyez une nouvelle réponse, courte, sans pièces jointes ni anciennes citations.
problem-too-fast = Vous avez envoyé plus de { $limit } courriels en une minute. Les essais sont toujours jugés ; renvoyez le reste dans une minute.
problem-contradiction = Le courriel contient à la fois { $which ->
    [resign-and-draw] un abandon et la nulle
    [accept-and-decline] une acceptation et un refus
    [ending-and-no] un mot qui mettrait fin à la partie et un non
    [tries-and-abort] des essais et une annulation
    [tries-and-resign] des essais et un abandon
   *[tries-and-acceptance] des essais et l’acceptation de la nulle
}. Envoyez ce que vous voulez dire.
problem-two-tokens = L’objet appartient à l’un de mes courriels, mais la réponse a été écrite à un autre. Répondez plutôt à celui-ci, sans toucher à son objet.
problem-no-game = Cela doit être une réponse à un courriel de la partie, envoyée de votre propre adresse et sans toucher à l’objet.
problem-not-your-turn = Vous n’avez pas le trait. Je vous écrirai quand vous l’aurez ; envoyez vos essais en réponse à ce courriel-là.
problem-stale = Vous avez répondu à un ancien courriel, et la partie a avancé. Regardez l’échiquier ci-dessous, et répondez plutôt à ce courriel.
problem-offer-unseen = Votre adversaire a proposé la nulle depuis le courriel auquel vous avez répondu. Pour l’accepter, répondez « nulle » à celui-ci.
problem-already-offered = Votre proposition de nulle tient déjà.
problem-game-over = La partie est terminée. Répondez « rejouer » pour la revoir, ou « revanche » pour en jouer une autre.
problem-game-running = La partie est encore en cours. Redemandez quand elle sera terminée.
problem-game-stopped = L’enregistrement de cette partie est endommagé ; elle est donc arrêtée, et aucune pendule n’y tourne. Le modérateur peut y mettre fin.
problem-opponent-gone = Votre adversaire de cette partie a quitté le club. Essayez « chercher », ou défiez quelqu’un d’autre.
problem-used-up = Vous avez épuisé pour aujourd’hui vos { $allowance ->
    [offers] propositions de nulle
    [messages] messages dans cette partie
    [messages-to-moderator] messages au modérateur
    [reviews] analyses
    [invitations] invitations
   *[address-changes] changements d’adresse
}. Réessayez demain.
problem-nothing-to-confirm = Rien n’attend votre confirmation dans le courriel auquel vous avez répondu ; une demande s’exécute une seule fois, et expire après une semaine. Répondez par la demande elle-même.
problem-no-invitation = Il n’y a ici ni invitation ni proposition ouverte. Répondez à l’invitation elle-même ; si elle a expiré ou a été retirée, envoyez la vôtre avec « défier ».
problem-nothing-to-cancel = Vous n’avez ni recherche ni défi à annuler.
problem-unknown-opponent = Je ne connais aucun joueur de ce nom. Défiez une adresse, un nom tiré de « elo », ou « ordinateur ».
problem-self-challenge = Vous ne pouvez pas vous défier vous-même. Essayez « défier ordinateur » ou « chercher ».
problem-not-invitable = Cette personne ne peut pas être invitée : elle n’accepte pas d’invitations pour l’instant, ou n’est pas de ce club.
problem-already-open = Ce défi ou cette recherche est déjà en cours. Attendez la réponse, ou répondez « annuler ».
problem-too-many-games = Vous avez trop de parties et de défis ouverts ; la limite est de { $limit }. Terminez une partie, ou répondez « annuler ».
problem-not-admitted = Cette adresse n’est pas admise dans ce club. Demandez au modérateur.
problem-unknown-rules-word = Un mot n’est ni une variante ni un terme des règles. Les règles s’écrivent en anglais, comme « lines-of-relay lag 2 doublemove » ; la commande « règles » les liste toutes.
problem-rules-conflict = Je n’ai pas pu lire les règles : « { $first } » et « { $second } » s’excluent ; choisissez l’un des deux.
problem-which-armies = Je n’ai pas pu lire les règles : quelles armées ? Nommez-en deux sous la forme BLANCS-vs-NOIRS, parmi : { $armies }.
problem-lag-too-long = Je n’ai pas pu lire les règles : le décalage est un nombre jusqu’à 999, ou « infinity ».
problem-armies-clash = Ces deux armées ne peuvent pas s’affronter, car la lettre { $letter } désigne une pièce différente dans chacune.
problem-no-ruling = Je n’ai pas de règles cohérentes pour { $variant } avec « { $word } » : { $obstacle ->
    [last-move] le camp qui va perdre a droit à un dernier coup.
    [en-passant] deux pions pourraient franchir la même case en un tour.
    [pawns] ses pions n’avancent pas tout droit.
    [promotion] ses pions ne sont pas promus comme aux échecs.
    [checks] l’échec n’y fonctionne pas comme aux échecs.
    [no-mate] on n’y gagne pas par mat.
   *[captures] les prises n’y fonctionnent pas comme aux échecs.
}
problem-clock = Je n’ai pas pu lire la cadence. Écrivez-la comme « 3 days per move », « 30 days + 2 days », « 10 moves in 50 days » ou « no clock ».
problem-clock-too-long = Aucune durée de la cadence ne peut dépasser { $limit } jours. Pour une partie sans délais, écrivez « no clock ».
problem-members-only = Seuls les membres peuvent savoir qui est membre. Pour montrer que cette adresse est la vôtre, répondez à ce courriel par la même commande.
problem-too-many-requests = Vous avez demandé aujourd’hui autant de courriels qu’un joueur le peut : { $limit }. Vos coups sont toujours acceptés, et vos avis de tour arrivent toujours.
problem-too-many-replays = Vous avez reçu aujourd’hui autant de parties à rejouer qu’un joueur le peut : { $limit }. Réessayez demain.
problem-failed-dmarc = Une réponse est venue de votre adresse, mais a échoué au contrôle de votre domaine contre les faux (DMARC), et rien n’en a été fait. Si elle était de vous, renvoyez-la par le serveur ou le webmail de votre fournisseur.
problem-twice = Les règles nomment deux { $setting ->
    [clock] cadences
    [rating] mentions du classement
    [colour] couleurs
   *[level] niveaux
}. Il faut choisir.
problem-level = Seul l’ordinateur a des niveaux, qui sont « level 1 », « level 2 » et « level 3 ».
problem-not-for-pairings = La couleur et le niveau vont dans un défi, pas dans ces règles.
problem-unknown-tournament = Je ne connais pas ce tournoi. Répondez « tournois » pour voir ceux qui sont ouverts ou en cours.
problem-entries-closed = Ce tournoi a commencé ou est terminé, et n’accepte plus d’inscriptions par courriel. Pour demander une inscription tardive, commencez une ligne par « modérateur: ».
problem-already-entered = Vous participez déjà à ce tournoi.
problem-not-entered = Vous ne participez pas à ce tournoi, ou il est terminé.
problem-tournament-full = Ce tournoi est complet. Places : { $limit }.
problem-outside-ratings = Ce tournoi est réservé aux classements { $range }, et le vôtre est de { $rating }.
problem-no-byes = Ce tournoi n’accorde pas d’exemption sur demande. Pour arrêter vos pendules, prenez un congé.
problem-all-paired = Toutes les rondes de ce tournoi sont déjà appariées.
problem-bye-round = L’exemption ne vaut que pour une ronde pas encore appariée. La prochaine est la ronde { $first }, et la dernière la ronde { $last }.
problem-byes-used-up = Vous avez déjà demandé toutes les exemptions que ce tournoi permet : { $limit }.
problem-no-such-bye = Vous n’avez pas d’exemption pour cette ronde, ou elle est déjà appariée.
problem-line-without-game = Une réponse au bureau doit dire à quelle partie va chaque ligne. Commencez la ligne par l’identifiant de la partie et deux-points.
problem-not-on-desk = { $count ->
    [0] Le courriel auquel vous avez répondu ne contient aucune partie. Répondez « bureau » pour en recevoir un nouveau.
   *[other] Le courriel auquel vous avez répondu ne contient aucune partie de cet identifiant. Ses parties sont : { $games }.
}
problem-bad-plan = Je ne sais pas bien comment lire ce plan. Écrivez-le comme « suivant: e2-e4, d2-d4 » ou « si e7-e5: Cg1-f3 », avec deux-points avant les essais et des virgules entre eux.
problem-plan-numbers = Les numéros de ce plan ne conviennent pas. Votre prochain coup porte le numéro { $number }, et quand il vient, vous apprenez le coup { $released } de votre adversaire. Une ligne pour un coup ultérieur doit en suivre une pour le coup d’avant.
problem-plan-numbers-blind = Les numéros de ce plan ne conviennent pas. Votre prochain coup porte le numéro { $number }, et quand il vient, vous n’apprenez aucun coup. Pour ce coup-là, utilisez « suivant: ».
problem-plan-twice = Votre plan répond à ce coup de deux façons différentes. Donnez-lui une seule ligne, avec des virgules entre les essais.
problem-too-many-lines = Le courriel a plus de { $limit } lignes, sans compter les citations. Envoyez une nouvelle réponse, courte.
problem-plans-too-large = Les plans de ce courriel comptent plus de { $limit } coups en tout. Envoyez-en de plus courts.
problem-unknown-game = Vous n’avez aucune partie de cet identifiant. Répondez « parties » ou « historique » pour lister les vôtres.
problem-unknown-player = Je ne connais aucun joueur de ce nom. Répondez « joueurs » pour en avoir la liste.
problem-too-late-to-abort = Vous avez déjà joué dans cette partie, qui ne peut donc plus être annulée. Vous pouvez proposer la nulle, ou abandonner.
problem-no-abort-in-tournament = Une partie de tournoi ne peut pas être annulée. Vous pouvez l’abandonner, ou vous retirer du tournoi.
problem-no-clock = Cette partie n’a pas de pendule.
problem-gift-too-large = Vous pouvez encore donner { days } dans cette partie. Donnez au moins un jour, et pas plus que cela.
problem-which-challenge = Cela ne désigne aucun de vos défis ouverts, ou en désigne plusieurs. Répondez « parties » pour voir leurs numéros, puis « annuler » et un numéro.
problem-leave-date = Un congé peut commencer aujourd’hui ou d’ici un an, et ne peut pas finir dans le passé. Écrivez la date comme 2030-07-01.
problem-leave-overlaps = Cela chevauche le congé que vous avez prévu du { $from } au { $until }. Choisissez d’autres jours, ou répondez « retour » pour annuler le prochain congé prévu.
problem-no-moderator = Ce club n’a pas indiqué d’adresse de modérateur, je ne peux donc pas transmettre cela.
problem-ask-for-a-place = Ce club est réservé à ses membres, et votre adresse n’est pas admise. Pour demander une place, répondez par une ligne qui commence par « modérateur: » et dites qui vous êtes.
problem-orders-expired = Cette question est trop ancienne pour être confirmée. Renvoyez l’ordre.
problem-not-a-moderator = Seul un modérateur ou le directeur d’un tournoi peut le faire, depuis l’adresse que le club a enregistrée.
problem-bad-name = Cela ne peut pas être un nom : un nom est un mot de 2 à 24 lettres latines et chiffres, qui commence par une lettre. Pour le nom que les autres voient, envoyez « nom complet » et le nom voulu.
problem-bad-full-name = Cela ne peut pas être un nom complet. Il a au plus 60 caractères, commence par un mot sans chiffre et ne contient ni arobase, ni deux-points, ni crochet.
problem-name-in-archive = Les archives ont des parties sous ce nom. Si ce sont les vôtres, demandez au modérateur le nom et les parties, sur une ligne qui commence par « modérateur: ».
problem-name-taken = Ce nom est pris, réservé, fait partie des mots des règles, ou ressemble trop à un autre. Choisissez-en un autre.
problem-unknown-zone = Je ne connais pas ce fuseau. Nommez-le comme « fuseau Europe/Paris » ou « fuseau UTC+1 ».
problem-unknown-language = Envoyez « langue » avec l’un de ces codes : { $languages }.
problem-unknown-notation = Envoyez « notation » avec l’un de ces mots : { $notations }.
problem-bad-address = Ce n’est pas une adresse comme name@example.org.
problem-address-taken = Cette adresse appartient déjà à un joueur.
problem-leave-allowance = Il vous reste { days } de congé cette année. Demandez au moins un jour, et pas plus que cela.
problem-on-leave = Vous êtes déjà en congé. Répondez « retour » pour y mettre fin.
problem-not-on-leave = Vous n’êtes pas en congé.

## Why a try cannot be read. Each finishes a sentence.

why-not-a-move = ce n’est pas un coup
why-numeric = la notation numérique ne vaut que pour les échiquiers de 8 sur 8
why-off-board = cet échiquier va de a1 à { $corner }
why-unknown-letter = ce jeu n’a pas de pièce portant la lettre { $letter }
why-bad-promotion = un pion ne peut être promu qu’en l’une de ces pièces : { $letters }
why-promotion-is-due = nommez d’abord la pièce pour votre pion en { $square }
why-no-promotion-due = aucun de vos pions n’attend sa promotion
why-push-is-due = il faut une poussée : avancez d’une case un pion adverse
why-one-move-or-two = « { $from } { $to } » peut être un coup ou deux ; pour deux, mettez une virgule entre eux
why-piece-or-file = sa première lettre peut désigner une pièce ou une colonne
why-other-language = sa première lettre désigne une pièce dans une autre langue, et les vôtres sont { $letters } ; une ligne comme « notation de » change cela
why-two-pieces = sa lettre peut désigner deux pièces, écrivez-le donc de case à case
why-no-castling = ce jeu n’a pas de roque de ce côté
why-no-drops = ce jeu n’a pas de réserve
why-must-capture = vous pouvez prendre, donc vous le devez
why-king-has-left = votre roi n’est pas en { $square }
why-several-castlings = le roi peut roquer sur plusieurs cases de ce côté
why-push-names-piece = c’est le propriétaire d’un pion poussé qui choisit sa pièce
why-no-pawn-to-push = votre échiquier ne montre aucun pion adverse qui avance là
why-promotion-unnamed = nommez la pièce en laquelle le pion est promu
why-does-not-promote = seul un pion qui va assez loin est promu
why-nothing-to-capture = il est écrit comme une prise, mais il n’y a rien en { $square }
why-not-there = votre échiquier ne montre pas de { $piece } à vous en { $square }
why-none-reaches = votre échiquier ne montre pas de { $piece } à vous qui puisse aller en { $to }
why-several-reach = plusieurs de vos pièces de ce type ({ $piece }) peuvent aller en { $to }
why-nothing-to-recapture = votre échiquier ne montre en { $square } aucune de vos pièces qui puisse être prise
why-no-tries = cela ne donne ici aucun essai nouveau pour cette étape

## Alerts to the moderator

to-moderator-headline = { $name } vous écrit
to-moderator = { $name } ({ $address }) écrit :
to-moderator-game = C’était une réponse à un courriel de la partie { $game }.
to-moderator-prompt = Votre réponse va à { $name }, jusqu’à la première ligne qui commence par « ordre: ». Ces lignes sont des ordres pour moi.
to-moderator-unproven = Ce n’était pas une réponse à un courriel du club ; l’expéditeur pourrait donc être faux.
from-moderator-headline = le modérateur vous répond
from-moderator-prompt = Pour répondre, commencez une ligne par « modérateur: ».
application-example = modérateur: J’aimerais rejoindre le club.
application-headline = { $address } demande une place
application = { $address } n’est pas membre, et écrit :
application-prompt = Pour l’admettre, répondez « accepter » sous 30 jours. Si vous ne faites rien, cette personne ne reçoit rien.
application-unproven = N’importe qui peut écrire sous n’importe quelle adresse. Pour poser une question à cette personne, écrivez vous-même à cette adresse.
admitted = Le modérateur a fait de vous un membre de ce club. Les autres vous voient comme { $name } et tapent { $short } pour vous défier.
my-data-headline = vos données
my-data = Le fichier joint contient ce que le club conserve sur vous : votre fiche et vos réglages, vos classements, parties, plans et notes, les ordres qui vous concernent et les heures de vos courriels. D’une partie en cours, il contient ce qui vous a été dit. Vos courriels eux-mêmes sont dans la boîte du club.
orders-confirm-headline = veuillez confirmer { $count ->
    [one] un ordre
   *[other] { $count } ordres
}
orders-prompt = Pour l’exécuter, répondez « confirmer » sous deux jours.
order-foreseen = J’annoncerais ensuite : « { $effect } ».
orders-done-headline = ordres exécutés : { $done } sur { $count }
order-done = Fait : { $effect }.
order-refused = Non exécuté : { $cause }
reports-headline = ce que vous vouliez voir
report-attached = C’est joint sous le nom { $file }.
report-cut = Ce ne sont que les dernières lignes. Le fichier { $file } en contient { $filed } sur { $count }.
alert-order = Pour le faire par courriel, répondez « { $order } ».
alert-new-address = Si l’adresse est fausse, répondez « { $order } » suivi de la bonne.
alert-bounce-headline = un avis de trait de la { the-game } est revenu
alert-bounce = Le courrier pour { $name } ({ $address }) est revenu. Sa pendule est arrêtée pour { days }. Quand la boîte marchera de nouveau, lancez : lagmail resend { $game }
alert-bounce-again = Le courrier pour { $name } ({ $address }) est encore revenu. Sa pendule n’est plus arrêtée pour cette raison dans cette partie. Pour l’arrêter vous-même, lancez : lagmail pause { $game }
alert-trouble-headline = { $part ->
    [quota] le quota d’envoi est épuisé
    [backup] la sauvegarde est en retard
    [config] une entrée de la configuration est inutilisable
    [games] une partie est arrêtée
    [site] le site ne peut pas être écrit
    [fetching] un courriel ne peut pas être relevé
    [inbox] problème persistant avec la boîte de réception
    [outbox] problème persistant avec la boîte d’envoi
   *[disk] problème persistant avec le disque
}
alert-trouble-advice = Le service continue d’essayer, et ce courriel est le seul à ce sujet. `lagmail status` montre où en sont les choses.
alert-stopped-headline = la { the-game } est arrêtée
alert-stopped = L’enregistrement de la partie { $game } est illisible ; elle et sa pendule sont donc arrêtées. Toutes les autres parties continuent. Restaurez une sauvegarde, ou terminez la partie par : lagmail abort { $game }
