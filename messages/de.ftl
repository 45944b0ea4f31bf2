### lagmail in German, written by a language model from en.ftl, which explains the syntax. Corrections are welcome.
### A command in quotation marks uses the first word of its list below. Rules phrases stay English, and so does
### "language" in language-offer, whose reader may not know this language.

## The language itself

language-name = Deutsch
language-name-in-english = German
language-letters = K D T L S
piece-name = { $key ->
    [king] König
    [queen] Dame
    [rook] Turm
    [bishop] Läufer
    [knight] Springer
    [pawn] Bauer
    [apprentice] Lehrling
    [tradesman] Händler
    [minister] Minister
    [general] General
    [camel] Kamel
    [sheep] Schaf
    [waffle] Waffel
    [cardinal] Kardinal
    [chancellor] Kanzler
    [colonel] Oberst
    [charging-rook] Sturmturm
    [charging-knight] Sturmspringer
    [short-rook] Kurzturm
    [woody-rook] Holzturm
    [half-duck] Halbente
    [archbishop] Erzbischof
    [marshal] Marschall
    [prime-minister] Premierminister
    [guard] Gardist
    [equerry] Stallmeister
    [cannon] Kanone
    [elephant] Elefant
    [alfil] Alfil
    [ferz] Fers
    [wazir] Wesir
    [man] Mann
    [grasshopper] Grashüpfer
    [lancer] Lanzenreiter
    [kheshig] Kheshig
    [horse-archer] Bogenreiter
    [yurt] Jurte
    [royal-knight] Königsspringer
    [berolina-pawn] Berolina-Bauer
    [wildebeest] Gnu
   *[other] { $name }
}
variant-title = { $key ->
    [chess] Schach
    [third-runner-alt] Third Runner, andere Aufstellung
    [third-runner-16] Third Runner auf 16 Linien
    [chess960] Schach960
    [atomic] Atomschach
    [antichess] Räuberschach
    [three-check] Dreimal Schach
    [racing-kings] Königsrennen
    [capablanca] Capablanca-Schach
    [shatranj] Schatrandsch
    [courier] Kurierspiel
   *[other] { $title }
}

## The words that a player can type, with commas between. Case and accents make no difference.
## They count for anyone whose mail is in this language, beside the English ones. Our mails use the first.

command-yes = ja
command-no = nein

command-abort = abbrechen, absagen
command-accept = annehmen, ich nehme an, akzeptieren
command-address = adresse
command-announcements = rundschreiben
command-back = zurück, zurueck
command-cancel = zurückziehen, zurueckziehen, stornieren
command-careful = vorsicht
command-challenge = herausfordern, fordere
command-confirm = bestätigen, bestaetigen, ich bestätige, ich bestaetige
command-decline = ablehnen, ich lehne ab
command-desk = schreibtisch
command-draw = remis
command-forget = vergessen
command-games = partien
command-give = schenke, schenken, ich schenke
command-help = hilfe
command-history = verlauf
command-html = html
command-if = wenn, falls
command-join = anmelden
command-language = sprache
command-leave = urlaub, ferien
command-moderator = spielleitung
command-name = name
command-order = anweisung
command-my-data = meine daten
command-full-name = voller name, vollständiger name
command-next = nächster, naechster, als nächstes, als naechstes
command-notation = notation
command-note = notiz
command-pgn = pgn
command-plain = text, nur text
command-plan = plan
command-players = spielerliste
command-preview = vorschau
command-private = privat
command-profile = profil
command-public = öffentlich, oeffentlich
command-ratings = wertungen, wertungszahlen
command-receipts = quittungen, quittung
command-rematch = revanche
command-replay = nachspielen
command-resign = aufgeben, aufgabe, ich gebe auf
command-review = analyse
command-rules = regeln
command-say = sag, sage, sagen
command-seek = gesuch, suchen
command-seeks = gesuche
command-standings = tabelle
command-start = starten
command-status = stand, brett
command-stop = stopp, abbestellen
command-timezone = zeitzone
command-tournaments = turniere
command-withdraw = abmelden
command-bye = freilos
command-round = runde

command-on = an, ein
command-off = aus, löschen, loeschen
command-daily = täglich, taeglich, jeden tag
command-at = um
command-days = tage, tag, tagen
command-weeks = wochen, woche
command-from = ab, ab dem, von, vom
command-for = für, fuer
command-until = bis, bis zum
command-computer = rechner
command-please = bitte, danke, danke schön, dankeschön, vielen dank
command-me = mich, mir, uns
command-forget-me = vergiss mich, vergesst mich, mich vergessen

command-moves = züge, zuege, versuche
command-game = partie
command-plans = pläne, plaene, eventualzüge
command-challenges = herausforderungen
command-club = verein
command-settings = einstellungen

command-play = spiele, spielen, ich spiele, ziehe, ich ziehe, versuche, ich versuche
command-or = oder
command-then = dann, danach, schub
command-else = sonst, ansonsten, andernfalls
command-any = beliebig, beliebiger zug, egal
command-to = nach, auf, zu, zum, zur, in
command-promote = umwandeln, umwandlung
command-castle = rochade, rochieren, rochiere, ich rochiere
command-castle-short = kurze rochade, kleine rochade, rochade kurz, kurz rochieren, rochiere kurz, ich rochiere kurz
command-castle-long = lange rochade, große rochade, grosse rochade, rochade lang, lang rochieren, rochiere lang, ich rochiere lang
command-recaptures = Rückschläge, Rueckschlaege, zurückschlagen
command-recapture = Rückschlag, Rueckschlag
command-pawn-captures = Bauernschläge, Bauernschlaege, Bauernschlag
command-king-moves = Königszüge, Koenigszuege, Königszug, Koenigszug

command-negation = nicht, nichts, kein, keine, keinen, keinem, keiner, keins, nie, niemals, keinesfalls, keineswegs, ohne, lehne, abgelehnt, verweigere, weigere, verzichte, scherz, witz
command-filler = ich, wir, mein, meine, meinen, der, die, das, den, ein, eine, einen, dies, diese, es, ist, lautet, gut, also, nun, jetzt, mal, hiermit, erster, zug, partie, biete, biete dir, biete ihnen, anbieten, schlage, vor, ab, nehme, akzeptiere, einverstanden, lass uns, machen wir, wie wäre es mit, wie wär's mit, willst du, möchtest du
command-connector = der, die, den, dem, des, einem, einen, meinem, deinem, deinen, für, von, vom, zum, zur, im, am, beim, gegen, als, und, oder, aber, sondern, wenn, falls, ob, dass, weil
command-sequel = ist, war, wäre, würde, könnte, sollte, sieht, scheint, verliert, gewinnt, aber, weil, obwohl, außer, nur, erst, im, ab, vom, bis, nach, morgen
command-disclaimer = vertraulich, vertrauliche, vertraulichen, adressat, adressaten, empfänger, irrtümlich, unbefugte, haftungsausschluss, bevor sie diese

## Each command as the help shows it

example-status = stand
example-draw = remis
example-resign = aufgeben
example-say = sag: viel Glück
example-preview = vorschau: e2-e4, d2-d4
example-note = notiz: auf die lange Diagonale achten
example-give = schenke 2 Tage
example-abort = abbrechen
example-replay = nachspielen
example-review = analyse
example-rematch = revanche
example-next = nächster: e2-e4, d2-d4
example-if = wenn e7-e5: Sg1-f3
example-plan = plan
example-desk = schreibtisch
example-receipts = quittungen aus
example-games = partien
example-challenge = herausfordern friend@example.net lag 2 as white
example-accept = annehmen
example-decline = ablehnen
example-seek = gesuch third runner
example-seeks = gesuche
example-cancel = zurückziehen
example-rules = regeln lines of relay
example-tournaments = turniere
example-join = anmelden spring
example-withdraw = abmelden spring
example-bye = freilos spring 3
example-standings = tabelle
example-ratings = wertungen
example-players = spielerliste
example-profile = profil ada
example-history = verlauf
example-pgn = pgn
example-moderator = spielleitung: bitte meine Uhr anhalten
example-leave = urlaub 5 Tage
example-back = zurück
example-name = name Ada
example-my-data = meine daten
example-full-name = voller name Ada Lovelace
example-timezone = zeitzone Europe/Berlin
example-language = sprache de
example-notation = notation de
example-careful = vorsicht an
example-plain = text
example-html = html
example-address = adresse new@example.org
example-announcements = rundschreiben aus
example-private = privat
example-public = öffentlich
example-stop = stopp
example-start = starten
example-forget = vergiss mich
example-confirm = bestätigen
example-help = hilfe

## Pieces of other messages

side = { $side ->
    [white] Weiß
   *[black] Schwarz
}
other-side = { $side ->
    [white] Schwarz
   *[black] Weiß
}
days = { $days } { $days ->
    [one] Tag
   *[other] Tage
}
hours = { $hours } { $hours ->
    [one] Stunde
   *[other] Stunden
}
date = { $weekday ->
    [1] Mo.
    [2] Di.
    [3] Mi.
    [4] Do.
    [5] Fr.
    [6] Sa.
   *[7] So.
}, { $day }. { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
} { $year }, { $time } { $zone }
list-and = { $first }, { $rest }
list-or = { $first } oder { $rest }
someone = (ein Mitglied)
says = { $name } schreibt:
table-empty = Keine.
footer = Gesendet von { $club }, { $address }. Antworte „hilfe“, um die Befehle zu sehen.
the-game = { $named ->
    [yes] { $game }
   *[no] Partie { $game }
}
game-headline = { the-game } gegen { $opponent }: { $news }
game-subject = { $news }: { the-game } gegen { $opponent }
column-black = Schwarz
column-ended = Beendet
column-game = Partie
column-games = Partien
column-place = Platz
column-player = Spieler
column-short-name = Zum Tippen
column-result = Ergebnis
column-round = Runde
column-rules = Regeln
column-turn = Zug
column-white = Weiß

## Clocks and terms

clock-none = ohne Uhr
clock-per-move = { $time } pro Zug
clock-bank = { $start } + { $increment }
clock-periods = { $time } für { $moves } { $moves ->
    [one] Zug
   *[other] Züge
}
terms = { $rules }, { $clock }{ $rated ->
    [no] , ungewertet
   *[yes] { "" }
}

## A running game

turn-headline = dein { $number }. Zug mit { side }
turn-subject = du bist am Zug
reminder-subject = du bist am Zug, und die Zeit wird knapp
reminder-headline = Erinnerung, die Zeit für deinen { $number }. Zug mit { side } wird knapp
reminder-ignored = Eine Mail von dir ({ $date }) sah wie eine automatische Antwort aus, deshalb habe ich sie nicht gelesen. Falls sie deinen Zug enthielt, schicke ihn bitte als gewöhnliche Antwort noch einmal.
start-headline = es geht los, du hast { side }; warte, bis du am Zug bist
waiting-headline = dein Gegner ist am Zug
introduction = Du hast { side } in einer Partie { $title } ({ $rules }, { $clock }). Wenn das neu für dich ist, lies unten „So geht dieses Spiel“.
introduction-brief = Dies ist eine neue Partie { $title } ({ $rules }, { $clock }).
computer-level = Der Computer spielt auf Stufe { $level } von 3.
own-turn = Im { $number }. Zug hast du { $moves } gespielt.
gift-with-turn = { $name } hat dir { days } mehr Bedenkzeit geschenkt.
in-tournament = { $round ->
    [0] Diese Partie gehört zum Turnier { $tournament }.
   *[other] Diese Partie gehört zur { $round }. Runde des Turniers { $tournament }.
}
step-push = Schub { $step }
released = Im { $number }. Zug spielte { other-side } { $moves }{ $checks ->
    [yes] { " " }und gab Schach
   *[no] { "" }
}.{ $takes ->
    [yes] { " " }Dabei hast du verloren: { $pieces }.
   *[no] { "" }
}
released-own = { $takes ->
    [yes] { $checks ->
        [yes] Dein eigener { $number }. Zug { $moves } gab Schach und kostete { other-side }: { $pieces }.
       *[no] Dein eigener { $number }. Zug { $moves } kostete { other-side }: { $pieces }.
    }
   *[no] Dein eigener { $number }. Zug { $moves } gab Schach.
}
released-push = Der letzte Zug von { other-side } endete mit dem { $push }.
released-calls = Zum letzten Zug von { other-side } sagt der Schiedsrichter an: { $calls }.
released-blast-own = Die Explosion kostete dich: { $pieces }.
released-blast-theirs = Die Explosion kostete deinen Gegner: { $pieces }.
fog-no-loss = { other-side } hat gezogen und nichts geschlagen.
fog-losses = { other-side } hat gezogen. Du hast verloren: { $pieces }.
fog-casualty = { $piece } auf { $square }
fog-taken = geschlagen: { $piece }
released-rejections = { $any ->
    [yes] { other-side } erfuhr, dass ein Bauer schlagen konnte.
   *[no] { other-side } erfuhr, dass kein Bauer schlagen konnte.
} Vergebliche Schlagversuche mit Bauern: { $captures }. Andere abgelehnte Versuche: { $others }.
material-taken = Soweit bekannt, hast du geschlagen: { $pieces }.
material-lost = Soweit bekannt, hast du verloren: { $pieces }.
material-pieces = { $count ->
    [1] { $piece }
   *[other] { $piece } × { $count }
}
call-capture = geschlagen auf { $square }
call-check = { $direction ->
    [rank] Schach auf der Reihe
    [file] Schach auf der Linie
    [long-diagonal] Schach auf der langen Diagonale
    [short-diagonal] Schach auf der kurzen Diagonale
    [knight] Springerschach
   *[other] Schach
}
pawn-captures = { $any ->
    [yes] Der Schiedsrichter sagt, dass einer deiner Bauern schlagen kann.
   *[no] Der Schiedsrichter sagt, dass keiner deiner Bauern schlagen kann.
}
hidden-turns = { $count ->
    [1] Zug { $first }
    [2] Zug { $first } und { $last }
   *[other] Zug { $first } bis { $last }
} von { other-side }
hidden-on-turn = Vor dir verborgen: { hidden-turns }, bereits gespielt. Du antwortest blind darauf.
hidden-waiting = Vor dir verborgen: { hidden-turns } und der Zug, den { other-side } jetzt spielt.
hidden-open-play = Kein Zug ist verborgen: Es wird offen gespielt.
hidden-none-yet = Noch ist kein Zug verborgen. Der erste von { other-side } wird es sein.
offer-own = Dein Remisangebot gilt, bis { other-side } einen Zug vollendet hat.
offer-theirs = { $opponent } bietet Remis an. Um anzunehmen, antworte „remis“; das Angebot verfällt, sobald du deinen Zug vollendest.
prompt-wait = { $opponent } ist am Zug. Du musst nichts tun, bis ich wieder schreibe.
prompt-list = Antworte mit deinen Versuchen, den besten zuerst; der erste zulässige wird gespielt.
prompt-list-like = Antworte mit deinen Versuchen, den besten zuerst, geschrieben wie { $example }; der erste zulässige wird gespielt.
prompt-promotion = Dein Bauer wurde nach { $square } geschoben. Nenne zuerst die Figur, in die er sich umwandelt, etwa mit „{ $example }“.
prompt-push = Jetzt kommt dein Schub: Rücke einen Bauern von { other-side } ein Feld vor.
prompt-move-then-push = Du bist am Zug, danach folgt dein Schub.
prompt-move-of = Jetzt kommt Teilzug { $number } von { $of }.
prompt-then = Die Liste für den nächsten Schritt kannst du nach dem Wort „dann“ anfügen.
prompt-deadline = Deine Bedenkzeit endet am { $date }.
prompt-paused = Die Uhr ist angehalten.
prompt-time-control = { $turns ->
    [one] Vollende diesen Zug bis dahin, dann bekommst du neue Bedenkzeit.
   *[other] Vollende bis dahin { $turns } Züge, diesen mitgezählt, dann bekommst du neue Bedenkzeit.
}
prompt-their-deadline = Die gegnerische Bedenkzeit endet am { $date }.
prompt-their-leave = { $opponent } hat Urlaub bis { $date }.
moves-title = Die Züge, soweit du sie kennst
moves-hidden = verborgen
moves-left-out = { $count ->
    [one] Ein früherer Zug fehlt hier und steht
   *[other] { $count } frühere Züge fehlen hier und stehen
} im Textteil dieser Mail.
preview-headline = Vorschau, noch ist nichts gespielt
preview = Ich lese deine Versuche so: { $tries }. Antworte „bestätigen“, damit ich sie probiere, oder schicke eine andere Liste.

## The desk

desk-headline = { $count ->
    [0] dein Schreibtisch ist leer
    [one] dein Schreibtisch: Eine Partie wartet auf deinen Zug
   *[other] dein Schreibtisch: { $count } Partien warten auf deinen Zug
}
desk-answer-headline = { $count ->
    [0] deine Antworten sind angekommen
    [one] deine Antworten sind angekommen, in einer Partie bist du noch am Zug
   *[other] deine Antworten sind angekommen, in { $count } Partien bist du noch am Zug
}
desk-page-headline = { $headline } (Teil { $page })
desk-prompt = Antworte mit einer Zeile für jede Partie, in der du ziehen willst: ihre Kennung, ein Doppelpunkt und deine Versuche, etwa „{ $game }: { $example }“. Befehle für eine Partie gehen ebenso, etwa „{ $game }: remis“.
desk-still-waiting = { $count ->
    [one] Deine Mail enthielt keine Antwort für Partie { $games }, die weiter auf deinen Zug wartet.
   *[other] Deine Mail enthielt keine Antwort für diese Partien, die weiter auf deinen Zug warten: { $games }.
}
desk-goes-on = Weitere Partien folgen in einer anderen Mail. Beantworte jede Mail für ihre eigenen Partien.
desk-button = Alle in einer Mail beantworten
desk-first-move = dein erster Zug
desk-last-known = zuletzt bekannt: { $moves }
desk-message = eine Nachricht
desk-offer = Remis angeboten
desk-time-left = noch { $time }
desk-under-an-hour = keine Stunde
desk-latest-moves = Es gilt { $rules }. Die letzten Züge: { $moves }.

## Buttons, and the board to tap

button-reply = „{ $command }“ senden
tap-link = Versuche auf einem Brett antippen
tap-title = Deine Versuche
tap-needs-script = Diese Seite braucht JavaScript. Du kannst deine Versuche auch als Antwort auf die Mail tippen.
tap-broken = Dieser Link ist unvollständig. Öffne den in deiner Mail zum Zug, oder tippe deine Versuche als Antwort darauf.
tap-board = Das Brett
tap-how = Tippe auf einen Stein und dann auf ein Feld, oder ziehe ihn. Gespielt wird der erste zulässige Versuch.
tap-how-push = Schiebe einen gegnerischen Bauern: Tippe auf ihn und dann auf das Feld davor.
tap-behind = Das Brett zeigt nicht, was dir noch verborgen ist.
tap-assumed = Das Brett nimmt an, dass in jedem früheren Schritt der letzte Versuch gespielt wird.
tap-picked = Tippe nun auf das Ziel. Punkte scheinen möglich, Ringe gehen nur als Schlagzug.
tap-empty = leer
tap-likely = scheint möglich
tap-free = nur als Schlagzug
tap-unlikely = Auf diesem Brett scheint das nicht möglich.
tap-step-move = Zug
tap-step-push = Schub
tap-choose = Wähle die Figur, zu der der Bauer wird.
tap-drop = Einen Stein einsetzen
tap-dropping = Tippe jetzt auf das Feld, auf das er soll.
tap-added = Hinzugefügt:
tap-twice = Schon in deiner Liste:
tap-removed = Entfernt:
tap-up = Früher versuchen
tap-down = Später versuchen
tap-remove = Entfernen
tap-send = Antwort öffnen
tap-copy = Liste kopieren
tap-copied = Kopiert. Füge die Liste in eine Antwort auf die Mail mit diesem Link ein.
tap-copy-by-hand = Kopiere den markierten Text und füge ihn in eine Antwort auf die Mail mit diesem Link ein.
tap-not-sent = Gespielt wird erst, wenn du die Mail abschickst.
tap-practice = Dieses Brett ist zum Üben. In einer Partie führt jede Mail zum Zug zu deinem eigenen.
tap-possible = Noch mögliche verborgene Züge:
tap-uncounted = Es sind zu viele verborgene Züge möglich, um sie zu zählen. Es können also mehr deiner Steine fehlen, als markiert sind.
tap-last-seen = im Nebel, zuletzt hier gesehen:

## Plans and notes

plan-title = Dein Plan, den dein Gegner nicht sieht:
plan-if = { $count ->
    [1] Wenn der nächste Zug, den du erfährst, { $moves } ist, versuche ich für dich { $tries }.
   *[other] Wenn die nächsten Züge, die du erfährst, der Reihe nach { $moves } sind, versuche ich danach für dich { $tries }.
}
plan-next = Wenn du wieder am Zug bist und keine Bedingung passt, versuche ich für dich { $tries }.
plan-any-move = ein beliebiger Zug
plan-condition-turn = Eine Bedingung beginnt mit dem { $released }. Zug von { other-side }, der verborgen bleibt, bis dein { $number }. Zug beginnt. Ihre Versuche gelten für diesen deinen Zug.
plan-nothing-released = Der { $first }. Zug von { other-side } ist zu Beginn deines { $number }. Zuges noch verborgen, und du erfährst dann keinen Zug, also kann keine Bedingung passen. Verwende für diesen Zug „nächster:“.
plan-never-released = In dieser Partie wird nie ein Zug aufgedeckt, also kann keine Bedingung passen.
plan-played = Ich habe nach deinem Plan gezogen:
plan-no-fit = Dein Plan kam nicht zum Zug, da keine seiner Bedingungen passt. Er ist gelöscht.
plan-draw-offered = Dein Plan kam nicht zum Zug, da dir Remis angeboten wird. Er ist gelöscht.
plan-unreadable = Dein Plan kam nicht zum Zug, da ich „{ $word }“ auf diesem Brett nicht lesen konnte: { $why }. Er ist gelöscht.
plan-rejected = Dein Plan kam nicht zum Zug, da alle seine Versuche abgelehnt wurden ({ $tries }). Er ist gelöscht.
your-note = Deine Notiz:
your-message = Deine Nachricht:
unused-lines = Diese Zeilen deiner Mail habe ich nicht verwendet und an niemanden weitergegeben:

## Boards

caption-own-pieces = Das Brett zeigt nur deine eigenen Steine.
caption-behind = Das Brett zeigt { hidden-turns } noch nicht.
caption-current = Das Brett zeigt alle bisherigen Züge.
caption-hands = In den Reserven kann mehr liegen als gezeigt.
caption-fog = Das Brett zeigt, was deine Steine jetzt sehen.
caption-fog-waiting = Das Brett zeigt, was deine Steine sehen, bis dein Gegner zieht.
board-fog-sign = Ein * ist ein Feld im Nebel.
board-last-seen = Zuletzt im Nebel gesehen und vielleicht längst weitergezogen: { $pieces }.
board-capitals = Die weißen Steine sind die Großbuchstaben.
board-alt = Das Brett aus der Sicht von { side }. Weiß: { $white }. Schwarz: { $black }.
board-alt-no-pieces = keine zu sehen
board-hands = Reserve: Weiß { $white }; Schwarz { $black }.
board-hand-empty = nichts
board-hand-hidden = verborgen
board-checks = Noch nötige Schachgebote: Weiß { $white }, Schwarz { $black }.
board-key-released = der zuletzt aufgedeckte Zug
board-key-own = Ecken: dein letzter Zug
board-key-endangered = Punkt: vielleicht schon geschlagen
board-key-fog = Nebel
board-key-lost = was der Zug deines Gegners bei dir verändert hat
board-key-last-seen = Kleine, blasse Steine sind veraltet: Sie wurden dort zuletzt gesehen und können weitergezogen sein.
borrowed-title = Geliehene Gangarten auf dem gezeigten Brett
borrowed-column-piece = Figur
borrowed-column-lenders = Leiht von
borrowed-piece = { $piece } von { side } auf { $square }
borrowed-pawn = { $side ->
    [white] weißer Bauer
   *[black] schwarzer Bauer
}
borrowed-nothing = nichts

## Hints

hint-remaining = { $count ->
    [one] Ein verborgener Zug ist
   *[other] { $count } verborgene Züge sind
} noch möglich
hint-counted = Hinweis: { hint-remaining }.
hint-listed = Hinweis: { hint-remaining }: { $moves }.
hint-sample = Hinweis: Es sind zu viele verborgene Züge möglich, um sie zu zählen. Das Folgende beruht auf einer Stichprobe von { $count }.
hint-safe = In keinem Fall ist einer deiner Steine verloren.
hint-unsure = Die Stichprobe zeigt keinen Verlust, doch können dir trotzdem Steine fehlen.
hint-losses-called = Der Schiedsrichter hat jeden deiner Verluste angesagt.
hint-endangered-or-more = Was auf { $squares } steht, hast du vielleicht schon verloren, und womöglich noch mehr.
hint-endangered = Was auf { $squares } steht, hast du vielleicht schon verloren.
hint-fog-counted = Hinweis: Stellungen, die zu allem passen, was du gesehen hast: { $count }.
hint-fog-sample = Hinweis: Zu dem, was du gesehen hast, passen zu viele Stellungen, um sie zu zählen. Das Folgende beruht auf einer Stichprobe von { $count }.
hint-fog-threatened = In mindestens einem Zehntel davon aus dem Nebel angegriffen: { $pieces }.
hint-fog-attacked = Mit Sicherheit aus dem Nebel angegriffen: { $pieces }.
hint-fog-calm = Jede deiner Figuren ist in neun von zehn davon vor dem Nebel sicher.
hint-fog-safe = Keine deiner Figuren wird aus dem Nebel angegriffen.

## Receipts

verdict = { $step } { $accepted ->
    [yes] angenommen
   *[no] abgelehnt
}
receipt-played = dein Zug ist gespielt
receipt-played-subject = { $moves } gespielt
receipt-goes-on-subject = nach { $moves } bist du weiter am Zug
receipt-goes-on = dein Zug geht weiter
receipt-all-rejected = nichts war zulässig, versuche es noch einmal
receipt-calls = Nach { $step } sagt der Schiedsrichter an: { $calls }.
receipt-in-hand = In deine Reserve kommt: { $piece }.
receipt-game-over = Die Partie ist zu Ende. Das Ergebnis folgt in einer eigenen Mail.
receipt-summary = Von { $count } Versuchen habe ich { $moves } gespielt.
receipt-try-the-king = Dein König steht vielleicht in einem Schach, das du nicht siehst. Das Wort „Königszüge“ in deiner Liste versucht jeden seiner Schritte.
receipt-try-a-capture = Vielleicht kannst du schlagen, ohne es zu sehen. Dann ist nur ein Schlagzug zulässig.
note-all-rejected = Der Rest deiner Mail entfällt, da alle Versuche einer Liste abgelehnt wurden.
note-game-over = Der Rest deiner Mail entfällt, da die Partie zu Ende ist.
note-check-ended-moves = Der Rest deiner Mail entfällt, da ein Schachgebot deine Zugfolge beendet hat.
note-no-more-steps = Der Rest deiner Mail entfällt, da dein Zug keine weiteren Schritte hatte. Trenne die Versuche für einen Schritt durch Kommas.
note-unreadable = Der Rest deiner Mail entfällt, da ich „{ $word }“ nicht lesen konnte: { $why }.
note-too-many-rejections = In diesem Schritt wurden über { $most } verschiedene Versuche abgelehnt. Ich prüfe weiterhin jeden, zeichne aber keine weiteren auf.
note-offer-waits = Dein Remisangebot erreicht deinen Gegner, wenn dein Zug vollendet ist.
note-offer-goes = Dein Remisangebot geht jetzt an deinen Gegner.
note-message-waits = Deine Nachricht erreicht deinen Gegner, wenn dein Zug vollendet ist.
note-gift-waits = Die geschenkte Zeit erhält dein Gegner, sobald er am Zug ist.
note-message-goes = Deine Nachricht geht jetzt an deinen Gegner.
note-words-not-passed-on = Deine übrigen Worte habe ich nicht weitergegeben. Für eine Nachricht an deinen Gegner beginne eine Zeile mit „sag:“.
note-comma-gave-fallback = Der Rest deiner Liste wurde nicht gespielt: Nach einem Komma steht ein Ersatz für denselben Schritt. Um auch den nächsten Schritt anzugeben, setze das Wort „dann“ davor.

## News of a game

news-draw-offered = dir wird Remis angeboten
news-draw-offer-made = du hast Remis angeboten
news-draw-declined = das Remis wurde abgelehnt
news-computer-declines = der Computer lehnt das Remis ab
news-message = eine Nachricht für dich
news-message-answer = Zum Antworten beginne eine Zeile mit „sag:“.
news-message-passed-on = deine Nachricht ist weitergegeben
news-plan = dein Plan
news-no-plan = du hast keinen Plan
news-noted = { $kept ->
    [yes] deine Notiz ist gespeichert
   *[no] deine Notiz ist gelöscht
}
news-time-given = { $own ->
    [yes] du hast deinem Gegner { days } geschenkt
   *[no] dein Gegner schenkt dir { days }
}
news-leave = dein Gegner hat Urlaub bis { $until }
news-leave-booked = dein Gegner hat Urlaub von { $from } bis { $until }
news-restored = aus einer Sicherung wiederhergestellt, es gilt der Stand von { $date }
game-lost-headline = { the-game } fehlt in den Aufzeichnungen
game-lost = Der Verein wurde aus einer Sicherung von { $date } wiederhergestellt. Partie { $game } begann erst danach, deshalb habe ich keine Aufzeichnung davon, und sie zählt nicht. Das tut mir leid. Fordere deinen Gegner neu heraus, oder frage die Spielleitung.
stopped-ended-headline = { the-game }: Die Spielleitung hat sie beendet
stopped-ended = Die Aufzeichnung dieser Partie ist beschädigt, deshalb kann ich ihre Züge nicht zeigen.
deed-paused = die Spielleitung hat die Uhr angehalten
deed-resumed = die Spielleitung hat die Uhr wieder in Gang gesetzt
deed-extended = die Spielleitung hat { $name } { days } mehr gegeben
deed-banned = die Spielleitung hat { $name } gesperrt
deed-unbanned = die Spielleitung hat die Sperre von { $name } aufgehoben
deed-revealed = die Spielleitung hat die verborgenen Züge und Mails eingesehen
deed-revealed-outbox = die Spielleitung hat die Liste der ungesendeten Mails dieser Partie eingesehen
deed-revealed-trace = die Spielleitung hat das Mailprotokoll dieser Partie eingesehen
deed-ended = die Spielleitung hat die Partie beendet
deed-resent = die Spielleitung hat die Mitteilungen erneut gesendet
deed-corrected = die Spielleitung hat das Ergebnis von { $from } auf { $to } berichtigt
deed-reopened = die Spielleitung hat die Partie wieder eröffnet
deed-changed-address = die Spielleitung hat die Adresse von { $name } geändert
deed-renamed = die Spielleitung hat einen Namen in { $name } geändert
deed-merged = die Spielleitung hat zwei Einträge unter dem Namen { $name } zusammengelegt
deed-entered = die Spielleitung hat { $name } angemeldet
deed-withdrew = die Spielleitung hat { $name } abgemeldet
deed-aborted-tournament = die Spielleitung hat das Turnier abgebrochen
deed-announced = die Spielleitung hat ein Rundschreiben gesendet
deed-imported-games = die Spielleitung hat Partien übernommen
deed-imported-members = die Spielleitung hat Mitglieder übernommen
deed-forgot = die Spielleitung hat die Daten einer Person gelöscht
deed-admitted = die Spielleitung hat { $name } aufgenommen
deed-resumed-player = die Spielleitung hat die Uhren von { $name } wieder in Gang gesetzt
deed-paused-player = die Spielleitung hat alle Uhren von { $name } angehalten
deed-dropped-some-mail = die Spielleitung hat ungesendete Post verworfen
deed-retried-mail = die Spielleitung ließ alle wartende Post erneut versenden
deed-started = die Spielleitung hat eine Partie begonnen
deed-advice = Wenn das nicht stimmt, schreibe diesem Verein eine Zeile, die mit „spielleitung:“ beginnt.
moderators-reason = Die Begründung der Spielleitung:
corrected = Wertungszahlen und Tabellen sind jetzt so, wie sie mit diesem Ergebnis gewesen wären.
corrected-late = Paarungen späterer Runden, die schon begonnen haben, bleiben bestehen, auch im K.-o.-System.
reopened = Die Partie geht dort weiter, wo sie endete, und ihr Ergebnis zählt nicht mehr. Ihr habt beide die ganze Partie bis hierher gesehen, mit allen verborgenen Zügen; das Brett unten zeigt dennoch nur, was die Verzögerung zulässt.
presence-headline = dein Gegner hat nicht gezogen; bitte zeige, dass du da bist
presence-prompt = Läuft seine Zeit ab, gewinnst du kampflos. Tritt aber keiner von beiden an, bekommt keiner den Punkt. Antworte deshalb „stand“ auf diese Mail.
deed-dropped-mail = die Spielleitung hat ungesendete Mail an { $name } verworfen

## A game's history

history-offered = { side } bot Remis an
history-declined = { side } lehnte das Remis ab
history-gave = { side } schenkte dem Gegner { days }
history-ended = die Partie endete { $score } ({ reason })
history-restored = aus der Sicherung von { $time } wiederhergestellt
history-imported = die bisherigen Züge wurden übernommen
history-bounced = die Zugmitteilung an { side } kam zurück{ $held ->
    [yes] , und die Uhr steht
   *[no] { "" }
}
history-refused = die Mail von { side } bewirkte nichts: { $cause }
history-judged = Mail von { side }: { $count } geprüft{ $ended ->
    [yes] , womit der Zug vollendet war
   *[no] { "" }
}
history-ended-turn = die Mail von { side } vollendete den Zug

## A finished game

reason = { $reason ->
    [checkmate] Schachmatt
    [stalemate] Patt
    [goal] ein König hat sein Ziel erreicht
    [checks] das letzte Schach wurde gegeben
    [king-taken] der König wurde geschlagen
    [explosion] der König wurde gesprengt
    [extinction] die letzte Figur einer Art ging verloren
    [no-pieces] keine Steine mehr
    [bare-king] blanker König
    [repetition] dreifache Stellungswiederholung
    [no-progress] zu viele Züge ohne Schlagen oder Bauernzug
    [dead-position] keine Seite kann mattsetzen
    [no-safe-push] jeder Schub gäbe dem Schiebenden Schach
    [promotion-check] ein geschobener Bauer wandelte sich mit Schach um
    [resignation] Aufgabe
    [agreement] Einigung
    [time] Zeitüberschreitung
    [forfeit] kampflos
    [double-forfeit] beide nicht angetreten
    [unrecorded] Grund nicht überliefert
    [adjudication] Entscheid der Spielleitung
   *[aborted] abgebrochen
}
result-won = du hast gewonnen ({ reason })
result-lost = du hast verloren ({ reason })
result-drawn = remis ({ reason })
result-aborted = abgebrochen, sie zählt nicht
result-players = Weiß hatte { $white }, Schwarz hatte { $black }. Gespielt wurde { $rules }.
result-rating = Deine Wertungszahl ändert sich von { $before } auf { $after }.
result-forfeit = In dieser Partie punktet niemand. Wenn du spielbereit warst, schreib es der Spielleitung in einer Antwort, die mit „spielleitung:“ beginnt.
score-by-forfeit = { $score } kampflos
result-prompt = Antworte „nachspielen“, um nachzuspielen, was jeder von euch sah, „analyse“ für das Urteil des Computers oder „revanche“ für eine Revanche.
result-link = Auf der Seite des Vereins kann jeder sie nachspielen:
result-caption = Die wahre Schlussstellung.
result-moves-title = Die ganze Partie
result-rejected-title = Die abgelehnten Versuche
replay-headline = { the-game }: zum Nachspielen
replay-mail = Öffne die angehängte Seite in einem Browser. Sie führt durch die Partie und zeigt das echte Brett neben der Sicht beider Spieler.
replay-title = Partie { $game }: { $white } gegen { $black }
replay-intro = { $rules }. Ergebnis: { $score } ({ reason }).
replay-keys = Gehe mit den Schaltflächen oder den Pfeiltasten durch die Partie.
replay-button-start = Anfang
replay-button-back = Zurück
replay-button-next = Weiter
replay-button-end = Ende
replay-button-flip = Drehen
replay-moves = Die Züge
replay-key-rejected = Ein † steht bei einem Zug, vor dem Versuche abgelehnt wurden.
replay-key-note = Ein ? steht bei einem, den der Computer kommentiert.
replay-start = Die Ausgangsstellung
replay-rejected = , nachdem diese abgelehnt wurden: { $tries }
replay-last-tries = Danach wurden diese Versuche von { side } abgelehnt: { $tries }.
replay-result = Ergebnis: { $score } ({ reason }).
replay-truth = Das echte Brett
replay-truth-marked = Gelb ist der eben gespielte Zug.
replay-view = Sicht von { side } ({ $name })
replay-nothing-hidden = Nichts ist verborgen.
replay-possible = { $count } { $count ->
    [one] verborgener Zug
   *[other] verborgene Züge
} möglich.
replay-too-many = Zu viele verborgene Züge möglich, um sie zu zählen.
replay-wrong-marked = Rot markierte Steine stehen dort nicht mehr.
replay-fog = Graue Felder liegen im Nebel. Blasse Steine wurden dort zuletzt gesehen.
review-headline = die Analyse des Computers
review-intro = Ich habe jede Liste danach beurteilt, was ihr Absender wissen konnte, und nicht nach der echten Stellung. Die Zahlen sind der Anteil am Partiepunkt, um den es ging. Sie stammen aus einer kurzen Suche, nimm sie also als Hinweise.
review-intro-open = Die Zahlen sind der Anteil am Partiepunkt, um den es ging. Sie stammen aus einer kurzen Suche, nimm sie also als Hinweise.
review-cut-short = Die Partie ist lang, darum habe ich sie nur bis Zug { $number } angesehen.
review-side = { side } ({ $name })
review-no-mistake = Ich habe keinen nennenswerten Fehler gefunden.
review-blunder = Zug { $number }, { $tries }: ein grober Fehler, der { $percent } % kostete.
review-inaccuracy = Zug { $number }, { $tries }: eine Ungenauigkeit, die { $percent } % kostete.
review-better = Ich hätte { $tries } geschickt.
review-got-away = Mit Glück ging es dank des Verborgenen besser aus als verdient.
review-made-worse = Pech machte es noch schlimmer.
review-bad-luck = Das größte Pech kam im { $number }. Zug mit { $tries }: Das Verborgene kostete { $percent } %, die nicht vorherzusehen waren.
review-caption = Das Brett, wie { side } es im { $number }. Zug sah.
review-supposed = Angenommen, der Gegner hatte { $pieces }. So war es nicht, aber damit war zu rechnen.
review-as-shown = Angenommen, die gegnerischen Steine standen noch dort, wo sie zuletzt bekannt waren.
review-punished = Auf { $played } folgt { $answer }.
review-was-threatened = Diese Drohung bestand schon vor dem Zug.
review-missed = Verpasst wurde { $step }.
review-saves = { $step } hätte das verhindert.
review-left-the-king = Auf dem echten Brett konnte danach der König geschlagen werden.
review-point-wins = Das gewinnt sofort.
review-point-forces = Das gewinnt gegen jede Verteidigung.
review-point-takes = Das schlägt: { $piece }.
review-point-threatens-win = Das droht, mit { $next } zu gewinnen.
review-point-threatens = Das droht { $next }; angegriffen ist: { $piece }.
review-positional = Kein einzelner Schlag zeigt den Unterschied: Meine Wahl führt zur besseren Stellung.
review-sequel = In der Partie folgte { $step }.
review-unseen-piece = Auf { $square } zeigte das Brett diesen Stein nicht ({ $piece }), aber er konnte dorthin gelangt sein.
review-sure = Dass { $step } möglich war, ließ sich erschließen, was auch immer verborgen war.
review-chance = Nach allem, was bekannt war, war { $step } zu etwa { $percent } % möglich.
review-unseen-check = Der König war zu etwa { $percent } % ungesehen angegriffen.
review-unseen-loss = Der Stein auf { $square } war zu etwa { $percent } % schon geschlagen.
review-attached = Die angehängte Seite zeigt die Partie Zug für Zug, mit diesen Anmerkungen.

## Teaching

lesson-title = So geht dieses Spiel
lesson-open = Nichts ist verborgen. Antworte auf jede Zugmitteilung mit deinem Zug. Du darfst mehrere nennen; der erste zulässige wird gespielt.
lesson-lag = { $turns ->
    [1] Dies ist Lag Chess: Du beantwortest den letzten Zug deines Gegners, ohne ihn zu kennen. Das Brett, das ich schicke, liegt immer einen Zug zurück. Dir kann also ein Stein fehlen oder dein König im Schach stehen, ohne dass du es weißt.
   *[other] Dies ist Lag Chess: Du spielst, ohne die letzten { $turns } Züge deines Gegners zu kennen. Das Brett, das ich schicke, liegt so weit zurück. Dir können also Steine fehlen oder dein König im Schach stehen, ohne dass du es weißt.
}
lesson-lag-no-check = Dies ist Lag Chess: Du spielst, ohne die letzten Züge deines Gegners zu kennen. Verborgene Züge: { $turns }. Das Brett, das ich schicke, liegt so weit zurück. Dir können also Steine fehlen, ohne dass du es weißt.
lesson-infinity = Du siehst nur deine eigenen Steine und erfährst bis zum Ende der Partie keinen Zug deines Gegners.
lesson-fog = Dies ist Fog of War, Schach im Nebel: Du siehst deine Steine und jedes Feld, auf das sie ziehen könnten, sonst nichts. Ein Bauer sieht nicht, was ihn blockiert. Du erfährst, welcher deiner Steine geschlagen wurde, aber nie den Zug deines Gegners.
lesson-fog-king = Es gibt kein Schach und keine Warnung. Ein König darf in einen Angriff ziehen oder durch ihn rochieren, und wer ihn schlägt, gewinnt.
lesson-fog-moves = Du siehst, was zulässig ist, also genügt ein Zug. Du darfst mehrere nennen; der erste zulässige wird gespielt.
lesson-tries = Deshalb schickst du eine Liste von Versuchen, den besten zuerst. Ich prüfe sie auf dem wahren Brett und spiele den ersten zulässigen. Du erfährst, welche abgelehnt wurden, aber nicht warum, und auch nicht, ob du geschlagen oder Schach gegeben hast. Dein Gegner sieht deine abgelehnten Versuche nie.
lesson-order-of-tries = Ein abgelehnter Versuch kostet nichts. Setze also erhoffte Schlagzüge an den Anfang und den Zug, den du willst, ans Ende. Der Zug einer Figur wird aber gespielt, ob er schlägt oder nicht. Nur zwei Arten von Versuchen sind umsonst, weil sie nur zulässig sind, wenn es etwas zu schlagen gibt: das Zurückschlagen auf dem Feld eines eigenen Steins und der Schlagzug eines Bauern.
lesson-shorthand = Zwei Wörter stehen für all diese Versuche. Die übliche Liste ist also „Rückschläge, Bauernschläge, { $example }“, mit deinem eigenen Zug am Ende. „Rückschlag e5“ steht für die auf einem Feld, „Königszüge“ für jeden Schritt deines Königs. Zwei beliebige Felder ergeben einen Versuch.
lesson-umpire = Der Schiedsrichter macht eine Ausnahme: Beide Seiten erfahren, wo ein Stein geschlagen wurde und dass Schach geboten ist.
lesson-kriegspiel = Der Schiedsrichter sagt dir auch, ob du mit einem Bauern schlagen kannst. Dein Gegner erfährt diese Antwort und die Zahl deiner gescheiterten Versuche.
lesson-doublemove = Weiß beginnt mit einem Zug, danach zieht jede Seite zweimal hintereinander.
lesson-progressive = Zuerst wird einmal gezogen, dann zweimal, dann dreimal und so weiter.
lesson-series = Der erste Zug einer Folge muss ein Schach abwehren, und ein Zug, der Schach gibt, ist ihr letzter.
lesson-avalanche = Jeder Zug endet mit einem Schub: Du rückst einen gegnerischen Bauern ein Feld vor. Dein Gegner erfährt das sofort.
lesson-mate = Matt gewinnt. Ich verkünde das Ende sofort und zeige dir dann alles.
lesson-end = Ich verkünde das Ende sofort und zeige dir dann alles.

## The rules of a variant

rules-headline = die Regeln von { $title }
rules-board = { $title } wird auf einem Brett von { $files } mal { $ranks } Feldern gespielt. Matt gewinnt.
rules-board-by = { $title } von { $inventor } wird auf einem Brett von { $files } mal { $ranks } Feldern gespielt. Matt gewinnt.
rules-mateless = { $title } wird auf einem Brett von { $files } mal { $ranks } Feldern gespielt.
rules-mateless-by = { $title } von { $inventor } wird auf einem Brett von { $files } mal { $ranks } Feldern gespielt.
rules-differences-title = Was anders ist als im Schach
rules-caption = Die Grundstellung.
rules-pieces-title = Wie die Steine ziehen
rules-unorthodox-title = Die Märchenfiguren
rules-special-title = Besondere Züge
rules-promotion = Ein Bauer, der die letzte Reihe erreicht, wird zu einer dieser Figuren: { $pieces }.
rules-promotion-by-side = Auf der letzten Reihe wird ein weißer Bauer zu einer dieser Figuren: { $white }. Ein schwarzer wird zu einer dieser: { $black }.
rules-double-step = Ein Bauer auf seiner zweiten Reihe darf zwei Felder vorrücken und kann dann en passant geschlagen werden.
rules-lent-pawn = Ein Bauer verleiht seinen Schritt und sein Schlagen in seiner eigenen Richtung, aber keines seiner Vorrechte.
rules-castling = { side } rochiert mit der Figur auf { $square } ({ $piece }), indem der König nach { $landings } zieht.
rules-castling-shuffled = { $word } stellt den König nach { $king } und seinen Partner ({ $piece }) nach { $rook }, wo auch immer sie anfangs standen. Du kannst auch den Zug des Königs auf diese Figur schreiben.
rules-castling-one-step = Für die Rochade nach { $landing } schreibe { $from }-{ $to }.
rules-no-castling = Es gibt keine Rochade.
rule-shuffled = Die Figuren auf der Reihe des Königs werden zu Beginn gemischt, für beide Seiten gleich. Ihr seht beide die Aufstellung.
rule-no-check = Es gibt kein Schach: Ein König darf in einen Angriff ziehen und kann geschlagen werden.
rule-royal = Schach und Matt gelten statt dem König dieser Figur: { $piece }.
rule-kingless = { side } hat keinen König und verliert, wenn der letzte Stein geschlagen ist.
rule-king-taken = Wer den König schlägt, gewinnt.
rule-extinction = Du verlierst, wenn du von einer dieser Arten keinen Stein mehr hast: { $pieces }.
rule-goal = { side } gewinnt, wenn der König { $squares } erreicht.
rule-goal-rank = { side } gewinnt, wenn der König Reihe { $rank } erreicht.
rule-equalising-move = Kommt der schwarze König gleich nach dem weißen an, ist die Partie remis.
rule-winning-checks = Wer Schachgebot Nummer { $count } gibt, gewinnt.
rule-checks-forbidden = Kein Zug darf Schach geben oder den eigenen König angegriffen lassen.
rule-must-capture = Wer schlagen kann, muss schlagen.
rule-stalemate-wins = Du gewinnst, wenn du keinen Stein oder keinen Zug mehr hast.
rule-stalemate-loses = Wer patt ist, verliert.
rule-bare-king = Wer nur noch den König hat, verliert. Macht der nächste Zug auch den anderen König blank, ist es remis.
rule-drops = Was du schlägst, kommt in deine Reserve, eine umgewandelte Figur als Bauer. Statt zu ziehen, darfst du einen Stein daraus auf ein leeres Feld einsetzen, geschrieben wie { $example }. Bauern werden nicht auf der ersten oder letzten Reihe eingesetzt.
rule-explosions = Jedes Schlagen sprengt beide Steine und ringsum alle außer den Bauern. Wer den gegnerischen König sprengt, gewinnt. Den eigenen darfst du nicht sprengen: Ein König schlägt also nie, und zwei Königen, die sich berühren, droht kein Schach.
rule-move-limit = Nach je { $moves } Zügen ohne Schlagen und ohne Bauernzug ist die Partie remis.
rule-no-move-limit = Es gibt keine 50-Züge-Regel.
rule-may-promote = Er darf sich schon ab seiner Reihe { $rank } umwandeln. Nennst du dort keine Figur, bleibt er Bauer.
rule-must-promote = Er wandelt sich um, sobald er seine Reihe { $rank } erreicht.
rule-promotion-limits = Keine Umwandlung darf dir mehr von einer Figur geben als: { $limits }. Gibt es keine Wahl, kann der Bauer nicht auf die letzte Reihe ziehen.
rule-no-double-step = Bauern haben keinen Doppelschritt.
rule-double-step-from = Ein Bauer darf von seiner Reihe { $ranks } aus zwei Felder vorrücken.
rule-advance-to = Ein Bauer darf beliebig weit bis zu seiner Reihe { $rank } vorrücken.
rule-en-passant = Er kann dann auf einem überschrittenen Feld en passant geschlagen werden.
rule-en-passant-on = En passant kann er nur auf seiner Reihe { $ranks } geschlagen werden.
rule-no-en-passant = Es gibt kein En passant.
ruling-equalising-move = Mit Verzögerung erfährt Schwarz nicht, dass dieser letzte Zug gekommen ist.
ruling-checks = Mit Verzögerung zählt dein Brett nur die Schachgebote der Züge, die du kennst.
ruling-must-capture = Mit Verzögerung erfährst du nicht, dass du schlagen musst: Jeder andere Versuch wird nur abgelehnt.
ruling-drops = Mit Verzögerung zeigen die Reserven nur, wovon du weißt. Du darfst jeden Stein einzusetzen versuchen.
ruling-explosions = Mit Verzögerung siehst du eine Explosion, auch deine eigene, erst wenn du die Stellung davor kennst. Wer schlägt, explodiert mit; zurückzuschlagen gibt es also nichts.
ruling-fog-drops = Im Nebel siehst du nur deine eigene Reserve, und sie zeigt dir kein Feld. Du darfst versuchen, im Nebel einzusetzen.
ruling-fog-explosions = Im Nebel hindert dich aber nichts daran, den eigenen König zu sprengen; damit verlierst du.
rules-prompt = Zum Ausprobieren antworte „herausfordern rechner { $variant }“. Es lässt sich mit jeder Verzögerung spielen.
rules-try-it = Zum Ausprobieren antworte „herausfordern rechner { $rules }“.
rules-piece-headline = so zieht diese Figur: { $piece }
rules-piece-home = Sie gehört zu { $title }. Für das ganze Spiel antworte „regeln { $variant }“.
rules-start = Grundstellung: { $board }
piece = { $name } ({ $letter }) { $ways }.
piece-ways = { $first }, oder { $rest }
way-pawn = zieht ein Feld vorwärts und schlägt ein Feld schräg vorwärts
way-relay = zieht wie jeder Stein beider Seiten, der gerade auf derselben Linie steht, ausgenommen die eigene Art
way-line = { $shape ->
    [straight] gerade
   *[diagonal] diagonal
}
way-distance = { $shape ->
    [slanting] { $long } Felder in die eine Richtung und { $short } in die andere
   *[other] { $long } Felder { way-line }
}
way-step = zieht ein Feld { way-line }
way-slide = zieht beliebig weit { way-line }
way-short-slide = zieht bis zu { $range } Felder { way-line }
way-leap = springt { way-distance }
way-ride = springt { way-distance }, beliebig oft in einer Richtung, solange die Landefelder frei sind
way-short-ride = springt { way-distance }, bis zu { $range }-mal in einer Richtung, solange die Landefelder frei sind
way-limited = { $way } ({ $limits })
way-only = nur { $headings }
way-never-capturing = ohne zu schlagen
way-only-capturing = nur zum Schlagen
way-cannon = über genau einen Stein hinweg
way-grasshopper = über genau einen Stein hinweg, auf das Feld gleich dahinter
way-lame = { $shape ->
    [slanting] außer ein Stein steht im Weg, der erst gerade und dann schräg verläuft
   *[other] außer ein Stein steht im Weg
}
heading-sideways = { $across ->
    [left] nach links
    [right] nach rechts
   *[both] seitwärts
}
heading = { $ranks ->
    [0] { "" }
   *[other] { $ranks }{ " " }
}{ $along ->
    [forward] vorwärts
   *[backward] rückwärts
}{ $across ->
    [left] { " " }nach links
    [right] { " " }nach rechts
   *[both] { "" }
}

## The list of variants

variants-headline = was du spielen kannst
variants-intro = Ein Spiel besteht aus Variante, Verzögerung und Zugfolge, genannt in einer englischen Wendung wie „third runner lag 2 doublemove“. Voreingestellt ist „chess lag 1“. Antworte „regeln“ und einen Namen, um zu sehen, wie die Steine einer Variante ziehen.
variants-title = Varianten
variants-group = { $group ->
    [inventors] Schach und die Spiele von Betza, Knappen und Frolov
    [lichess] Wie auf lichess
    [fairy] Andere Figuren, Bauern und Ziele
    [large] Größere Bretter
    [historic] Aus der Geschichte
   *[own] Eigene dieses Vereins
}
variants-column-name = Name
variants-column-board = Brett
variants-by = { $title } von { $inventor }
variants-armies = Verschiedene Armeen von Ralph Betza: zwei beliebige aus { $armies }
words-title = Weitere Wörter
words-column-word = Wort
words-column-meaning = Bedeutung
words-lag = die letzten Züge deines Gegners sind verborgen; lag 0 ist offenes Spiel
words-infinity = du siehst nur deine eigenen Steine
words-umpire = Schlagfälle und Schachgebote werden angesagt
words-kriegspiel = lag infinity mit einem Schiedsrichter, der auch Bauernschläge und abgelehnte Versuche meldet
words-fog = Schach im Nebel: du siehst nur die Felder, auf die deine Steine ziehen könnten, und wer den König schlägt, gewinnt
words-doublemove = zwei Züge hintereinander, nach dem ersten von Weiß
words-progressive = ein Zug, dann zwei, dann drei und so weiter
words-avalanche = am Ende jedes Zuges wird ein gegnerischer Bauer geschoben
words-hints = du erfährst, welche verborgenen Züge noch möglich sind
words-clock = die Bedenkzeit; auch 30 days + 2 days, 10 moves in 50 days, no clock
words-unrated = die Partie ändert deine Wertungszahl nicht

## Help

help-headline = so wird gespielt
help-intro = Ich leite Schachpartien per Mail, vor allem Lag Chess, bei dem du den letzten Zug deines Gegners beantwortest, ohne ihn zu kennen.
help-prompt = Um sofort zu spielen, antworte „herausfordern rechner“. Für eine Partie unter Freunden setze stattdessen deren Adresse ein.
help-basics = Um zu ziehen, antworte auf die neueste Mail der Partie mit deinen Versuchen, den besten zuerst, und lass den Betreff, wie er ist. Ein Befehl steht allein auf einer Zeile.
help-topics-title = Mehr Hilfe
help-column-topic = Thema
help-title = Befehle
help-column-command = Sende
help-column-meaning = Wirkung
language-offer = Für Mails in einer anderen Sprache antworte „language“ und ihr Kürzel: { $languages }.
own-words-title = Befehle in deiner Sprache
own-words-column-english = Englisch
own-words-note = Die englischen Wörter gelten immer auch.
help-name = Die anderen kennen dich als { $name }.
help-on-headline = Hilfe zu „{ $keyword }“
help-on = Eine Zeile wie „{ $example }“ bedeutet: { $meaning }.
topic-moves = Versuche schreiben
topic-moves-text = Antworte auf die neueste Mail der Partie mit deinen Versuchen, den besten zuerst, je auf einer Zeile oder durch Kommas getrennt. Der erste zulässige wird gespielt. Schreibe sie von Feld zu Feld oder in Kurznotation. Hat ein Zug mehrere Schritte, trenne die Listen mit dem Wort „dann“. Ist etwas zweideutig, wird nichts gespielt, und ich frage nach.
topic-game = Remis, Notizen und anderes in einer Partie
topic-game-text = Diese Befehle gehören in eine Antwort auf eine Mail der Partie. Was dein Gegner bemerken würde, wartet bis zum Ende deines Zuges, wenn du es zusammen mit Versuchen schickst.
topic-plans = Eventualzüge
topic-plans-text = Schicke einen Plan mit deinem Zug oder während du wartest. Eine Bedingung nennt den nächsten Zug, den du erfahren wirst; mit Verzögerung ist das nicht der, auf den du antwortest. Sie darf mehrere nacheinander nennen. Im offenen Spiel kannst du eine ganze Variante schicken, wie man sie im Fernschach schreibt, etwa „wenn 1...e5 2.Sf3 Sc6 3.Lb5“. Bedingungen gehen vor „nächster:“, und die genauere hat Vorrang. Passt nichts, ist nichts zulässig oder wird dir Remis angeboten, bekommst du die gewöhnliche Mitteilung.
topic-desk = viele Partien in einer Mail
topic-desk-text = Der Schreibtisch ist eine Mail mit allen Partien, in denen du am Zug bist. Beantworte sie mit einer Zeile je Partie: Kennung, Doppelpunkt und deine Versuche. Mit „schreibtisch täglich“ kommt sie jeden Morgen anstelle von Zugmitteilungen und Erinnerungen; „schreibtisch täglich 18“ wählt die Stunde, „schreibtisch aus“ beendet das. Die Uhren laufen wie immer, und Partien mit weniger als zwei Tagen für einen Zug behalten ihre eigenen Mitteilungen.
topic-challenges = eine Partie beginnen
topic-challenges-text = Die Regeln bestehen aus dem Namen einer Variante und beliebigen der Wörter unten, in beliebiger Reihenfolge. Für ein paar Worte zur Einladung setze unter die Herausforderung eine Zeile, die mit „sag:“ beginnt.
topic-tournaments = Turniere
topic-tournaments-text = Du kannst dich zu einem Turnier anmelden, bis es beginnt. Seine Partien kommen dann wie alle anderen.
topic-club = Wertungszahlen, Ergebnisse und die Spielleitung
topic-club-text = Andere sehen deinen Namen, deine Wertungszahlen und Ergebnisse, aber nie deine Adresse.
topic-settings = Urlaub, dein Name und wie ich dir schreibe
topic-settings-text = Jeder könnte deine Adresse auf eine Mail setzen. Deshalb bitte ich um eine Bestätigung, außer du schickst diese Befehle als Antwort auf eine neuere Mail von mir.
welcome-headline = willkommen; deine erste Partie ist nur eine Antwort entfernt
welcome-prompt = Antworte „spiele rechner“, dann beginne ich eine Partie und erkläre sie unterwegs.
welcome-more = Für eine Partie unter Freunden antworte stattdessen „herausfordern“, gefolgt von deren Mailadresse.
usage-preview = sehen, wie ich deine Versuche lese, bevor sie gespielt werden
usage-careful = zu jeder Liste erst eine Vorschau bekommen; „vorsicht aus“ beendet das
usage-status = die aktuelle Mitteilung der Partie noch einmal bekommen; mit Kennung für eine andere Partie
usage-draw = Remis anbieten oder das angebotene annehmen
usage-resign = die Partie aufgeben
usage-say = deinem Gegner eine Zeile ausrichten
usage-replay = eine beendete Partie als Seite zum Nachspielen bekommen; mit Kennung für eine andere Partie
usage-review = die schlechtesten Züge beider Seiten in einer beendeten Partie erfahren; mit Kennung für eine andere Partie
usage-rematch = eine Revanche mit vertauschten Farben anbieten
usage-challenge = eine Adresse, einen Namen oder den Computer einladen; Regeln und Farbe sind freiwillig
usage-accept = eine Einladung annehmen
usage-decline = eine Einladung oder ein Remis ablehnen
usage-seek = gegen den Nächsten spielen, der dieselben Regeln sucht
usage-seeks = die offenen Gesuche auflisten
usage-cancel = deine Gesuche und Herausforderungen zurückziehen; mit Name oder Nummer nur eine
usage-games = deine Partien auflisten, die dringendste zuerst
usage-rules = eine Variante erklären; allein listet es alle auf
usage-ratings = die Wertungslisten zeigen
usage-standings = die Turniertabellen zeigen; mit Kennung nur eine
usage-tournaments = die offenen und laufenden Turniere auflisten
usage-join = dich zu einem Turnier anmelden
usage-withdraw = ein Turnier verlassen und deine Partien darin aufgeben
usage-bye = diese Runde im Schweizer System aussetzen, für einen halben Punkt; mit „aus“ dahinter spielst du sie doch
usage-moderator = der Spielleitung schreiben
usage-announcements = keine Rundschreiben mehr bekommen; „rundschreiben an“ holt sie zurück
usage-leave = alle deine Uhren anhalten; „urlaub bis 2030-07-14“ nennt den letzten Tag, und „urlaub 5 Tage ab 2030-07-01“ merkt ihn vor
usage-back = deinen Urlaub vorzeitig beenden oder den nächsten vorgemerkten streichen
usage-name = den Kurznamen wählen, den andere tippen
usage-my-data = alles erhalten, was der Verein über dich speichert
usage-full-name = den Namen wählen, den andere sehen, in jeder Schrift
usage-timezone = Fristen in deiner Zeitzone zeigen
usage-language = deine Mails in dieser Sprache bekommen
usage-notation = Züge mit den Buchstaben dieser Sprache lesen und schreiben, oder mit „figurines“
usage-plain = Mails nur als Text bekommen
usage-html = Mails mit Bildern bekommen
usage-address = die Adresse ändern, an die wir schreiben
usage-private = deinen Namen und deine freien Partien von der Seite des Vereins fernhalten
usage-public = wieder auf der Seite erscheinen
usage-stop = keine Einladungen mehr bekommen
usage-start = wieder Einladungen bekommen
usage-forget = deinen Namen und deine Adressen löschen
usage-confirm = den Auftrag ausführen, nach dem eine Mail fragt
usage-help = die erste Seite der Hilfe bekommen
usage-note = eine private Notiz in den Mails dieser Partie führen; „notiz aus“ löscht sie
usage-give = deinem Gegner Bedenkzeit schenken
usage-abort = eine Partie vor deinem ersten Zug absagen
usage-next = diese versuchen lassen, sobald du wieder am Zug bist
usage-if = diese versuchen lassen, falls das der nächste Zug ist, den du erfährst
usage-plan = deinen Plan sehen; „plan aus“ löscht ihn
usage-desk = eine Mail mit allen Partien bekommen, in denen du am Zug bist
usage-receipts = keine Quittung bekommen, wenn dein erster Versuch angenommen wird; „quittungen an“ holt sie zurück
usage-players = die Spieler auflisten
usage-profile = Wertungszahlen und Ergebnisse eines Spielers sehen
usage-history = deine beendeten Partien auflisten
usage-pgn = deine beendeten Partien als Datei bekommen; mit Kennung nur eine

## Challenges and seeks

invitation-headline = { $name } fordert dich heraus; nimm an oder lehne ab
invitation-from = { $name } lädt dich zu einer Partie { $title } per Mail ein. Du hättest { side }.
invitation-from-address = { $name } ({ $address }) lädt dich zu einer Partie { $title } per Mail ein. Du hättest { side }.
invitation-terms = Die Bedingungen sind { $terms }.
invitation-prompt = Antworte bis { $date } mit „annehmen“ oder „ablehnen“.
invitation-stop = Um keine Einladungen mehr zu bekommen, antworte „stopp“.
challenged-headline = du hast { $name } herausgefordert
challenged = Du hättest { side } bei { $terms }. Die Einladung gilt { days }.
seek-headline = dein Gesuch ist offen
seek-open = Die Partie beginnt, wenn noch jemand { $terms } sucht. Das Gesuch gilt { days }.
challenge-declined-headline = { $name } lehnt deine Herausforderung ab
challenge-expired-headline = deine Herausforderung an { $name } ist abgelaufen
seek-expired-headline = dein Gesuch ist abgelaufen
challenge-expired = Niemand hat die Partie ({ $terms }) angenommen.

## Requests that wait for a confirmation

confirm-headline = bitte bestätige einen Auftrag
confirm-asked = Dies wurde in deinem Namen verlangt:
confirm-prompt = Damit es geschieht, antworte binnen einer Woche „bestätigen“.
confirm-ignore = Wenn du das nicht warst, übergehe diese Mail, dann geschieht nichts.
asked-terms = { $terms }{ $side ->
    [white] , mit Weiß
    [black] , mit Schwarz
   *[none] { "" }
}
asked-challenge = { $opponent } zu einer Partie herausfordern: { asked-terms }.
asked-challenge-unnamed = Den im Auftrag genannten Gegner zu einer Partie herausfordern: { asked-terms }.
asked-seek = Eine Partie suchen: { asked-terms }.
asked-cancel = Deine Gesuche und Herausforderungen zurückziehen.
asked-name = Deinen Namen in { $name } ändern.
asked-no-full-name = Dich nur mit deinem Kurznamen anzeigen.
asked-full-name = Dich als { $name } anzeigen.
asked-name-unnamed = Deinen Namen in den im Auftrag genannten ändern.
asked-timezone = Deine Fristen in der Zeitzone { $zone } zeigen.
asked-language = Dir in dieser Sprache schreiben: { $language }.
asked-notation = Deine Züge mit den Buchstaben { $letters } lesen und schreiben.
asked-plain = Dir Mails nur als Text schicken.
asked-html = Dir Mails mit Bildern schicken.
asked-invitations-on = Dir wieder Einladungen schicken.
asked-invitations-off = Dir keine Einladungen mehr schicken.
asked-leave = Urlaub nehmen: { days }.
asked-back = Deinen Urlaub beenden.
asked-address = Deine Mails künftig an { $address } schicken.
asked-address-unnamed = Deine Mails künftig an eine andere Adresse schicken.
asked-move-here = Die Mails eines Spielers künftig an diese Adresse schicken.
asked-alias = Mails von { $address } als deine anerkennen. Von dort kam eine Antwort auf eine deiner Mails, die nichts gespielt hat.
asked-alias-unnamed = Mails von einer anderen Adresse als deine anerkennen. Von dort kam eine Antwort auf eine deiner Mails, die nichts gespielt hat.
asked-forget = Dich vergessen: Deine laufenden Partien werden aufgegeben, dein Name und deine Adressen gelöscht. Nicht erreichen kann ich versandte Mails, was andere Spieler geschrieben haben, die eigenen Dateien und Protokolle der Spielleitung, frühere Sicherungen und Kopien der Website.
asked-words = In der Einladung stünde: „{ $words }“
asked-cancel-one = Eines deiner Gesuche oder eine Herausforderung zurückziehen.
asked-leave-from = Urlaub nehmen: { days } ab { $date }.
asked-leave-until = Urlaub nehmen: bis { $date }.
asked-desk-daily = Dir täglich um { $hour }:00 Uhr eine Übersicht deiner Partien schicken statt einzelner Zugmails.
asked-desk-off = Dir wieder Zugmitteilungen schicken und keinen täglichen Schreibtisch.
asked-receipts = { $wanted ->
    [yes] Dir jede Quittung schicken.
   *[no] Dir keine Quittung schicken, wenn dein erster Versuch angenommen wird.
}
asked-enter = Dich zum Turnier { $tournament } anmelden.
asked-withdraw = Dich vom Turnier { $tournament } abmelden. Deine restlichen Partien darin verlierst du.
asked-bye = { $wanted ->
    [yes] Dich in Runde { $round } des Turniers { $tournament } für einen halben Punkt aussetzen lassen.
   *[no] Dein Freilos in Runde { $round } des Turniers { $tournament } streichen.
}
asked-announcements = { $wanted ->
    [yes] Dir die Rundschreiben der Spielleitung schicken.
   *[no] Dir keine Rundschreiben mehr schicken.
}
asked-private = { $wanted ->
    [yes] Deinen Namen und deine freien Partien von der Seite des Vereins fernhalten.
   *[no] Deinen Namen und deine Partien auf der Seite des Vereins zeigen.
}
asked-careful = { $wanted ->
    [yes] Dir zu jeder Liste erst eine Vorschau zeigen.
   *[no] Deine Versuche ohne Vorschau spielen.
}
asked-join = Die Adresse { $address } zu einer von deinen machen. Von dort kam ein Zug als Antwort auf eine deiner Mails. Er wurde nicht gespielt, da die Adresse einem anderen Spieler gehört. Auch dort frage ich nach.
asked-join-into = Dies zu einer Adresse von { $name } machen. Partien, Ergebnisse und Urlaub gehen mit über; der bisherige Name entfällt.

## Requests that were carried out. Most of these are headlines.

done-nothing-more = Hier ist nichts weiter zu tun.
done-renamed = du heißt jetzt { $name }
done-full-name = andere sehen dich jetzt als { $name }
done-timezone = deine Zeitzone ist jetzt { $zone }
done-language = du bekommst deine Mails jetzt auf Deutsch
done-notation = deine Figurenbuchstaben sind jetzt { $letters }
done-letters-text = König, Dame, Turm, Läufer und Springer sind für dich { $letters }. Die englischen Buchstaben gelten auch, und wo ein Buchstabe zwei Figuren meinen kann, frage ich nach. Für andere Buchstaben sende eine Zeile wie „notation en“.
done-plain = du bekommst Mails jetzt nur als Text
done-html = du bekommst Mails jetzt mit Bildern
done-invitations-on = du bekommst wieder Einladungen
done-invitations-off = du bekommst keine Einladungen mehr
done-leave = deine Uhren stehen bis { $date }; Resturlaub in diesem Jahr: { days }
done-back = willkommen zurück; deine Uhren laufen wieder, und du behältst { days } ungenutzten Urlaub
done-move-proposed = bestätige zum Abschluss die Mail, die an { $address } ging
done-moved = deine Mails kommen jetzt an diese Adresse
done-careful = { $wanted ->
    [yes] du bekommst jetzt zu jeder Liste erst eine Vorschau
   *[no] deine Versuche werden jetzt ohne Vorschau gespielt
}
done-announcements = { $wanted ->
    [yes] du bekommst wieder Rundschreiben
   *[no] du bekommst keine Rundschreiben mehr
}
done-private = { $wanted ->
    [yes] dein Name und deine freien Partien bleiben der Seite des Vereins fern
   *[no] dein Name und deine Partien dürfen auf der Seite des Vereins erscheinen
}
done-desk-daily = dein Schreibtisch kommt jetzt täglich um { $hour }:00 Uhr
done-desk-daily-text = Er ersetzt Zugmitteilungen und Erinnerungen und kommt nur, wenn eine Partie auf dich wartet. Die Stunde gilt in deiner Zeitzone. Antworte „schreibtisch“, um jetzt einen zu bekommen.
done-desk-off = du bekommst wieder Zugmitteilungen
done-receipts = { $wanted ->
    [yes] du bekommst wieder jede Quittung
   *[no] du bekommst keine Quittung, wenn dein erster Versuch angenommen wird
}
done-leave-booked = deine Uhren werden von { $from } bis { $until } stehen
done-leave-bookings = Dein gesamter vorgemerkter Urlaub:
done-leave-booking = Von { $from } bis { $until }.
done-several = deine { $count } Aufträge sind ausgeführt
done-dropped = da du Nein sagst, geschieht nichts
done-leave-cancelled = dein vorgemerkter Urlaub ist gestrichen
done-to-moderator = deine Nachricht ging an die Spielleitung
done-applied-text = Wirst du aufgenommen, kommt von dieser Adresse eine Begrüßung.
done-applied = deine Anfrage ging an die Spielleitung
done-to-player = deine Antwort ging an { $name }
done-left-out = { $count ->
    [one] eine weitere Partie wartet
   *[other] { $count } weitere Partien warten
} auf deinen Zug
done-left-out-text = Ich schicke höchstens zehn Mitteilungen auf einmal neu, die dringendsten zuerst. Beantworte einige davon und antworte dann „stand“ für die nächsten, oder antworte „schreibtisch“ für alle in einer Mail.
done-alias = Mails von { $address } gelten jetzt als deine; schicke deine Antwort noch einmal
done-forgotten = deine Daten sind gelöscht
done-forgotten-text = Dein Name, deine Adressen und Wertungszahlen sind gelöscht. Deine beendeten Partien bleiben unter einer Nummer erhalten.
done-declined = du hast die Einladung abgelehnt
done-withdrawn = du hast { $count } { $count ->
    [one] offenes Angebot
   *[other] offene Angebote
} zurückgezogen
banned-headline = die Spielleitung hat dich gesperrt
unbanned-headline = die Spielleitung hat deine Sperre aufgehoben

## Lists

games-headline = deine Partien
games-advice = Um zu ziehen, antworte auf eine Mail zu der Partie. Findest du keine mehr, schicke irgendeinen Zug hierher, dann bekommst du eine neue.
games-title = Deine Partien
games-row = { $game }: { side } gegen { $opponent }, { $rules }
games-yours = deiner
games-yours-until = deiner, bis { $date }
games-waiting = wartet
challenges-title = Offene Herausforderungen
challenges-column-from = Von
challenges-column-to = An
challenges-column-until = Bis
challenges-anyone = alle
seeks-headline = die offenen Gesuche
seeks-title = Offene Gesuche
seeks-column-command = Zum Mitspielen sende
ratings-headline = die Wertungszahlen
ratings-advice = Alle beginnen mit 1500. Je kleiner die Abweichung, desto sicherer die Wertungszahl.
ratings-title = { $pool ->
    [open] Offenes Spiel (lag 0)
   *[hidden] Verdecktes Spiel (mit Verzögerung)
}
ratings-column-rating = Wertung
ratings-column-deviation = Abweichung
players-headline = die Spieler
players-title = Spieler und ihre Wertungszahlen
players-advice = Antworte „profil“ oder „herausfordern“ und einen Namen.
profile-headline = das Profil von { $name }
profile-rating = { ratings-title }: Wertungszahl { $rating } nach { $games } { $games ->
    [one] Partie
   *[other] Partien
}.
profile-record = Gewonnen { $won }, remis { $drawn }, verloren { $lost }.
profile-unlisted = Davon auf Wunsch der Gegner nicht aufgeführt: { $count }.
past-games-title = Die zuletzt beendeten Partien
history-headline = deine beendeten Partien
history-prompt = Antworte „nachspielen“ oder „pgn“ mit der Kennung einer Partie, oder nur „pgn“ für alle.
pgn-headline = deine Partien als PGN
pgn-mail = { $count ->
    [0] Du hast noch keine Partie beendet.
    [one] Die Partie ist angehängt.
   *[other] { $count } Partien sind angehängt.
}
announcement-headline = die Spielleitung gibt bekannt: { $subject }
announcement-stop = Um keine Rundschreiben mehr zu bekommen, antworte „rundschreiben aus“. Um der Spielleitung zu antworten, beginne eine Zeile mit „spielleitung:“.

## Tournaments

system-round-robin = Rundenturnier
system-swiss = Schweizer System mit { $rounds } { $rounds ->
    [one] Runde
   *[other] Runden
}
system-sections = Gruppen zu { $size } Spielern
system-knockout = K.-o.-System mit { $games } { $games ->
    [one] Partie
   *[other] Partien
} je Wettkampf
system-teams = Mannschaften mit { $games } { $games ->
    [one] Partie
   *[other] Partien
} je Brett
ratings-between = von { $min } bis { $max }
ratings-up-to = bis { $max }
ratings-from = ab { $min }
tournaments-headline = die Turniere
tournaments-none = Kein Turnier ist offen oder im Gange.
event-terms = Modus: { $system }. Bedingungen: { $terms }.
event-extra-pairs = { $pairs ->
    [0] Bei Gleichstand kommt weiter, wer höher gesetzt ist.
    [1] Bei Gleichstand folgen zwei weitere Partien; danach kommt weiter, wer höher gesetzt ist.
   *[other] Bei Gleichstand folgen bis zu { $pairs }-mal zwei weitere Partien; danach kommt weiter, wer höher gesetzt ist.
}
event-round-days = Zwischen zwei Auslosungen liegen höchstens { days }.
event-byes = Man darf { $count } { $count ->
    [one] Runde aussetzen und bekommt dafür
   *[other] Runden aussetzen und bekommt dafür je
} einen halben Punkt.
event-ratings = Zugelassen sind Wertungszahlen { $range }.
event-most-players = Es gibt { $limit } Plätze.
event-entries = { $count ->
    [0] Die Anmeldung ist offen. Noch hat sich niemand gemeldet.
    [one] Die Anmeldung ist offen. Bisher gibt es eine Meldung.
   *[other] Die Anmeldung ist offen. Bisher gibt es { $count } Meldungen.
}
event-waiting = { $count ->
    [0] Anmelden kannst du dich jederzeit. Auf die nächste Gruppe wartet noch niemand.
    [one] Anmelden kannst du dich jederzeit. Eine Person wartet auf die nächste Gruppe.
   *[other] Anmelden kannst du dich jederzeit. { $count } Personen warten auf die nächste Gruppe.
}
event-running = Das Turnier läuft mit { $count } Teilnehmern. Den Stand bekommst du mit „tabelle { $tournament }“.
event-starts = Beginn ist am { $date }.
event-join = Zum Anmelden antworte „anmelden { $tournament }“.
event-yours = Du bist dabei; „abmelden { $tournament }“ meldet dich ab.
entered-headline = du bist zu { $tournament } angemeldet
entered = Ich schreibe, wenn deine erste Partie beginnt.
entered-starts = Beginn ist am { $date }, dann schreibe ich dir.
entered-waiting = Deine Gruppe beginnt, sobald sich noch { $missing ->
    [one] ein Spieler angemeldet hat
   *[other] { $missing } Spieler angemeldet haben
}.
entered-late = Es hat schon begonnen. Ich schreibe, wenn deine erste Partie anfängt.
withdrawn-headline = du bist von { $tournament } abgemeldet
withdrawn = Deine bisherigen Ergebnisse bleiben stehen. Ausstehende Partien gewinnen deine Gegner.
withdrawn-early = Du hast weniger als die Hälfte deiner Partien gespielt. Darum fällst du aus der Tabelle, und kein Ergebnis gegen dich zählt darin.
roll-call-headline = spielst du in { $tournament } weiter?
roll-call = Du hast eine Partie kampflos verloren. Darum lose ich dich nicht mehr aus, bis ich von dir höre. Antworte „ja“, um weiterzuspielen, oder „abmelden { $tournament }“, um auszusteigen.
plays-on-headline = du spielst in { $tournament } weiter
plays-on = Ab der nächsten Runde bist du wieder dabei. Wenn du das nicht willst, antworte „abmelden { $tournament }“.
bye-headline = du setzt eine Runde von { $tournament } aus
bye-granted = In Runde { $round } hast du keine Partie und bekommst einen halben Punkt. Wenn du sie doch spielen willst, antworte vor der Auslosung „freilos { $tournament } { $round } aus“.
no-bye-headline = du setzt in { $tournament } nicht aus
bye-cancelled = Du wirst in Runde { $round } ausgelost wie alle anderen.
bye-refused = Runde { $round } ließ sich ohne dich nicht auslosen, darum bist du doch dabei. Dein Freilos ist nicht verbraucht. Urlaub hält deine Uhr an.
extra-pair-headline = dein Wettkampf in { $tournament } steht unentschieden
extra-pair = Ihr spielt zwei weitere Partien, eine mit jeder Farbe. Sie kommen in eigenen Mails.
match-won-headline = du bist in der nächsten Runde von { $tournament }
match-won = Du hast den Wettkampf gegen { $name } gewonnen. Der nächste beginnt, sobald feststeht, gegen wen du spielst. „tabelle { $tournament }“ zeigt den Turnierbaum.
match-lost-headline = du bist aus { $tournament } ausgeschieden
match-lost = Euer Wettkampf geht an { $name }. „tabelle { $tournament }“ zeigt den Turnierbaum. Danke fürs Mitspielen.
match-deserted = Ihr habt beide jede Partie eures Wettkampfs kampflos verloren, also kommt niemand weiter.
withdrawal-headline = jemand ist von { $tournament } zurückgetreten
withdrawal = { $name } ist zurückgetreten und verliert alle ausstehenden Partien.
event-paused-headline = die Spielleitung hat { $tournament } unterbrochen
event-paused = Die Uhren stehen, und keine neue Partie beginnt. Ziehen darfst du weiterhin.
event-resumed-headline = die Spielleitung setzt { $tournament } fort
event-resumed = Die Uhren laufen wieder. Antworte „partien“, um deine Fristen zu sehen.
event-aborted-headline = die Spielleitung hat { $tournament } abgebrochen
event-aborted = Unbeendete Partien zählen nicht. Beendete behalten Ergebnis und Wertung.
pairings-headline = { $tournament } beginnt
pairings-round-headline = die Paarungen der { $round }. Runde von { $tournament }
pairings-title = Paarungen
pairings-yours = Du hast { side } gegen { $opponent }. Partie { $game } kommt in einer eigenen Mail.
pairings-your-bye = Du hast in dieser Runde das Freilos: keine Partie und einen ganzen Punkt.
pairings-bye = { $name } hat das Freilos, das einen Punkt zählt.
pairings-half-bye = { $name } setzt diese Runde aus und bekommt einen halben Punkt.
pairings-your-half-bye = Du setzt diese Runde wie gewünscht aus und bekommst einen halben Punkt.
pairings-your-knockout-bye = Du hast in der ersten Runde ein Freilos. Ich schreibe dir, wenn dein erster Wettkampf beginnt.
pairings-left-out = Du bist nicht ausgelost, weil du eine Partie kampflos verloren hast. Um die nächsten Runden zu spielen, antworte „anmelden { $tournament }“.
pairings-not-paired = In dieser Runde nicht gepaart: { $names }.
pairings-next-round = Die nächste Runde wird spätestens am { $date } ausgelost. Partien, die dann noch laufen, gehen weiter.
standings-headline = die Tabellen
standings-none-headline = es gibt noch kein Turnier
standings-title = Turnier { $tournament }, nach { $finished } von { $games } Partien
standings-player = { $name }{ $withdrawn ->
    [yes] { " " }(zurückgetreten)
   *[no] { "" }
}
standings-column-points = Punkte
standings-column-buchholz = Buchholz
standings-column-sonneborn-berger = Sonneborn-Berger
standings-column-buchholz-cut-1 = Buchholz mit Streichwert
standings-column-direct-encounter = Direkter Vergleich
standings-column-wins = Siege
standings-column-black-wins = Schwarzsiege
standings-column-black-games = Schwarzpartien
standings-column-progressive = Fortschritt
standings-column-koya = Koya
column-team = Mannschaft
column-matches = Wettkämpfe
column-match-points = Mannschaftspunkte
column-game-points = Brettpunkte
column-board = Brett
column-against = Gegen
column-winner = Sieg
matches-title = Wettkämpfe
match-title = Wettkampf: { $team } gegen { $opponent }
bracket-title = Turnierbaum
bracket-round = { $matches ->
    [1] Finale
    [2] Halbfinale
    [4] Viertelfinale
   *[other] Runde { $round }
}
bracket-bye = Freilos
bracket-key = Wer kein Gegenüber hat, hat ein Freilos oder wartet auf einen anderen Wettkampf. Bleibt es beim Gleichstand, kommt weiter, wer höher gesetzt ist.
crosstable-title = Kreuztabelle
crosstable-column-row = Nr.
crosstable-key = { $swiss ->
    [yes] Jede Spalte ist eine Runde. Ein Feld zeigt die Nummer des Gegners, w für Weiß oder b für Schwarz und das Ergebnis. Ein + allein ist ein Freilos, = eines mit halbem Punkt.
   *[no] Jede Spalte ist der Gegner mit dieser Nummer.
} Die Zeichen + und - stehen für kampflos gewonnene und verlorene Punkte, * für eine abgebrochene Partie und … für eine laufende.
final-headline = der Endstand von { $tournament }
final-winner = Gewonnen hat { $name }.
final-winners = Den ersten Platz teilen sich { $names }.
final-no-winner = Es gibt keinen Sieger.
final-revised = Ein Ergebnis wurde geändert. Diese Tabelle ersetzt die, die du zuvor bekommen hast.
final-thanks = Alle Partien sind angehängt. Danke fürs Mitspielen.
final-early = Das Turnier endet nach Runde { $rounds }, da die Regeln keine weitere Paarung seiner Spieler erlauben.

## Mail about the public site

site-news-headline = der Verein hat eine öffentliche Seite
site-news = Sie zeigt Namen, Wertungszahlen, Turniere und Partien. Von einer laufenden Partie zeigt sie nur, was beide Spieler wissen. Adressen, Nachrichten, Notizen und Pläne zeigt sie nie.
site-news-prompt = { $days ->
    [0] Dein Name erscheint dort bei der nächsten Veröffentlichung.
    [one] Dein Name erscheint dort in einem Tag.
   *[other] Dein Name erscheint dort in { $days } Tagen.
} Um deinen Namen und deine freien Partien davon fernzuhalten, antworte „privat“.
site-note = Die öffentliche Seite des Vereins zeigt Namen, Ergebnisse und Partien, aber keine Adresse und nichts Verborgenes. Um deinen Namen und deine freien Partien davon fernzuhalten, antworte „privat“.
site-name = Dein Name dort ist { $name }. Für einen anderen antworte „name“ und den neuen Namen.
site-link = Im Netz:

## The public site

site-home = Verein
site-games = Partien
site-events = Turniere
site-players = Spieler
site-rules = Regeln
site-skip = Zum Inhalt springen
site-navigation = Bereiche der Seite
site-feed = Feed der Ergebnisse
site-club-pgn = Alle Partien als PGN
site-standard-pgn = Partien im Normalschach, als PGN für jedes Programm
site-pgn = PGN herunterladen
site-made-by = Per Mail gespielt, mit lagmail
site-about = Wir spielen Schach per Mail, vor allem Lag Chess, bei dem du den letzten Zug deines Gegners beantwortest, ohne ihn zu kennen.
site-play = Gegen den Computer spielen
site-help = Hilfe anfordern
site-learn = Lag Chess lernen
site-apply = Um Aufnahme bitten
site-apply-text = Ich möchte gern Mitglied werden.
site-join = Du brauchst nur ein Mailprogramm. Schreibe an { $address }, und du bist dabei.
site-closed = Dieser Verein ist nur für Mitglieder. Gespielt wird per Mail an { $address }. Wenn du dazugehören möchtest, bitte um Aufnahme und stell dich vor. Die Spielleitung entscheidet.
site-unnamed = ungenannt
site-running = Laufende Partien
site-latest = Neueste Ergebnisse
site-results = Ergebnisse
site-all-games = Alle Partien
site-archive = Archiv
site-won = Sieg für { $name }
site-no-players = Hier stehen die Spieler, sobald sie beigetreten sind.
site-no-events = Noch ist kein Turnier ausgeschrieben.
site-no-results = Noch ist keine Partie beendet.
site-no-games = Noch hat keine Partie begonnen. Deine kann die erste sein.
site-earlier-games = Frühere Partien
site-later-games = Spätere Partien
site-to-archive = Alle Ergebnisse nach Monaten
site-month = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
} { $year }
site-volume = Partien { $first } bis { $last }
site-turn = Zug { $number }
site-on-turn = { side } ist am { $number }. Zug
site-known-to-both = Zu sehen sind nur die Züge, die beide Spieler kennen; das hilft also keinem.
site-nothing-known = In dieser Partie sieht keiner einen Zug des anderen, daher gibt es bis zum Ende nichts zu sehen.
site-in-event = Turnier { $tournament }{ $round ->
    [0] { "" }
   *[other] , Runde { $round }
}
site-open-events = Offene und laufende Turniere
site-past-events = Frühere Turniere
site-sections = Gruppen
site-standings = Tabelle
site-enter = Zu { $tournament } anmelden
site-event-running = Läuft: { $finished } von { $games } Partien sind beendet.
site-game-number = Partie { $number }
site-round = Runde { $round }
site-watch = läuft
site-rounds = Runden
site-event-paused = Unterbrochen: Die Uhren stehen.
site-event-round = Runde { $round } von { $rounds }.
site-event-over = Beendet.
site-event-aborted = Abgebrochen.
site-all-players = Alle Spieler
site-challenge = { $name } herausfordern
site-curve = Die Wertungszahl nach jeder Partie. Sie lag zwischen { $least } und { $most }, zuletzt bei { $rating }.
site-lag = Das Brett, das du siehst, liegt einen Zug zurück, also weißt du nicht, was zulässig ist. Du schickst eine Liste von Versuchen, den besten zuerst, und der erste, der auf dem wahren Brett zulässig ist, wird gespielt.
site-phrase = Ein Spiel besteht aus Variante, Verzögerung und Zugfolge, genannt in einer englischen Wendung wie „third runner lag 2 doublemove“.
site-reach = { $board } { $piece }: erreicht { $squares }.
site-example = Das Bild zeigt ein Beispiel.
ways-title = Spielweisen
way-lag-chess = Lag Chess
way-lag-chess-text = Das ist Schach, bei dem du den letzten Zug deines Gegners beantwortest, ohne ihn zu kennen.
way-longer-lag = Längere Verzögerung
way-infinity = Unendliche Verzögerung
way-kriegspiel = Kriegspiel
way-fog = Schach im Nebel
way-open = Offenes Spiel
way-doublemove = Doppelzug
way-progressive = Progressiv
way-avalanche = Lawine
way-umpire = Mit Schiedsrichter
way-hints = Mit Hinweisen
way-credit = Ralph Betza hat Lag Chess erfunden, auch die Formen mit längerer Verzögerung und mit mehreren Zügen. Die Steine ziehen wie im Schach.
way-longer-lag-text = Bei Verzögerung 2 kennst du die letzten zwei Züge des Gegners nicht, bei 3 die letzten drei und so weiter. Immer wenn du am Zug bist, erfährst du den ältesten der verborgenen Züge.
way-umpire-text = Die Züge bleiben verborgen, aber ein Schiedsrichter sagt beiden sofort, wo geschlagen wurde und aus welcher Richtung ein Schach kommt.
way-hints-text = Jede Zugmail rechnet aus, welche verborgenen Züge noch möglich sind und welche deiner Steine geschlagen sein könnten. Sie nutzt nur, was du selbst weißt: Das spart Arbeit und verrät nichts.
way-steps = Für jeden Schritt deines Zuges schickst du eine Liste von Versuchen, alle in einer Mail oder nacheinander. Das geht mit jeder Verzögerung, im Nebel und im offenen Spiel.
way-phrase = Für eine Partie gegen andere schreibe „{ $phrase }“ in deine Herausforderung.
way-example = Ein Beispiel
way-example-opening = Eine Partie beginnt mit { $moves }. Weiß ist am Zug und weiß weniger als wir.
way-view = Was { side } sieht
way-mail = Die Mail
way-mail-text = Weiß bekommt etwa diese Mail. Sie nennt den ersten Zug von Schwarz, aber nicht den zweiten.
way-mail-subject = Du bist am Zug: Zug 3 mit Weiß
way-list = Die Antwort
way-list-text = Ein schwarzer Bauer könnte nach f5 oder d5 gezogen sein. Also versucht Weiß zuerst, auf beiden Feldern zu schlagen, und nennt dann einen gewöhnlichen Zug. Die ganze Antwort ist eine Zeile:
way-try-rejected = Auf f5 gibt es nichts zu schlagen. Der Versuch kostet nichts, und Schwarz erfährt nie davon.
way-try-accepted = Auf dem echten Brett ist das erlaubt, also wird es gespielt.
way-try-unread = Das wird nicht mehr gebraucht, denn ein Zug ist gespielt.
way-after = Nun muss Schwarz antworten, ohne zu wissen, dass der Bauer fehlt. Wer vorsichtig ist, beginnt die Liste mit e6-d5: Das ist nur erlaubt, wenn dort ein weißer Stein steht.
way-advice = So schreibst du eine Liste
way-end = Ist kein Versuch erlaubt, etwa wegen eines ungesehenen Schachs, so erfährst du das und schickst weitere. Matt gewinnt und wird sofort gemeldet.

## Why a mail did nothing

problem-headline = das ging leider nicht
problem-prompt = Antworte auf diese Mail, um es noch einmal zu versuchen, oder antworte „hilfe“, um zu sehen, was du senden kannst.
problem-may-mean = Vielleicht meinst du { $spellings }.
problem-last = Das sind nun mehrere Mails nacheinander, mit denen ich nichts anfangen konnte. Solche beantworte ich bis zu einen Tag lang nicht mehr. Lesbare Versuche und Befehle gelten weiterhin.
problem-move-stands = Dein letzter Zug bleibt, wie er gespielt wurde: { $moves }.
question-headline = eine Rückfrage, noch ist nichts gespielt
reading-tries = Vermutlich meinst du diese Versuche: { $tries }.
reading-resign = Ich verstehe es so, dass du aufgibst.
reading-draw = Ich verstehe es so, dass du Remis anbietest oder das angebotene annimmst.
reading-say = Deine Nachricht ginge an deinen Gegner.
reading-decline = Ich verstehe es so, dass du ablehnst.
reading-note = Deine Notiz wäre:
reading-plan = Dein Plan hätte diese Zeilen:
reading-confirm = Wenn das stimmt, antworte „bestätigen“. Sonst schicke, was du meinst.
reading-commands = Wenn du das gemeint hast, antworte „bestätigen“.
problem-empty = Ich habe weder Zug noch Befehl gefunden. Schreibe sie über die zitierte Mail, auf eine eigene Zeile ohne andere Wörter. Um einen Menschen zu erreichen, beginne eine Zeile mit „spielleitung:“.
problem-not-a-move = Das sieht nach einem Zug aus, aber ich kann es nicht als solchen lesen. Eine Zeile mit Zügen enthält nichts anderes; schreibe jeden von Feld zu Feld.
problem-maybe-sentence = Diese Zeile könnte das Ende des Satzes darüber sein. Eine Leerzeile davor ließe keinen Zweifel.
problem-second-run = Auch diese Zeile enthält Züge, steht aber getrennt von den ersten. Halte alle Versuche zusammen, ohne Wörter dazwischen.
problem-maybe-message = Diese Zeile könnte zu deiner Nachricht gehören oder gar nicht für deinen Gegner bestimmt sein. Soll ich sie weitergeben, beginne auch sie mit „sag:“. Sonst setze eine Leerzeile davor.
problem-maybe-plan = Diese Zeile könnte zum Plan darüber gehören oder Versuche für jetzt enthalten. Um einen Plan fortzusetzen, beende die Zeile davor mit einem Komma. Sonst setze eine Leerzeile dazwischen.
problem-maybe-sequel = Diese Zeile könnte die darüber fortsetzen, die dann nur der Anfang eines Satzes wäre. Eine Leerzeile dazwischen ließe keinen Zweifel.
problem-maybe-just-words = Diese Wörter stehen für Versuche, könnten neben dem Rest deiner Mail aber auch bloß Wörter sein.
problem-maybe-fallback = Das könnte ein weiterer Versuch für jetzt sein oder ein Plan für deinen nächsten Zug. Für einen weiteren Versuch lass den Doppelpunkt weg. Für einen Plan beginne die Zeile mit „nächster:“.
problem-indented-plan = Diese Zeile ist eingerückt und könnte daher für einen späteren Zug gemeint sein. Nummeriere dazu die Züge, etwa „wenn 2...b8-c6: 3.f1-b5“. Sonst lass die Einrückung weg.
problem-other-game = Diese Zeile scheint für eine andere Partie zu sein als die, auf deren Mail du geantwortet hast. Antworte auf die Mail jener Partie, oder antworte „schreibtisch“, um eine Mail für alle deine Partien zu bekommen.
problem-which-game = Ich bin nicht sicher, für welche Partie das ist. Gib jeder Partie eine eigene Zeile, die mit ihrer Kennung und einem Doppelpunkt beginnt.
problem-no-question = Sicherheitshalber nimmt nur „remis“ ein Remis an, oder ein „ja“ ohne weitere Worte und ohne Signatur. Um es anzunehmen, antworte „remis“; um es abzulehnen, antworte „ablehnen“ oder mache deinen Zug.
problem-in-signature = Deine Mail hat nur in der Signatur Text, und dort suche ich nicht nach Zügen oder Befehlen.
problem-score = Die nummerierten Züge passen nicht zu diesem Zug oder stimmen nicht mit denen überein, die du kennst. Schicke nur deine Versuche für diesen Zug.
problem-nothing-to-preview = Setze die Versuche auf dieselbe Zeile, etwa „vorschau: e2-e4, d2-d4“, in einer Antwort auf eine Mail der Partie.
problem-nothing-left-to-confirm = Ich habe keine Lesart deiner letzten Mail, die zu bestätigen wäre. Schicke deine Versuche oder den Befehl noch einmal; nach Zeilen deiner Signatur frage ich nicht mehr.
problem-join-while-playing = Die beiden Spieler sind in derselben Partie oder demselben Turnier. Antworte nach dessen Ende noch einmal von hier auf eine Mail des anderen Spielers.
problem-already-played = Dieser Zug ist schon gespielt, und ein Zug ist endgültig. Ich schreibe, wenn du wieder an der Reihe bist.
problem-misspelt = Diesen Befehl kenne ich nicht. Meintest du „{ $example }“ ({ $meaning })?
problem-unreadable = Diesen Versuch konnte ich nicht lesen: { $why }.
problem-empty-list = Nach dem Wort „dann“ muss eine Liste von Versuchen folgen.
problem-over-limit = Die Mail überschreitet die Grenze von { $limit } { $bound ->
    [megabytes] Megabyte
    [kilobytes-of-text] Kilobyte Text
    [mime-parts] verschachtelten MIME-Teilen
    [html-levels] HTML-Ebenen
    [words-in-tag] Wörtern in einem HTML-Tag
    [plan-lines] Zeilen in einem Plan
    [tries] Versuchen
   *[commands] Befehlen
}. Schicke eine kurze, neue Antwort ohne Anhänge und alte Zitate.
problem-too-fast = Du hast mehr als { $limit } Mails in einer Minute geschickt. Versuche werden weiterhin geprüft; alles andere schicke in einer Minute noch einmal.
problem-contradiction = Die Mail enthält zugleich { $which ->
    [resign-and-draw] Aufgabe und Remis
    [accept-and-decline] Annahme und Ablehnung
    [ending-and-no] ein Wort, das die Partie beenden würde, und ein Nein
    [tries-and-abort] Versuche und die Absage der Partie
    [tries-and-resign] Versuche und die Aufgabe
   *[tries-and-acceptance] Versuche und die Annahme eines Remis
}. Schicke das, was du meinst.
problem-two-tokens = Der Betreff gehört zu einer meiner Mails, die Antwort wurde aber auf eine andere geschrieben. Antworte stattdessen auf diese Mail und lass ihren Betreff, wie er ist.
problem-no-game = Das muss eine Antwort auf eine Mail der Partie sein, von deiner eigenen Adresse und mit unverändertem Betreff.
problem-not-your-turn = Du bist nicht am Zug. Ich schreibe, wenn es so weit ist; schicke deine Versuche als Antwort auf jene Mail.
problem-stale = Du hast auf eine ältere Mail geantwortet, und die Partie ist weitergegangen. Sieh dir das Brett unten an und antworte stattdessen auf diese Mail.
problem-offer-unseen = Seit der Mail, auf die du geantwortet hast, hat dein Gegner Remis angeboten. Um anzunehmen, antworte auf diese Mail mit „remis“.
problem-already-offered = Dein Remisangebot steht bereits.
problem-game-over = Die Partie ist zu Ende. Antworte „nachspielen“, um sie nachzuspielen, oder „revanche“ für eine neue.
problem-game-running = Die Partie läuft noch. Frage wieder, wenn sie zu Ende ist.
problem-game-stopped = Die Aufzeichnung dieser Partie ist beschädigt, deshalb ruht sie, und keine Uhr läuft. Die Spielleitung kann sie beenden.
problem-opponent-gone = Dein Gegner aus dieser Partie hat den Verein verlassen. Versuche „gesuch“ oder fordere jemand anderen heraus.
problem-used-up = Für heute sind deine { $allowance ->
    [offers] Remisangebote
    [messages] Nachrichten in dieser Partie
    [messages-to-moderator] Nachrichten an die Spielleitung
    [reviews] Analysen
    [invitations] Einladungen
   *[address-changes] Adressänderungen
} aufgebraucht. Versuche es morgen wieder.
problem-nothing-to-confirm = In der Mail, auf die du geantwortet hast, wartet nichts auf deine Bestätigung; ein Auftrag wird einmal ausgeführt und verfällt nach einer Woche. Antworte mit dem Auftrag selbst.
problem-no-invitation = Hier gibt es keine offene Einladung und kein Angebot. Antworte auf die Einladung selbst; ist sie abgelaufen oder zurückgezogen, schicke mit „herausfordern“ eine eigene.
problem-nothing-to-cancel = Du hast kein Gesuch und keine Herausforderung zurückzuziehen.
problem-unknown-opponent = Ich kenne keinen Spieler dieses Namens. Fordere eine Mailadresse heraus, einen Namen aus „wertungen“ oder „rechner“.
problem-self-challenge = Du kannst dich nicht selbst herausfordern. Versuche „herausfordern rechner“ oder „gesuch“.
problem-not-invitable = Diese Person lässt sich nicht einladen: Sie nimmt zurzeit keine Einladungen an oder gehört nicht zu diesem Verein.
problem-already-open = Diese Herausforderung oder dieses Gesuch ist schon offen. Warte auf die Antwort oder antworte „zurückziehen“.
problem-too-many-games = Du hast zu viele offene Partien und Herausforderungen; die Grenze ist { $limit }. Beende eine Partie oder antworte „zurückziehen“.
problem-not-admitted = Diese Adresse ist in diesem Verein nicht zugelassen. Frage die Spielleitung.
problem-unknown-rules-word = Ein Wort ist weder eine Variante noch ein Regelwort. Regeln schreibt man englisch, etwa „lines-of-relay lag 2 doublemove“; der Befehl „regeln“ listet alle auf.
problem-rules-conflict = Ich konnte die Regeln nicht lesen: „{ $first }“ und „{ $second }“ schließen einander aus; wähle eines.
problem-which-armies = Ich konnte die Regeln nicht lesen: welche Armeen? Nenne zwei als WEISS-vs-SCHWARZ, aus: { $armies }.
problem-lag-too-long = Ich konnte die Regeln nicht lesen: Die Verzögerung ist eine Zahl bis 999 oder „infinity“.
problem-armies-clash = Diese beiden Armeen können nicht gegeneinander spielen, weil { $letter } bei jeder eine andere Figur ist.
problem-no-ruling = Für { $variant } mit „{ $word }“ habe ich keine stimmigen Regeln: { $obstacle ->
    [last-move] Wer vor der Niederlage steht, hat dort noch einen letzten Zug.
    [en-passant] Zwei Bauern könnten in einer Runde dasselbe Feld überschreiten.
    [pawns] Die Bauern ziehen dort nicht geradeaus.
    [promotion] Die Bauern wandeln sich dort anders um als im Schach.
    [checks] Das Schachgebot wirkt dort anders als im Schach.
    [no-mate] Dort wird nicht durch Matt gewonnen.
   *[captures] Geschlagen wird dort anders als im Schach.
}
problem-clock = Ich konnte die Bedenkzeit nicht lesen. Schreibe sie wie „3 days per move“, „30 days + 2 days“, „10 moves in 50 days“ oder „no clock“.
problem-clock-too-long = Keine Zeitangabe der Bedenkzeit darf länger als { $limit } Tage sein. Für eine Partie ohne Fristen schreibe „no clock“.
problem-members-only = Nur Mitglieder erfahren, wer Mitglied ist. Um zu zeigen, dass diese Adresse dir gehört, antworte auf diese Mail mit demselben Befehl.
problem-too-many-requests = Du hast heute so viele Mails angefordert, wie ein Spieler darf: { $limit }. Deine Züge werden weiter angenommen, und du erfährst weiter, wann du am Zug bist.
problem-too-many-replays = Du hast heute so viele Partien zum Nachspielen bekommen, wie ein Spieler darf: { $limit }. Versuche es morgen wieder.
problem-failed-dmarc = Eine Antwort kam von deiner Adresse, bestand aber die Prüfung deiner Domain gegen Fälschungen (DMARC) nicht; nichts daraus wurde ausgeführt. Wenn sie von dir war, sende sie noch einmal über den Server oder das Webmail deines Anbieters.
problem-twice = Die Regeln nennen zwei { $setting ->
    [clock] Bedenkzeiten
    [rating] Angaben zur Wertung
    [colour] Farben
   *[level] Stufen
}. Wähle eine.
problem-level = Nur der Computer hat Stufen, und zwar „level 1“, „level 2“ und „level 3“.
problem-not-for-pairings = Farbe und Stufe gehören in eine Herausforderung, nicht in diese Regeln.
problem-unknown-tournament = Ein solches Turnier kenne ich nicht. Antworte „turniere“, um die offenen und laufenden zu sehen.
problem-entries-closed = Dieses Turnier hat begonnen oder ist vorbei und nimmt per Mail keine Anmeldungen mehr an. Für eine Nachmeldung beginne eine Zeile mit „spielleitung:“.
problem-already-entered = Du bist in diesem Turnier schon dabei.
problem-not-entered = Du bist in diesem Turnier nicht dabei, oder es ist vorbei.
problem-tournament-full = Dieses Turnier ist voll. Plätze: { $limit }.
problem-outside-ratings = Dieses Turnier ist für Wertungszahlen { $range }, und deine ist { $rating }.
problem-no-byes = In diesem Turnier kann man keine Runde aussetzen. Urlaub hält deine Uhren an.
problem-all-paired = Alle Runden dieses Turniers sind schon ausgelost.
problem-bye-round = Aussetzen kannst du nur eine Runde, die noch nicht ausgelost ist. Die nächste ist Runde { $first }, die letzte Runde { $last }.
problem-byes-used-up = Du hast schon alle Freilose, die dieses Turnier erlaubt, nämlich { $limit }.
problem-no-such-bye = Du hast in dieser Runde kein Freilos, oder sie ist schon ausgelost.
problem-line-without-game = Eine Antwort auf den Schreibtisch muss zu jeder Zeile die Partie nennen. Beginne die Zeile mit ihrer Kennung und einem Doppelpunkt.
problem-not-on-desk = { $count ->
    [0] Die Mail, auf die du geantwortet hast, enthält keine Partie. Antworte „schreibtisch“ für eine neue.
   *[other] Die Mail, auf die du geantwortet hast, enthält keine Partie mit dieser Kennung. Ihre Partien sind: { $games }.
}
problem-bad-plan = Ich bin nicht sicher, wie dieser Plan zu lesen ist. Schreibe ihn wie „nächster: e2-e4, d2-d4“ oder „wenn e7-e5: Sg1-f3“, mit einem Doppelpunkt vor den Versuchen und Kommas dazwischen.
problem-plan-numbers = Die Nummern in diesem Plan passen nicht. Dein nächster Zug hat die Nummer { $number }, und zu seinem Beginn erfährst du den { $released }. Zug deines Gegners. Eine Zeile für einen späteren Zug muss auf eine für den Zug davor folgen.
problem-plan-numbers-blind = Die Nummern in diesem Plan passen nicht. Dein nächster Zug hat die Nummer { $number }, und zu seinem Beginn erfährst du keinen Zug. Verwende für diesen Zug „nächster:“.
problem-plan-twice = Dein Plan beantwortet diesen Zug auf zwei verschiedene Arten. Gib ihm eine einzige Zeile, mit Kommas zwischen den Versuchen.
problem-too-many-lines = Die Mail hat außer den Zitaten mehr als { $limit } Zeilen. Schicke eine kurze, neue Antwort.
problem-plans-too-large = Die Pläne in dieser Mail haben zusammen mehr als { $limit } Züge. Schicke kürzere.
problem-unknown-game = Du hast keine Partie mit dieser Kennung. Antworte „partien“ oder „verlauf“, um deine aufzulisten.
problem-unknown-player = Ich kenne keinen Spieler dieses Namens. Antworte „spielerliste“ für die Liste.
problem-too-late-to-abort = Du hast in dieser Partie schon gezogen, deshalb lässt sie sich nicht mehr absagen. Du kannst Remis anbieten oder aufgeben.
problem-no-abort-in-tournament = Eine Turnierpartie lässt sich nicht absagen. Du kannst sie aufgeben oder vom Turnier zurücktreten.
problem-no-clock = Diese Partie hat keine Uhr.
problem-gift-too-large = In dieser Partie kannst du noch { days } verschenken. Gib mindestens einen Tag und nicht mehr als das.
problem-which-challenge = Das bezeichnet keine deiner offenen Herausforderungen oder gleich mehrere. Antworte „partien“ für ihre Nummern und dann „zurückziehen“ mit einer Nummer.
problem-leave-date = Urlaub kann heute oder binnen eines Jahres beginnen und nicht in der Vergangenheit enden. Schreibe das Datum wie 2030-07-01.
problem-leave-overlaps = Das überschneidet sich mit deinem vorgemerkten Urlaub von { $from } bis { $until }. Wähle andere Tage, oder antworte „zurück“, um den nächsten vorgemerkten zu streichen.
problem-no-moderator = Dieser Verein hat keine Adresse der Spielleitung genannt, deshalb kann ich das nicht weitergeben.
problem-ask-for-a-place = Dieser Verein ist nur für Mitglieder, und deine Adresse ist nicht zugelassen. Um die Aufnahme zu erbitten, antworte mit einer Zeile, die mit „spielleitung:“ beginnt, und sage, wer du bist.
problem-orders-expired = Diese Frage ist zu alt, um sie zu bestätigen. Schicke die Anweisung noch einmal.
problem-not-a-moderator = Das können nur die Spielleitung und die Leitung eines Turniers, von der Adresse aus, die der Verein dafür führt.
problem-bad-name = Das kann kein Name sein: Ein Name ist ein Wort aus 2 bis 24 lateinischen Buchstaben und Ziffern, das mit einem Buchstaben beginnt. Für den Namen, den andere sehen, schicke „voller name“ und einen beliebigen Namen.
problem-bad-full-name = Das kann kein voller Name sein. Er hat bis zu 60 Zeichen, beginnt mit einem Wort ohne Ziffer und enthält kein At-Zeichen, keinen Doppelpunkt und keine eckige Klammer.
problem-name-in-archive = Das Archiv hat Partien unter diesem Namen. Sind es deine, bitte die Spielleitung um Namen und Partien, in einer Zeile, die mit „spielleitung:“ beginnt.
problem-name-taken = Dieser Name ist vergeben, reserviert, ein Regelwort oder einem anderen zu ähnlich. Wähle einen anderen.
problem-unknown-zone = Eine solche Zeitzone kenne ich nicht. Nenne sie wie „zeitzone Europe/Berlin“ oder „zeitzone UTC+1“.
problem-unknown-language = Sende „sprache“ mit einem dieser Kürzel: { $languages }.
problem-unknown-notation = Sende „notation“ mit einem dieser Wörter: { $notations }.
problem-bad-address = Das ist keine Mailadresse wie name@example.org.
problem-address-taken = Diese Adresse gehört schon einem Spieler.
problem-leave-allowance = Dein Resturlaub in diesem Jahr: { days }. Nimm mindestens einen Tag und nicht mehr als das.
problem-on-leave = Du hast schon Urlaub. Antworte „zurück“, um ihn zu beenden.
problem-not-on-leave = Du hast gerade keinen Urlaub.

## Why a try cannot be read. Each finishes a sentence.

why-not-a-move = das ist kein Zug
why-numeric = die Zahlennotation gilt nur für Bretter mit 8 mal 8 Feldern
why-off-board = dieses Brett reicht von a1 bis { $corner }
why-unknown-letter = in diesem Spiel gibt es keine Figur mit dem Buchstaben { $letter }
why-bad-promotion = ein Bauer kann sich nur in eine dieser Figuren umwandeln: { $letters }
why-promotion-is-due = nenne zuerst die Figur für deinen Bauern auf { $square }
why-no-promotion-due = keiner deiner Bauern wartet auf seine Umwandlung
why-push-is-due = jetzt kommt ein Schub: Rücke einen gegnerischen Bauern ein Feld vor
why-one-move-or-two = „{ $from } { $to }“ kann ein Zug sein oder zwei; für zwei setze ein Komma dazwischen
why-piece-or-file = der erste Buchstabe kann eine Figur oder eine Linie meinen
why-other-language = der erste Buchstabe bezeichnet eine Figur in einer anderen Sprache, und deine sind { $letters }; eine Zeile wie „notation nl“ ändert das
why-two-pieces = der Buchstabe kann zwei Figuren meinen, schreibe ihn also von Feld zu Feld
why-no-castling = in diesem Spiel gibt es auf dieser Seite keine Rochade
why-no-drops = in diesem Spiel wird nicht eingesetzt
why-must-capture = du kannst schlagen und musst es daher
why-king-has-left = dein König steht nicht auf { $square }
why-several-castlings = der König kann auf dieser Seite auf mehrere Felder rochieren
why-push-names-piece = die Figur für einen geschobenen Bauern wählt sein Besitzer
why-no-pawn-to-push = dein Brett zeigt keinen gegnerischen Bauern, der dorthin rückt
why-promotion-unnamed = nenne die Figur, in die sich der Bauer umwandelt
why-does-not-promote = nur ein Bauer, der weit genug kommt, wandelt sich um
why-nothing-to-capture = er ist als Schlagzug geschrieben, aber auf { $square } steht nichts
why-not-there = dein Brett zeigt auf { $square } keinen solchen Stein von dir ({ $piece })
why-none-reaches = dein Brett zeigt keinen solchen Stein von dir ({ $piece }), der nach { $to } ziehen kann
why-several-reach = mehr als einer deiner Steine dieser Art ({ $piece }) kann nach { $to } ziehen
why-nothing-to-recapture = dein Brett zeigt auf { $square } nichts von dir, das geschlagen werden könnte
why-no-tries = das ergibt hier keinen Versuch, der in diesem Schritt neu ist

## Alerts to the moderator

to-moderator-headline = { $name } schreibt dir
to-moderator = { $name } ({ $address }) schreibt:
to-moderator-game = Das war eine Antwort auf eine Mail zur Partie { $game }.
to-moderator-prompt = Deine Antwort geht an { $name }, bis zur ersten Zeile, die mit „anweisung:“ beginnt. Solche Zeilen sind Anweisungen an mich.
to-moderator-unproven = Das war keine Antwort auf eine Mail des Vereins, der Absender könnte also gefälscht sein.
from-moderator-headline = die Spielleitung antwortet dir
from-moderator-prompt = Um zu antworten, beginne eine Zeile mit „spielleitung:“.
application-example = spielleitung: Ich möchte dem Verein beitreten.
application-headline = { $address } bittet um Aufnahme
application = { $address } ist kein Mitglied und schreibt:
application-prompt = Zur Aufnahme antworte binnen 30 Tagen „annehmen“. Tust du nichts, erfährt die Person nichts.
application-unproven = Jeder kann unter jeder Adresse schreiben. Willst du die Person etwas fragen, schreibe selbst an diese Adresse.
admitted = Die Spielleitung hat dich in diesen Verein aufgenommen. Andere sehen dich als { $name } und tippen { $short }, um dich herauszufordern.
my-data-headline = deine Daten
my-data = Die angehängte Datei enthält, was der Verein über dich speichert: deinen Eintrag mit Einstellungen, Wertungen, Partien, Pläne und Notizen, die Anweisungen, die dich betreffen, und die Zeiten deiner Mails. Von einer laufenden Partie enthält sie, was dir mitgeteilt wurde. Deine Mails selbst liegen im Postfach des Vereins.
orders-confirm-headline = bitte bestätige { $count ->
    [one] eine Anweisung
   *[other] { $count } Anweisungen
}
orders-prompt = Zum Ausführen antworte binnen zwei Tagen „bestätigen“.
order-foreseen = Danach würde ich melden: „{ $effect }“.
orders-done-headline = Anweisungen ausgeführt: { $done } von { $count }
order-done = Ausgeführt: { $effect }.
order-refused = Nicht ausgeführt: { $cause }
reports-headline = was du sehen wolltest
report-attached = Es hängt als { $file } an.
report-cut = Das sind nur die letzten Zeilen. Die Datei { $file } enthält { $filed } von insgesamt { $count }.
alert-order = Per Mail geht das mit der Antwort „{ $order }“.
alert-new-address = Ist die Adresse falsch, antworte „{ $order }“ und dahinter die richtige.
alert-bounce-headline = eine Zugmitteilung der { the-game } kam zurück
alert-bounce = Mail an { $name } ({ $address }) kam zurück. Die Uhr dieses Spielers steht für { days }. Wenn das Postfach wieder geht, führe aus: lagmail resend { $game }
alert-bounce-again = Mail an { $name } ({ $address }) kam wieder zurück. Die Uhr dieses Spielers wird in dieser Partie deswegen nicht mehr angehalten. Um sie selbst anzuhalten, führe aus: lagmail pause { $game }
alert-trouble-headline = { $part ->
    [quota] das Sendekontingent ist aufgebraucht
    [backup] die Sicherung ist überfällig
    [config] ein Eintrag der Konfiguration ist unbrauchbar
    [games] eine Partie ruht
    [site] die Seite lässt sich nicht schreiben
    [fetching] eine Mail lässt sich nicht abholen
    [inbox] anhaltende Störung beim Posteingang
    [outbox] anhaltende Störung beim Postausgang
   *[disk] anhaltende Störung der Festplatte
}
alert-trouble-advice = Der Dienst versucht es weiter, und dies ist die einzige Mail dazu. `lagmail status` zeigt den Stand.
alert-stopped-headline = { the-game } ruht
alert-stopped = Die Aufzeichnung der Partie { $game } ist nicht lesbar, deshalb ruhen die Partie und ihre Uhr. Alle anderen Partien gehen weiter. Spiele eine Sicherung ein oder beende die Partie mit: lagmail abort { $game }
