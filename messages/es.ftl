### lagmail in Spanish, written by a language model from en.ftl, which explains the syntax. Corrections are welcome.
### A command in quotation marks uses the first word of its list below. Rules phrases stay English, and so does
### "language" in language-offer, whose reader may not know this language.

## The language itself

language-name = Español
language-name-in-english = Spanish
language-letters = R D T A C
piece-name = { $key ->
    [king] rey
    [queen] dama
    [rook] torre
    [bishop] alfil
    [knight] caballo
    [pawn] peón
    [apprentice] aprendiz
    [tradesman] mercader
    [minister] ministro
    [general] general
    [camel] camello
    [sheep] oveja
    [waffle] gofre
    [cardinal] cardenal
    [chancellor] canciller
    [colonel] coronel
    [charging-rook] torre de asalto
    [charging-knight] caballo de asalto
    [short-rook] torre corta
    [woody-rook] torre de madera
    [half-duck] medio pato
    [archbishop] arzobispo
    [marshal] mariscal
    [prime-minister] primer ministro
    [guard] guardia
    [equerry] caballerizo
    [cannon] cañón
    [elephant] elefante
    [alfil] elefante
    [ferz] alferza
    [wazir] visir
    [man] hombre
    [grasshopper] saltamontes
    [lancer] lancero
    [kheshig] kheshig
    [horse-archer] arquero montado
    [yurt] yurta
    [royal-knight] caballo real
    [berolina-pawn] peón Berolina
    [wildebeest] ñu
   *[other] { $name }
}
variant-title = { $key ->
    [chess] Ajedrez
    [third-runner-alt] Third Runner, otra posición inicial
    [third-runner-16] Third Runner con 16 columnas
    [chess960] Ajedrez 960
    [atomic] Ajedrez atómico
    [antichess] Antiajedrez
    [three-check] Tres jaques
    [king-of-the-hill] Rey de la colina
    [racing-kings] Carrera de reyes
    [capablanca] Ajedrez de Capablanca
    [courier] Ajedrez del mensajero
   *[other] { $title }
}

## The words that a player can type, with commas between. Case and accents make no difference.
## They count for anyone whose mail is in this language, beside the English ones. Our mails use the first.

command-yes = sí
command-no = no

command-abort = anular
command-accept = aceptar, acepto
command-address = dirección
command-announcements = anuncios
command-back = volver, he vuelto
command-cancel = cancelar
command-careful = cautela
command-challenge = retar, desafiar
command-confirm = confirmar, confirmo
command-decline = rechazar, rechazo
command-desk = mesa
command-draw = tablas
command-forget = olvidar
command-games = partidas
command-give = dar, doy, regalar
command-help = ayuda
command-history = historial
command-html = html
command-if = si
command-join = inscribirme
command-language = idioma
command-leave = vacaciones
command-moderator = moderador
command-name = nombre
command-order = orden
command-my-data = mis datos
command-full-name = nombre completo
command-next = siguiente, próxima
command-notation = notación
command-note = nota
command-pgn = pgn
command-plain = texto, solo texto
command-plan = plan
command-players = jugadores
command-preview = vista previa
command-private = privado
command-profile = perfil
command-public = público
command-ratings = elo
command-receipts = acuses
command-rematch = revancha
command-replay = reproducir
command-resign = abandono, abandonar, me rindo
command-review = análisis
command-rules = reglas
command-say = decir
command-seek = buscar, búsqueda
command-seeks = búsquedas
command-standings = clasificación
command-start = reanudar
command-status = estado, tablero
command-stop = parar, baja
command-timezone = zona horaria, huso horario, huso
command-tournaments = torneos
command-withdraw = retirarme
command-bye = descanso
command-round = ronda

command-on = sí, activar, activado, activada, activados, activadas
command-off = no, desactivar, desactivado, desactivada, desactivados, desactivadas, borrar
command-daily = diaria, diario, a diario, cada día
command-at = a las, a la
command-days = días, día
command-weeks = semanas, semana
command-from = desde, desde el, de, del, a partir de, a partir del
command-for = por, durante
command-until = hasta, hasta el, a, al
command-computer = ordenador, computadora, computador
command-please = por favor, gracias, muchas gracias
command-me = mí, nos, nosotros
command-forget-me = olvídame, olvidarme, olvídenme, olvidadme

command-moves = jugadas, intentos
command-game = partida
command-plans = planes
command-challenges = retos, desafíos
command-club = club
command-settings = ajustes, configuración

command-play = jugar, juego, yo juego, muevo, intento, pruebo
command-or = o
command-then = luego, después, entonces, empuje, empujo
command-else = si no, sino, en otro caso, de lo contrario
command-any = cualquiera, cualquier jugada
command-to = a, hacia, en
command-promote = coronar, corono, promocionar, promover
command-castle = enroque, enrocar, enroco, me enroco
command-castle-short = enroque corto, enrocar corto, enroco corto, me enroco corto, enroque en corto
command-castle-long = enroque largo, enrocar largo, enroco largo, me enroco largo, enroque en largo
command-recaptures = recapturas
command-recapture = recaptura, recapturar
command-pawn-captures = capturas de peón, capturas de peones, captura de peón
command-king-moves = jugadas de rey, jugadas del rey, movimientos de rey, jugada de rey

command-negation = nunca, jamás, sin, ni, nada, tampoco, ningún, ninguna, niego, rehúso, declino, broma, bromeas
command-filler = yo, nosotros, mi, el, la, las, un, una, unas, esta, esto, es, son, vale, bueno, bien, pues, ya, ahora, primera, jugada, movimiento, partida, ofrezco, te ofrezco, le ofrezco, propongo, te propongo, le propongo, de acuerdo, hagamos, qué tal, qué te parece, quieres
command-connector = el, la, los, las, un, unos, unas, mis, tus, su, sus, al, de, del, en, con, por, para, contra, tras, entre, hacia, desde, y, o, pero, aunque, porque
command-sequel = es, era, sería, podría, parece, pierde, gana, pero, porque, aunque, salvo, solo, en, desde, a partir, hasta, después, mañana
command-disclaimer = confidencial, confidenciales, confidencialidad, destinatario, destinatarios, privilegiada, divulgación, antes de imprimir

## Each command as the help shows it

example-status = estado
example-draw = tablas
example-resign = abandono
example-say = decir: buena suerte
example-preview = vista previa: e2-e4, d2-d4
example-note = nota: ojo con la diagonal larga
example-give = dar 2 días
example-abort = anular
example-replay = reproducir
example-review = análisis
example-rematch = revancha
example-next = siguiente: e2-e4, d2-d4
example-if = si e7-e5: Cg1-f3
example-plan = plan
example-desk = mesa
example-receipts = acuses no
example-games = partidas
example-challenge = retar friend@example.net lag 2 as white
example-accept = aceptar
example-decline = rechazar
example-seek = buscar third runner
example-seeks = búsquedas
example-cancel = cancelar
example-rules = reglas lines of relay
example-tournaments = torneos
example-join = inscribirme spring
example-withdraw = retirarme spring
example-bye = descanso spring 3
example-standings = clasificación
example-ratings = elo
example-players = jugadores
example-profile = perfil ada
example-history = historial
example-pgn = pgn
example-moderator = moderador: por favor, para mi reloj
example-leave = vacaciones 5 días
example-back = volver
example-name = nombre Ada
example-my-data = mis datos
example-full-name = nombre completo Ada Lovelace
example-timezone = zona horaria Europe/Berlin
example-language = idioma de
example-notation = notación de
example-careful = cautela sí
example-plain = texto
example-html = html
example-address = dirección new@example.org
example-announcements = anuncios no
example-private = privado
example-public = público
example-stop = parar
example-start = reanudar
example-forget = olvídame
example-confirm = confirmar
example-help = ayuda

## Pieces of other messages

side = { $side ->
    [white] blancas
   *[black] negras
}
other-side = { $side ->
    [white] negras
   *[black] blancas
}
days = { $days } { $days ->
    [one] día
   *[other] días
}
hours = { $hours } { $hours ->
    [one] hora
   *[other] horas
}
date = { $weekday ->
    [1] lunes
    [2] martes
    [3] miércoles
    [4] jueves
    [5] viernes
    [6] sábado
   *[7] domingo
} { $day } de { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
} de { $year }, { $time } { $zone }
list-and = { $first }, { $rest }
list-or = { $first } o { $rest }
someone = uno de los jugadores
says = { $name } dice:
table-empty = No hay.
footer = Enviado por { $club }, { $address }. Responde «ayuda» para ver los comandos.
the-game = { $named ->
    [yes] { $game }
   *[no] partida { $game }
}
game-headline = { the-game } contra { $opponent }: { $news }
game-subject = { $news }: { the-game } contra { $opponent }
column-black = Negras
column-ended = Terminada
column-game = Partida
column-games = Partidas
column-place = Puesto
column-player = Jugador
column-short-name = Para escribir
column-result = Resultado
column-round = Ronda
column-rules = Reglas
column-turn = Turno
column-white = Blancas

## Clocks and terms

clock-none = sin reloj
clock-per-move = { $time } por jugada
clock-bank = { $start } + { $increment }
clock-periods = { $moves } { $moves ->
    [one] jugada
   *[other] jugadas
} en { $time }
terms = { $rules }, { $clock }{ $rated ->
    [no] , no puntuable
   *[yes] { "" }
}

## A running game

turn-headline = tu turno { $number } con { side }
turn-subject = te toca jugar
reminder-subject = te toca jugar, y queda poco tiempo
reminder-headline = recordatorio, queda poco tiempo para tu turno { $number } con { side }
reminder-ignored = Un correo tuyo del { $date } parecía una respuesta automática, así que no lo leí. Si contenía tu jugada, envíala de nuevo en una respuesta normal.
start-headline = ha empezado y llevas las { side }; espera tu turno
waiting-headline = a la espera de tu rival
introduction = Llevas las { side } en una partida de { $title } ({ $rules }, { $clock }). Si es nuevo para ti, lee más abajo «Cómo funciona este juego».
introduction-brief = Esta es una nueva partida de { $title } ({ $rules }, { $clock }).
computer-level = El ordenador juega al nivel { $level } de 3.
own-turn = En el turno { $number } jugaste { $moves }.
gift-with-turn = { $name } te ha dado { days } más.
in-tournament = { $round ->
    [0] Esta partida pertenece al torneo { $tournament }.
   *[other] Esta partida pertenece a la ronda { $round } del torneo { $tournament }.
}
step-push = empuje { $step }
released = En el turno { $number }, las { other-side } jugaron { $moves }{ $takes ->
    [yes] { $checks ->
        [yes] , capturando tu { $pieces } y dando jaque.
       *[no] , capturando tu { $pieces }.
    }
   *[no] { $checks ->
        [yes] , dando jaque.
       *[no] .
    }
}
released-own = { $takes ->
    [yes] { $checks ->
        [yes] Tu jugada { $moves } del turno { $number } dio jaque y capturó a las { other-side }: { $pieces }.
       *[no] Tu jugada { $moves } del turno { $number } capturó a las { other-side }: { $pieces }.
    }
   *[no] Tu jugada { $moves } del turno { $number } dio jaque.
}
released-push = El último turno de las { other-side } terminó con el { $push }.
released-calls = Sobre el último turno de las { other-side }, el árbitro anuncia: { $calls }.
released-blast-own = La explosión te costó: { $pieces }.
released-blast-theirs = La explosión le costó a tu rival: { $pieces }.
fog-no-loss = Las { other-side } han jugado sin capturar nada.
fog-losses = Las { other-side } han jugado. Has perdido: { $pieces }.
fog-casualty = { $piece } en { $square }
fog-taken = captura: { $piece }
released-rejections = { $any ->
    [yes] A las { other-side } se les dijo que un peón podía capturar.
   *[no] A las { other-side } se les dijo que ningún peón podía capturar.
} Capturas de peón que intentaron en vano: { $captures }. Otros intentos rechazados: { $others }.
material-taken = Tus capturas, que tú sepas: { $pieces }.
material-lost = Tus pérdidas, que tú sepas: { $pieces }.
material-pieces = { $count ->
    [1] { $piece }
   *[other] { $piece } × { $count }
}
call-capture = captura en { $square }
call-check = { $direction ->
    [rank] jaque por la fila
    [file] jaque por la columna
    [long-diagonal] jaque por la diagonal larga
    [short-diagonal] jaque por la diagonal corta
    [knight] jaque de caballo
   *[other] jaque
}
pawn-captures = { $any ->
    [yes] El árbitro dice que uno de tus peones puede capturar.
   *[no] El árbitro dice que ninguno de tus peones puede capturar.
}
hidden-turns = { $count ->
    [1] el turno { $first }
    [2] los turnos { $first } y { $last }
   *[other] los turnos { $first } a { $last }
} de las { other-side }
hidden-on-turn = Ya jugado y oculto para ti: { hidden-turns }. Respondes a ciegas.
hidden-waiting = Oculto para ti: { hidden-turns }, y el turno que juegan ahora.
hidden-open-play = No hay turnos ocultos: se juega a la vista.
hidden-none-yet = Aún no hay turnos ocultos. El primero de las { other-side } lo estará.
offer-own = Tu oferta de tablas sigue en pie hasta que las { other-side } completen un turno.
offer-theirs = { $opponent } ofrece tablas. Para aceptar, responde «tablas»; la oferta caduca cuando completes un turno.
prompt-wait = Le toca a { $opponent }. No hay nada que hacer hasta que vuelva a escribirte.
prompt-list = Responde con tus intentos, el mejor primero; se juega el primero que sea legal.
prompt-list-like = Responde con tus intentos, el mejor primero, escritos como { $example }; se juega el primero que sea legal.
prompt-promotion = Han empujado tu peón a { $square }. Indica primero en qué pieza corona, con una respuesta como «{ $example }».
prompt-push = Te toca empujar: avanza una casilla un peón de las { other-side }.
prompt-move-then-push = Te toca hacer una jugada y, después, un empuje.
prompt-move-of = Te toca la jugada { $number } de las { $of } de este turno.
prompt-then = Puedes añadir la lista del paso siguiente tras la palabra «luego».
prompt-deadline = Tu tiempo se agota el { $date }.
prompt-paused = El reloj está parado.
prompt-time-control = { $turns ->
    [one] Completa este turno antes y recibirás más tiempo.
   *[other] Completa { $turns } turnos antes, contando este, y recibirás más tiempo.
}
prompt-their-deadline = Su tiempo se agota el { $date }.
prompt-their-leave = { $opponent } está de vacaciones hasta el { $date }.
moves-title = Las jugadas tal como las conoces
moves-hidden = oculto
moves-left-out = { $count ->
    [one] Aquí falta un turno anterior, que figura
   *[other] Aquí faltan { $count } turnos anteriores, que figuran
} en el texto sin formato de este correo.
preview-headline = vista previa, aún no se ha jugado nada
preview = Leo tus intentos así: { $tries }. Responde «confirmar» para que los pruebe, o envía otra lista.

## The desk

desk-headline = { $count ->
    [0] tu mesa está despejada
    [one] tu mesa: una partida espera tu jugada
   *[other] tu mesa: { $count } partidas esperan tu jugada
}
desk-answer-headline = { $count ->
    [0] he recibido tus respuestas
    [one] he recibido tus respuestas, y en una partida aún te toca jugar
   *[other] he recibido tus respuestas, y en { $count } partidas aún te toca jugar
}
desk-page-headline = { $headline } (parte { $page })
desk-prompt = Responde con una línea por cada partida que quieras contestar: su identificador, dos puntos y tus intentos, como «{ $game }: { $example }». Los comandos de una partida van igual, como «{ $game }: tablas».
desk-still-waiting = { $count ->
    [one] Tu correo no contestó a la partida { $games }, que sigue esperando tu jugada.
   *[other] Tu correo no contestó a estas partidas, que siguen esperando tu jugada: { $games }.
}
desk-goes-on = Siguen más partidas en otro correo. Contesta cada correo para sus propias partidas.
desk-button = Contestar todas en un correo
desk-first-move = tu primera jugada
desk-last-known = lo último conocido: { $moves }
desk-message = un mensaje
desk-offer = te ofrecen tablas
desk-time-left = te queda: { $time }
desk-under-an-hour = menos de una hora
desk-latest-moves = Se juega { $rules }. Las últimas jugadas: { $moves }.

## Buttons, and the board to tap

button-reply = Enviar «{ $command }»
tap-link = Marca tus intentos en un tablero
tap-title = Tus intentos
tap-needs-script = Esta página necesita JavaScript. También puedes escribir tus intentos en una respuesta al correo.
tap-broken = Este enlace está incompleto. Abre el del correo de tu turno, o escribe tus intentos en una respuesta.
tap-board = El tablero
tap-how = Toca una pieza y luego una casilla, o arrástrala. Se juega el primer intento legal.
tap-how-push = Empuja un peón rival: tócalo, y luego la casilla que tiene delante.
tap-behind = El tablero no muestra lo que aún se te oculta.
tap-assumed = El tablero supone que en cada paso anterior se juega el último intento.
tap-picked = Toca ahora el destino. Los puntos parecen posibles; los aros, solo como captura.
tap-empty = vacía
tap-likely = parece posible
tap-free = solo como captura
tap-unlikely = En este tablero no parece posible.
tap-step-move = Jugada
tap-step-push = Empuje
tap-choose = Elige la pieza en que se convierte el peón.
tap-drop = Poner una pieza
tap-dropping = Ahora toca la casilla donde quieres ponerla.
tap-added = Añadido:
tap-twice = Ya está en tu lista:
tap-removed = Quitado:
tap-up = Probar antes
tap-down = Probar después
tap-remove = Quitar
tap-send = Abrir la respuesta
tap-copy = Copiar la lista
tap-copied = Copiada. Pégala en una respuesta al correo que traía este enlace.
tap-copy-by-hand = Copia el texto marcado y pégalo en una respuesta al correo que traía este enlace.
tap-not-sent = No se juega nada hasta que envíes el correo.
tap-practice = Este tablero es para practicar. En una partida, el correo de cada turno enlaza con el tuyo.
tap-possible = Jugadas ocultas aún posibles:
tap-uncounted = Hay demasiadas jugadas ocultas posibles para contarlas, así que pueden faltarte más piezas que las marcadas.
tap-last-seen = con niebla, visto aquí por última vez:

## Plans and notes

plan-title = Tu plan, que tu rival no puede ver:
plan-if = { $count ->
    [1] Si la próxima jugada que conozcas es { $moves }, intentaré por ti { $tries }.
   *[other] Si las próximas jugadas que conozcas son { $moves }, en ese orden, intentaré después por ti { $tries }.
}
plan-next = Cuando empiece tu próximo turno, si no se cumple ninguna condición, intentaré por ti { $tries }.
plan-any-move = cualquier jugada
plan-condition-turn = Una condición empieza por el turno { $released } de las { other-side }, que está oculto hasta que empiece tu turno { $number }. Sus intentos son para ese turno tuyo.
plan-nothing-released = El turno { $first } de las { other-side } seguirá oculto cuando empiece tu turno { $number }, y entonces no conocerás ninguna jugada, así que no puede cumplirse ninguna condición. Para ese turno, usa «siguiente:».
plan-never-released = En esta partida nunca se revela una jugada, así que no puede cumplirse ninguna condición.
plan-played = He jugado según tu plan:
plan-no-fit = Tu plan no se jugó, porque no se cumple ninguna de sus condiciones. Queda borrado.
plan-draw-offered = Tu plan no se jugó, porque te ofrecen tablas. Queda borrado.
plan-unreadable = Tu plan no se jugó, porque no pude leer «{ $word }» en este tablero: { $why }. Queda borrado.
plan-rejected = Tu plan no se jugó, porque se rechazaron todos sus intentos ({ $tries }). Queda borrado.
your-note = Tu nota:
your-message = Tu mensaje:
unused-lines = No he usado estas líneas de tu correo, ni se las he transmitido a nadie:

## Boards

caption-own-pieces = El tablero muestra solo tus piezas.
caption-behind = El tablero aún no muestra { hidden-turns }.
caption-current = El tablero muestra todos los turnos jugados.
caption-hands = Las reservas pueden tener más de lo que se muestra.
caption-fog = El tablero muestra lo que ven ahora tus piezas.
caption-fog-waiting = El tablero muestra lo que ven tus piezas hasta que juegue tu rival.
board-fog-sign = Un * es una casilla con niebla.
board-last-seen = Visto por última vez en la niebla, y quizá ya movido: { $pieces }.
board-capitals = Las piezas blancas son las mayúsculas.
board-alt = El tablero desde el lado de las { side }. Blancas: { $white }. Negras: { $black }.
board-alt-no-pieces = no se ve ninguna
board-hands = Reserva: blancas { $white }; negras { $black }.
board-hand-empty = nada
board-hand-hidden = oculta
board-checks = Jaques que faltan para ganar: blancas { $white }, negras { $black }.
board-key-released = la última jugada revelada
board-key-own = esquinas: tu última jugada
board-key-endangered = punto: quizá ya capturada
board-key-fog = niebla
board-key-lost = lo que el turno rival ha cambiado en tus piezas
board-key-last-seen = Las piezas pequeñas y tenues son datos viejos: se vieron allí por última vez y pueden haberse movido.
borrowed-title = Movimientos prestados en el tablero mostrado
borrowed-column-piece = Pieza
borrowed-column-lenders = Los toma de
borrowed-piece = { $piece } de las { side } en { $square }
borrowed-pawn = { $side ->
    [white] peón blanco
   *[black] peón negro
}
borrowed-nothing = nada

## Hints

hint-remaining = { $count ->
    [one] queda una jugada oculta posible
   *[other] quedan { $count } jugadas ocultas posibles
}
hint-counted = Pista: { hint-remaining }.
hint-listed = Pista: { hint-remaining }: { $moves }.
hint-sample = Pista: quedan demasiadas jugadas ocultas para contarlas. Lo que sigue se basa en una muestra de { $count }.
hint-safe = En ninguna de ellas pierdes una pieza.
hint-unsure = La muestra no indica pérdidas, pero aun así pueden faltarte piezas.
hint-losses-called = El árbitro ha anunciado todas tus pérdidas.
hint-endangered-or-more = Puede que ya hayas perdido lo que hay en { $squares }, y también otras piezas.
hint-endangered = Puede que ya hayas perdido lo que hay en { $squares }.
hint-fog-counted = Pista: posiciones que encajan con todo lo que has visto: { $count }.
hint-fog-sample = Pista: hay demasiadas posiciones que encajan con lo que has visto para contarlas. Lo que sigue se basa en una muestra de { $count }.
hint-fog-threatened = Bajo un ataque oculto en al menos una décima parte: { $pieces }.
hint-fog-attacked = Bajo un ataque oculto con toda seguridad: { $pieces }.
hint-fog-calm = Salvo los peones, cada pieza tuya está a salvo de la niebla en nueve de cada diez.
hint-fog-safe = Salvo quizá algún peón, nada tuyo es atacado desde la niebla.

## Receipts

verdict = { $step } { $accepted ->
    [yes] aceptada
   *[no] rechazada
}
receipt-played = tu jugada está hecha
receipt-played-subject = jugado { $moves }
receipt-goes-on-subject = aún te toca jugar, tras { $moves }
receipt-goes-on = tu turno continúa
receipt-all-rejected = nada era legal, inténtalo de nuevo
receipt-calls = Tras { $step }, el árbitro anuncia: { $calls }.
receipt-in-hand = Pasa a tu reserva: { $piece }.
receipt-game-over = La partida ha terminado. El resultado llega en un correo aparte.
receipt-summary = De { $count } intentos, jugué { $moves }.
receipt-try-the-king = Puede que tu rey esté en un jaque que no ves. Con «jugadas de rey» en tu lista pruebo cada uno de sus pasos.
receipt-try-a-capture = Puede que tengas una captura que no ves. En ese caso, solo es legal capturar.
note-all-rejected = Se descartó el resto de tu correo, porque se rechazaron todos los intentos de una lista.
note-game-over = Se descartó el resto de tu correo, porque la partida ha terminado.
note-check-ended-moves = Se descartó el resto de tu correo, porque un jaque puso fin a tus jugadas.
note-no-more-steps = Se descartó el resto de tu correo, porque tu turno no tenía más pasos. Separa con comas los intentos de un mismo paso.
note-unreadable = Se descartó el resto de tu correo, porque no pude leer «{ $word }»: { $why }.
note-too-many-rejections = En este paso se han rechazado más de { $most } intentos distintos. Sigo juzgando cada uno, pero no anoto más.
note-offer-waits = Tu oferta de tablas llegará a tu rival cuando acabe tu turno.
note-offer-goes = Tu oferta de tablas va ahora a tu rival.
note-message-waits = Tu mensaje llegará a tu rival cuando acabe tu turno.
note-gift-waits = El tiempo que das le llega a tu rival con su turno.
note-message-goes = Tu mensaje va ahora a tu rival.
note-words-not-passed-on = No he transmitido tus demás palabras. Para enviar un mensaje a tu rival, empieza una línea con «decir:».
note-comma-gave-fallback = El resto de tu lista no se jugó: tras una coma viene una alternativa para el mismo paso. Para dar también el paso siguiente, pon delante la palabra «luego».

## News of a game

news-draw-offered = te ofrecen tablas
news-draw-offer-made = has ofrecido tablas
news-draw-declined = se han rechazado las tablas
news-computer-declines = el ordenador rechaza las tablas
news-message = un mensaje para ti
news-message-answer = Para contestar, responde con una línea que empiece con «decir:».
news-message-passed-on = tu mensaje se ha transmitido
news-plan = tu plan
news-no-plan = no tienes ningún plan
news-noted = { $kept ->
    [yes] tu nota está guardada
   *[no] tu nota está borrada
}
news-time-given = { $own ->
    [yes] has dado a tu rival { days } más
   *[no] tu rival te da { days } más
}
news-leave = tu rival está de vacaciones hasta el { $until }
news-leave-booked = tu rival estará de vacaciones del { $from } al { $until }
news-restored = restaurada de una copia de seguridad, el juego vuelve al { $date }
game-lost-headline = la { the-game } se ha perdido de los registros
game-lost = El club se restauró de una copia de seguridad del { $date }. La partida { $game } empezó después, así que no tengo registro de ella y no cuenta. Lo siento. Vuelve a retar a tu rival o pregunta al moderador.
stopped-ended-headline = { the-game }: el moderador la ha terminado
stopped-ended = El registro de esta partida está dañado, así que no puedo mostrar sus jugadas.
deed-paused = el moderador ha parado el reloj
deed-resumed = el moderador ha vuelto a poner en marcha el reloj
deed-extended = el moderador ha dado a { $name } { days } más
deed-banned = el moderador ha expulsado a { $name }
deed-unbanned = el moderador ha readmitido a { $name }
deed-revealed = el moderador ha consultado las jugadas y los correos ocultos
deed-revealed-outbox = el moderador ha consultado la lista del correo sin enviar de esta partida
deed-revealed-trace = el moderador ha consultado el registro del correo de esta partida
deed-ended = el moderador ha terminado la partida
deed-resent = el moderador ha reenviado los avisos
deed-corrected = el moderador ha corregido el resultado de { $from } a { $to }
deed-reopened = el moderador ha reabierto la partida
deed-changed-address = el moderador ha cambiado la dirección de { $name }
deed-renamed = el moderador ha cambiado el nombre de un jugador a { $name }
deed-merged = el moderador ha unido dos fichas bajo el nombre { $name }
deed-entered = el moderador ha inscrito a { $name }
deed-withdrew = el moderador ha retirado a { $name }
deed-aborted-tournament = el moderador ha anulado el torneo
deed-announced = el moderador ha enviado un anuncio
deed-imported-games = el moderador ha importado partidas
deed-imported-members = el moderador ha importado socios
deed-forgot = el moderador ha borrado los datos de un jugador
deed-admitted = el moderador ha admitido a { $name }
deed-resumed-player = el moderador ha vuelto a poner en marcha los relojes de { $name }
deed-paused-player = el moderador ha parado todos los relojes de { $name }
deed-dropped-some-mail = el moderador ha descartado correo sin enviar
deed-retried-mail = el moderador ha reintentado todo el correo en espera
deed-started = el moderador ha iniciado una partida
deed-advice = Si es un error, escribe a este club una línea que empiece con «moderador:».
moderators-reason = El motivo del moderador:
corrected = El Elo y las clasificaciones son ahora los que habría habido con este resultado.
corrected-late = Los emparejamientos de rondas posteriores que ya han empezado se mantienen, también en una eliminatoria.
reopened = La partida sigue desde donde terminó, y su resultado ya no cuenta. Los dos habéis visto toda la partida hasta aquí, con todas las jugadas ocultas; aun así, el tablero de abajo muestra solo lo que permite el retardo.
presence-headline = tu rival no ha jugado; confirma que estás presente
presence-prompt = Si se le agota el tiempo, ganas por incomparecencia. Pero si no comparece ninguno de los dos, ninguno puntúa. Así que responde «estado» a este correo.
deed-dropped-mail = el moderador ha descartado correo sin enviar a { $name }

## A game's history

history-offered = las { side } ofrecieron tablas
history-declined = las { side } rechazaron las tablas
history-gave = las { side } dieron al rival { days } más
history-ended = la partida terminó { $score } ({ reason })
history-restored = restaurada de la copia de seguridad de { $time }
history-imported = se importaron las jugadas hechas hasta entonces
history-bounced = el aviso de turno de las { side } fue devuelto{ $held ->
    [yes] , y el reloj está parado
   *[no] { "" }
}
history-refused = el correo de las { side } no hizo nada: { $cause }
history-judged = correo de las { side }: intentos juzgados, { $count }{ $ended ->
    [yes] , con lo que acabó el turno
   *[no] { "" }
}
history-ended-turn = el correo de las { side } acabó el turno

## A finished game

reason = { $reason ->
    [checkmate] jaque mate
    [stalemate] rey ahogado
    [goal] un rey llegó a su meta
    [checks] se dio el último jaque
    [king-taken] el rey fue capturado
    [explosion] el rey explotó
    [extinction] se perdió la última pieza de un tipo
    [no-pieces] no quedan piezas
    [bare-king] rey solo
    [repetition] triple repetición
    [no-progress] demasiados turnos sin captura ni jugada de peón
    [dead-position] ningún bando puede dar mate
    [no-safe-push] todo empuje daría jaque a quien empuja
    [promotion-check] un peón empujado coronó con jaque
    [resignation] abandono
    [agreement] mutuo acuerdo
    [time] tiempo agotado
    [forfeit] incomparecencia
    [double-forfeit] incomparecencia de ambos
    [unrecorded] causa no registrada
    [adjudication] decisión del moderador
   *[aborted] anulada
}
result-won = has ganado ({ reason })
result-lost = has perdido ({ reason })
result-drawn = tablas ({ reason })
result-aborted = anulada, y no cuenta
result-players = { $white } llevó las blancas y { $black } las negras. Se jugó a { $rules }.
result-rating = Tu Elo pasa de { $before } a { $after }.
result-forfeit = Nadie puntúa en esta partida. Si tú sí estabas para jugar, díselo al moderador en una respuesta que empiece por «moderador:».
score-by-forfeit = { $score } por incomparecencia
result-prompt = Responde «reproducir» para repasar lo que vio cada uno, «análisis» para la opinión del ordenador o «revancha» para la revancha.
result-link = Cualquiera puede reproducirla en la web del club:
result-caption = La verdadera posición final.
result-moves-title = La partida completa
result-rejected-title = Los intentos rechazados
replay-headline = { the-game }: la reproducción
replay-mail = Abre la página adjunta en un navegador. Recorre la partida con el tablero real junto a lo que veía cada jugador.
replay-title = Partida { $game }: { $white } contra { $black }
replay-intro = { $rules }. Resultado: { $score } ({ reason }).
replay-keys = Recorre la partida con los botones o con las teclas de flecha.
replay-button-start = Inicio
replay-button-back = Atrás
replay-button-next = Adelante
replay-button-end = Final
replay-button-flip = Girar
replay-moves = Las jugadas
replay-key-rejected = Una † señala una jugada precedida de intentos rechazados.
replay-key-note = Un ? señala una que el ordenador comenta.
replay-start = La posición inicial
replay-rejected = , tras rechazarse estos: { $tries }
replay-last-tries = Después se rechazaron estos intentos de las { side }: { $tries }.
replay-result = Resultado: { $score } ({ reason }).
replay-truth = El tablero real
replay-truth-marked = En amarillo, la jugada recién hecha.
replay-view = Vista de las { side } ({ $name })
replay-nothing-hidden = No hay nada oculto.
replay-possible = { $count } { $count ->
    [one] jugada oculta posible
   *[other] jugadas ocultas posibles
}.
replay-too-many = Demasiadas jugadas ocultas posibles para contarlas.
replay-wrong-marked = Las piezas sobre rojo ya no están ahí.
replay-fog = Las casillas grises tienen niebla. Las piezas tenues se vieron allí por última vez.
review-headline = el análisis del ordenador
review-intro = He juzgado cada lista por lo que su autor podía saber, y no por la posición real. Las cifras son la parte del punto que estaba en juego. Salen de una búsqueda breve, así que tómalas como orientación.
review-intro-open = Las cifras son la parte del punto que estaba en juego. Salen de una búsqueda breve, así que tómalas como orientación.
review-cut-short = La partida es larga, así que solo la he mirado hasta el turno { $number }.
review-side = Las { side } ({ $name })
review-no-mistake = No he encontrado ningún error digno de mención.
review-blunder = Turno { $number }, { $tries }: un error grave, que costó un { $percent } %.
review-inaccuracy = Turno { $number }, { $tries }: una imprecisión, que costó un { $percent } %.
review-better = Yo habría enviado { $tries }.
review-got-away = Por suerte, lo oculto hizo que saliera mejor de lo merecido.
review-made-worse = La mala suerte lo empeoró aún más.
review-bad-luck = La peor suerte llegó en el turno { $number }, con { $tries }: lo oculto costó un { $percent } % que no podía preverse.
review-caption = El tablero tal como lo veían las { side } en el turno { $number }.
review-supposed = Supongamos que el rival tenía { $pieces }. No era así, pero había que contar con ello.
review-as-shown = Supongamos que las piezas rivales seguían donde se sabía que estaban.
review-punished = A { $played } sigue { $answer }.
review-was-threatened = Esa amenaza ya existía antes de la jugada.
review-missed = La ocasión perdida es { $step }.
review-saves = { $step } lo habría impedido.
review-left-the-king = En el tablero real, esto dejaba el rey expuesto a la captura.
review-point-wins = Gana en el acto.
review-point-forces = Gana contra cualquier defensa.
review-point-takes = Captura: { $piece }.
review-point-threatens-win = Amenaza ganar con { $next }.
review-point-threatens = Amenaza { $next }, que capturaría: { $piece }.
review-positional = Ningún golpe concreto muestra la diferencia: mi elección deja mejor posición.
review-sequel = En la partida siguió { $step }.
review-unseen-piece = El tablero no mostraba esa pieza en { $square } ({ $piece }), pero podía haber llegado allí.
review-sure = Se podía deducir que { $step } era posible, fuera cual fuera lo oculto.
review-chance = Por lo que se sabía, { $step } era posible con un { $percent } % de probabilidad.
review-unseen-check = Había un { $percent } % de probabilidad de que el rey sufriera un ataque oculto.
review-unseen-loss = Había un { $percent } % de probabilidad de que la pieza de { $square } ya estuviera capturada.
review-attached = La página adjunta recorre la partida, con estas notas en sus jugadas.

## Teaching

lesson-title = Cómo funciona este juego
lesson-open = No hay nada oculto. Responde a cada aviso de turno con tu jugada. Puedes poner varias; se juega la primera que sea legal.
lesson-lag = { $turns ->
    [1] Esto es Lag Chess: respondes al último turno de tu rival sin saber cuál fue. El tablero que envío va siempre un turno por detrás, así que puede faltarte una pieza, o estar tu rey en jaque, sin que lo sepas.
   *[other] Esto es Lag Chess: juegas sin conocer los últimos { $turns } turnos de tu rival. El tablero que envío lleva ese retraso, así que pueden faltarte piezas, o estar tu rey en jaque, sin que lo sepas.
}
lesson-lag-no-check = Esto es Lag Chess: juegas sin conocer los últimos turnos de tu rival. Turnos ocultos: { $turns }. El tablero que envío lleva ese retraso, así que pueden faltarte piezas sin que lo sepas.
lesson-infinity = Ves solo tus piezas y no conoces ninguna jugada de tu rival hasta que acaba la partida.
lesson-fog = Esto es Fog of War, ajedrez con niebla: ves tus piezas y cada casilla a la que podrían ir, y nada más. Un peón no ve lo que lo bloquea. Se te dice qué pieza te han capturado, pero nunca la jugada de tu rival.
lesson-fog-king = No hay jaque ni aviso. El rey puede ir a una casilla atacada o enrocar pasando por ella, y quien lo captura gana.
lesson-fog-moves = Ves lo que es legal, así que basta una jugada. Puedes poner varias; se juega la primera que sea legal.
lesson-tries = Por eso envías una lista de intentos, el mejor primero. Los pruebo en el tablero verdadero y juego el primero que sea legal. Sabrás cuáles se rechazaron, pero no por qué, ni si capturaste o diste jaque. Tu rival nunca ve tus intentos rechazados.
lesson-order-of-tries = Un intento rechazado no cuesta nada, así que pon primero las capturas que esperas y al final la jugada que quieres. Pero la jugada de una pieza se juega tanto si captura como si no. Solo dos clases de intento salen gratis, pues solo son legales si hay algo que capturar: la recaptura en la casilla de una pieza tuya y la captura de un peón tuyo en diagonal.
lesson-shorthand = Dos expresiones abarcan todos esos intentos, así que la lista habitual es «recapturas, capturas de peón, { $example }», con tu propia jugada al final. «recaptura e5» abarca los de una casilla, y «jugadas de rey», cada paso de tu rey. Dos casillas cualesquiera forman un intento.
lesson-umpire = El árbitro hace una excepción: ambos bandos saben dónde se capturó una pieza y que se dio jaque.
lesson-kriegspiel = El árbitro también te dice si puedes capturar con un peón, y a tu rival le dice esa respuesta y cuántos de tus intentos fallaron.
lesson-doublemove = El primer turno de las blancas tiene una jugada, y todos los demás tienen dos.
lesson-progressive = El primer turno tiene una jugada, el siguiente dos, el siguiente tres, y así sucesivamente.
lesson-series = La primera jugada de un turno debe parar el jaque, y una jugada que da jaque es la última.
lesson-avalanche = Cada turno acaba con un empuje: avanzas una casilla un peón enemigo. Tu rival lo sabe en el acto.
lesson-mate = El mate gana. Anuncio el final en el acto y luego te lo muestro todo.
lesson-end = Anuncio el final en el acto y luego te lo muestro todo.

## The rules of a variant

rules-headline = las reglas de { $title }
rules-board = { $title } se juega en un tablero de { $files } por { $ranks }. El mate gana.
rules-board-by = { $title }, de { $inventor }, se juega en un tablero de { $files } por { $ranks }. El mate gana.
rules-mateless = { $title } se juega en un tablero de { $files } por { $ranks }.
rules-mateless-by = { $title }, de { $inventor }, se juega en un tablero de { $files } por { $ranks }.
rules-differences-title = En qué se distingue del ajedrez
rules-caption = La posición inicial.
rules-pieces-title = Cómo se mueven las piezas
rules-unorthodox-title = Las piezas de fantasía
rules-special-title = Jugadas especiales
rules-promotion = Un peón que llega a la última fila corona en una de estas piezas: { $pieces }.
rules-promotion-by-side = En la última fila, un peón blanco corona en una de estas piezas: { $white }. Uno negro, en una de estas: { $black }.
rules-double-step = Un peón en su segunda fila puede avanzar dos casillas, y entonces se le puede capturar al paso.
rules-lent-pawn = Un peón presta su avance y sus capturas en su propio sentido, pero ninguno de sus privilegios.
rules-castling = Las { side } enrocan con su { $piece } de { $square } llevando el rey a { $landings }.
rules-castling-shuffled = { $word } deja el rey en { $king } y su { $piece } en { $rook }, empiecen donde empiecen. También puedes escribirlo como la jugada del rey a la casilla de esa pieza.
rules-castling-one-step = Para enrocar a { $landing }, escribe { $from }-{ $to }.
rules-no-castling = No hay enroque.
rule-shuffled = Al empezar se sortea el orden de las piezas de la fila del rey, igual para los dos bandos. Ambos veis la posición inicial.
rule-no-check = No hay jaque: el rey puede ir a una casilla atacada, y se le puede capturar.
rule-royal = El jaque y el mate se dan a esta pieza, en lugar del rey: { $piece }.
rule-kingless = Las { side } no tienen rey, y pierden cuando se captura su última pieza.
rule-king-taken = Gana quien captura el rey.
rule-extinction = Pierdes cuando no te queda ninguna pieza de uno de estos tipos: { $pieces }.
rule-goal = Las { side } ganan si llevan el rey a { $squares }.
rule-goal-rank = Las { side } ganan si llevan el rey a la fila { $rank }.
rule-equalising-move = Si el rey negro llega justo después del blanco, son tablas.
rule-winning-checks = Gana quien da el jaque número { $count }.
rule-checks-forbidden = Ninguna jugada puede dar jaque ni dejar atacado al propio rey.
rule-must-capture = Si puedes capturar, tienes que hacerlo.
rule-stalemate-wins = Ganas cuando te quedas sin piezas o sin jugadas.
rule-stalemate-loses = El jugador ahogado pierde.
rule-bare-king = Pierdes si solo te queda el rey, salvo que tu siguiente jugada deje solo al otro rey: entonces son tablas.
rule-drops = Lo que capturas pasa a tu reserva; una pieza coronada, como peón. En vez de mover, puedes poner una pieza de la reserva en una casilla vacía: escríbelo como { $example }. No se ponen peones en la primera ni en la última fila.
rule-explosions = Cada captura hace explotar las dos piezas y todas las de alrededor, salvo los peones. Gana quien hace explotar el rey contrario. No puedes hacer explotar el tuyo, así que el rey nunca captura, y dos reyes que se tocan no pueden recibir jaque.
rule-move-limit = Son tablas tras { $moves } jugadas de cada bando sin captura ni jugada de peón.
rule-no-move-limit = No hay regla de las cincuenta jugadas.
rule-may-promote = Puede coronar ya desde su fila { $rank }. Si allí no nombras ninguna pieza, sigue siendo peón.
rule-must-promote = Corona en cuanto llega a su fila { $rank }.
rule-promotion-limits = Ninguna coronación puede darte más piezas de cada tipo que: { $limits }. Si no hay en qué coronar, el peón no puede ir a la última fila.
rule-no-double-step = Los peones no avanzan dos casillas.
rule-double-step-from = Un peón puede avanzar dos casillas desde su fila { $ranks }.
rule-advance-to = Un peón puede avanzar cuantas casillas quiera hasta su fila { $rank }.
rule-en-passant = Entonces se le puede capturar al paso en una casilla que haya cruzado.
rule-en-passant-on = Solo se le puede capturar al paso en su fila { $ranks }.
rule-no-en-passant = No hay captura al paso.
ruling-equalising-move = Con retardo, a las negras no se les avisa de que ha llegado esa última jugada.
ruling-checks = Con retardo, tu tablero solo cuenta los jaques de las jugadas que conoces.
ruling-must-capture = Con retardo, no se te avisa de que debes capturar: cualquier otro intento se rechaza sin más.
ruling-drops = Con retardo, las reservas solo muestran las capturas que conoces. Puedes intentar poner cualquier pieza.
ruling-explosions = Con retardo, solo ves una explosión, incluso la tuya, cuando conoces la posición anterior. La pieza que captura nunca sobrevive, así que no hay nada que recapturar.
ruling-fog-drops = Con niebla solo ves tu propia reserva, y no te muestra ninguna casilla. Puedes intentar poner una pieza en la niebla.
ruling-fog-explosions = Con niebla, sin embargo, nada te impide volar tu propio rey, y entonces pierdes.
rules-prompt = Para probarlo, responde «retar ordenador { $variant }». Se puede jugar con cualquier retardo.
rules-try-it = Para probarlo, responde «retar ordenador { $rules }».
rules-piece-headline = así se mueve esta pieza: { $piece }
rules-piece-home = Es una pieza de { $title }. Para ver el juego entero, responde «reglas { $variant }».
rules-start = Posición inicial: { $board }
piece = { $name } ({ $letter }): { $ways }.
piece-ways = { $first }, o { $rest }
way-pawn = avanza una casilla y captura una casilla en diagonal hacia delante
way-relay = se mueve como cualquier pieza de uno u otro bando que esté ahora en su columna, salvo las de su clase
way-line = { $shape ->
    [straight] en línea recta
   *[diagonal] en diagonal
}
way-distance = { $shape ->
    [slanting] { $long } casillas en un sentido y { $short } en el otro
   *[other] { $long } casillas { way-line }
}
way-step = se mueve una casilla { way-line }
way-slide = se desliza cualquier distancia { way-line }
way-short-slide = se desliza hasta { $range } casillas { way-line }
way-leap = salta { way-distance }
way-ride = salta { way-distance } una y otra vez en la misma dirección, mientras estén libres las casillas donde cae
way-short-ride = salta { way-distance } hasta { $range } veces en la misma dirección, mientras estén libres las casillas donde cae
way-limited = { $way } ({ $limits })
way-only = solo { $headings }
way-never-capturing = sin capturar
way-only-capturing = solo para capturar
way-cannon = saltando exactamente una pieza
way-grasshopper = saltando exactamente una pieza, a la casilla justo detrás
way-lame = { $shape ->
    [slanting] salvo que haya una pieza en su camino, que va recto y luego en diagonal
   *[other] salvo que haya una pieza en su camino
}
heading-sideways = { $across ->
    [left] a la izquierda
    [right] a la derecha
   *[both] hacia los lados
}
heading = { $ranks ->
    [0] { "" }
   *[other] { $ranks }{ " " }
}{ $along ->
    [forward] hacia delante
   *[backward] hacia atrás
}{ $across ->
    [left] { " " }a la izquierda
    [right] { " " }a la derecha
   *[both] { "" }
}

## The list of variants

variants-headline = a qué puedes jugar
variants-intro = Un juego es una variante, un retardo y un orden de turnos, nombrados en una frase en inglés como «third runner lag 2 doublemove». Por defecto es «chess lag 1». Responde «reglas» y un nombre para ver cómo se mueven las piezas de una variante.
variants-title = Variantes
variants-group = { $group ->
    [inventors] El ajedrez y los juegos de Betza, Knappen y Frolov
    [lichess] Como en lichess
    [fairy] Otras piezas, peones y metas
    [large] Tableros mayores
    [historic] De la historia
   *[own] Propias de este club
}
variants-column-name = Nombre
variants-column-board = Tablero
variants-by = { $title }, de { $inventor }
variants-armies = Ejércitos distintos, de Ralph Betza: dos cualesquiera de { $armies }
words-title = Otras palabras
words-column-word = Palabra
words-column-meaning = Significado
words-lag = los últimos turnos de tu rival están ocultos; lag 0 es jugar a la vista
words-infinity = ves solo tus piezas
words-umpire = se anuncian las capturas y los jaques
words-kriegspiel = lag infinity con un árbitro, que también informa de capturas de peón e intentos rechazados
words-fog = ajedrez con niebla: solo ves las casillas a las que podrían ir tus piezas, y gana quien captura el rey
words-doublemove = dos jugadas por turno, tras el primero de las blancas
words-progressive = una jugada, luego dos, luego tres, y así sucesivamente
words-avalanche = cada turno acaba empujando un peón enemigo
words-hints = se te dice qué jugadas ocultas siguen siendo posibles
words-clock = el ritmo de juego; también 30 days + 2 days, 10 moves in 50 days, no clock
words-unrated = la partida no cambia tu Elo

## Help

help-headline = cómo se juega
help-intro = Arbitro partidas de ajedrez por correo, sobre todo de Lag Chess, donde respondes a la última jugada de tu rival sin conocerla.
help-prompt = Para jugar ya, responde «retar ordenador». Para jugar con un amigo, pon su dirección en lugar de «ordenador».
help-basics = Para mover, responde al último correo de la partida con tus intentos, el mejor primero, y deja el asunto como está. Un comando ocupa una línea él solo.
help-topics-title = Más ayuda
help-column-topic = Sobre
help-title = Comandos
help-column-command = Envía
help-column-meaning = Para
language-offer = Para recibir el correo en otro idioma, responde «language» y su código: { $languages }.
own-words-title = Comandos en tu idioma
own-words-column-english = Inglés
own-words-note = Las palabras inglesas también funcionan siempre.
help-name = Los demás jugadores te conocen como { $name }.
help-on-headline = ayuda sobre «{ $keyword }»
help-on = Envía una línea como «{ $example }» para { $meaning }.
topic-moves = cómo escribir tus intentos
topic-moves-text = Responde al último correo de la partida con tus intentos, el mejor primero, cada uno en su línea o separados por comas. Se juega el primero que sea legal. Escríbelos de casilla a casilla o en notación algebraica abreviada. En un turno de varios pasos, separa las listas con la palabra «luego». Si algo admite dos lecturas, no se juega nada y pregunto.
topic-game = tablas, notas y otras cosas de una partida
topic-game-text = Van en una respuesta a un correo de la partida. Lo que tu rival notaría espera a que acabe tu turno, si lo envías junto con intentos.
topic-plans = jugadas condicionales
topic-plans-text = Envía un plan con tu jugada o mientras esperas. Una condición nombra la próxima jugada que conocerás, que con retardo no es aquella a la que respondes. Puede nombrar varias seguidas. En el juego a la vista puedes enviar una variante entera como se escribe en el ajedrez postal, por ejemplo «si 1...e5 2.Cf3 Cc6 3.Ab5». Las condiciones van antes que «siguiente:», y prevalece la más precisa. Si nada se cumple o nada es legal, o te ofrecen tablas, recibes el aviso de siempre.
topic-desk = muchas partidas en un correo
topic-desk-text = La mesa es un correo con todas las partidas en las que te toca jugar. Contéstalo con una línea por partida: su identificador, dos puntos y tus intentos. Con «mesa diaria» llega cada mañana en lugar de los avisos de turno y los recordatorios; «mesa diaria 18» fija la hora y «mesa no» lo termina. Los relojes corren como siempre, y las partidas con menos de dos días por turno conservan sus avisos.
topic-challenges = cómo empezar una partida
topic-challenges-text = Las reglas son el nombre de una variante y cualquiera de las palabras de abajo, en cualquier orden. Para acompañar la invitación con unas palabras, añade bajo el reto una línea que empiece con «decir:».
topic-tournaments = los torneos
topic-tournaments-text = Puedes inscribirte en un torneo hasta que empiece. Sus partidas llegan luego como las demás.
topic-club = el Elo, los resultados y el moderador
topic-club-text = Los demás ven tu nombre, tu Elo y tus resultados, pero nunca tu dirección.
topic-settings = vacaciones, tu nombre y cómo te escribo
topic-settings-text = Cualquiera podría poner tu dirección en un correo, así que te pido que los confirmes, salvo que los envíes en respuesta a un correo mío reciente.
welcome-headline = te damos la bienvenida; tu primera partida está a una respuesta
welcome-prompt = Responde «jugar ordenador» y empezaré una partida, que te iré explicando.
welcome-more = Si prefieres jugar con un amigo, responde «retar» seguido de su dirección de correo.
usage-preview = ver cómo leo tus intentos antes de que se jueguen
usage-careful = ver antes cada lista; «cautela no» lo termina
usage-status = recibir de nuevo el aviso actual de la partida; añade un identificador para otra
usage-draw = ofrecer tablas, o aceptar las ofrecidas
usage-resign = abandonar la partida
usage-say = transmitir una línea a tu rival
usage-replay = recibir una partida terminada como página para reproducirla; añade un identificador para otra
usage-review = conocer los peores turnos de cada bando en una partida terminada; añade un identificador para otra
usage-rematch = ofrecer la revancha, con los colores cambiados
usage-challenge = invitar a una dirección, a un nombre o al ordenador; las reglas y el color son opcionales
usage-accept = aceptar una invitación
usage-decline = rechazar una invitación o unas tablas
usage-seek = jugar con la próxima persona que busque las mismas reglas
usage-seeks = ver las búsquedas abiertas
usage-cancel = retirar tus búsquedas y retos; añade un nombre o un número para uno solo
usage-games = ver tus partidas, la más urgente primero
usage-rules = explicar una variante; solo, las enumera todas
usage-ratings = ver las listas de Elo
usage-standings = ver las clasificaciones de los torneos; añade un identificador para una sola
usage-tournaments = ver los torneos abiertos o en curso
usage-join = inscribirte en un torneo
usage-withdraw = retirarte de un torneo, abandonando tus partidas en él
usage-bye = no jugar esa ronda de un suizo, a cambio de medio punto; con «no» al final la juegas de todos modos
usage-moderator = escribir al moderador
usage-announcements = no recibir más anuncios; «anuncios sí» los recupera
usage-leave = parar todos tus relojes; «vacaciones hasta 2030-07-14» indica el último día, y «vacaciones 5 días desde 2030-07-01» las reserva
usage-back = acabar antes tus vacaciones, o cancelar las próximas que tengas reservadas
usage-name = elegir el nombre corto que otros escriben
usage-my-data = recibir todo lo que el club guarda sobre ti
usage-full-name = elegir el nombre que otros ven, en cualquier escritura
usage-timezone = ver los plazos en tu zona horaria
usage-language = recibir el correo en ese idioma
usage-notation = leer y escribir las jugadas con las letras de ese idioma, o con «figurines»
usage-plain = recibir el correo solo como texto
usage-html = recibir el correo con imágenes
usage-address = cambiar la dirección a la que escribimos
usage-private = dejar tu nombre y tus partidas amistosas fuera de la web del club
usage-public = volver a aparecer en la web
usage-stop = no recibir más invitaciones
usage-start = volver a recibir invitaciones
usage-forget = borrar tu nombre y tus direcciones
usage-confirm = ejecutar la petición por la que pregunta un correo
usage-help = recibir la primera página de ayuda
usage-note = guardar una nota privada en los correos de esta partida; «nota no» la borra
usage-give = dar más tiempo a tu rival
usage-abort = anular una partida antes de tu primera jugada
usage-next = que se prueben estos en cuanto empiece tu próximo turno
usage-if = que se prueben estos si esa es la próxima jugada que conozcas
usage-plan = ver tu plan; «plan no» lo borra
usage-desk = recibir un solo correo con todas las partidas en las que te toca jugar
usage-receipts = no recibir acuse cuando se acepta tu primer intento; «acuses sí» lo recupera
usage-players = ver la lista de jugadores
usage-profile = ver el Elo y los resultados de un jugador
usage-history = ver tus partidas terminadas
usage-pgn = recibir tus partidas terminadas en un archivo; añade un identificador para una sola

## Challenges and seeks

invitation-headline = { $name } te reta; acepta o rechaza
invitation-from = { $name } te invita a una partida de { $title } por correo. Llevarías las { side }.
invitation-from-address = { $name } ({ $address }) te invita a una partida de { $title } por correo. Llevarías las { side }.
invitation-terms = Las condiciones son { $terms }.
invitation-prompt = Responde «aceptar» o «rechazar» antes del { $date }.
invitation-stop = Para no recibir más invitaciones, responde «parar».
challenged-headline = has retado a { $name }
challenged = Llevarías las { side } en { $terms }. La invitación vale { days }.
seek-headline = tu búsqueda está abierta
seek-open = La partida empieza cuando otra persona busque { $terms }. La búsqueda vale { days }.
challenge-declined-headline = { $name } rechaza tu reto
challenge-expired-headline = tu reto a { $name } ha caducado
seek-expired-headline = tu búsqueda ha caducado
challenge-expired = Nadie aceptó la partida de { $terms }.

## Requests that wait for a confirmation

confirm-headline = confirma una petición, por favor
confirm-asked = Se ha pedido esto en tu nombre:
confirm-prompt = Para que se haga, responde «confirmar» en el plazo de una semana.
confirm-ignore = Si no has sido tú, ignora este correo y no pasará nada.
asked-terms = { $terms }{ $side ->
    [white] , con blancas
    [black] , con negras
   *[none] { "" }
}
asked-challenge = Que rete a { $opponent } a una partida de { asked-terms }.
asked-challenge-unnamed = Que rete al rival que nombra la petición a una partida de { asked-terms }.
asked-seek = Que busque una partida de { asked-terms }.
asked-cancel = Que retire tus búsquedas y retos.
asked-name = Que cambie tu nombre a { $name }.
asked-no-full-name = Que te muestre solo con tu nombre corto.
asked-full-name = Que te muestre como { $name }.
asked-name-unnamed = Que cambie tu nombre al de la petición.
asked-timezone = Que muestre tus plazos en la zona { $zone }.
asked-language = Que te escriba en este idioma: { $language }.
asked-notation = Que lea y escriba tus jugadas con las letras { $letters }.
asked-plain = Que te envíe el correo solo como texto.
asked-html = Que te envíe el correo con imágenes.
asked-invitations-on = Que vuelva a enviarte invitaciones.
asked-invitations-off = Que no te envíe más invitaciones.
asked-leave = Que te dé { days } de vacaciones.
asked-back = Que ponga fin a tus vacaciones.
asked-address = Que envíe tu correo a { $address } a partir de ahora.
asked-address-unnamed = Que envíe tu correo a otra dirección a partir de ahora.
asked-move-here = Que envíe el correo de un jugador a esta dirección a partir de ahora.
asked-alias = Que acepte como tuyo el correo de { $address }. De allí llegó una respuesta a uno de tus correos, y no jugó nada.
asked-alias-unnamed = Que acepte como tuyo el correo de otra dirección. De allí llegó una respuesta a uno de tus correos, y no jugó nada.
asked-forget = Que te olvide: se abandonan tus partidas en curso y se borran tu nombre y tus direcciones. Quedan fuera de mi alcance los correos ya enviados, lo que han escrito otros jugadores, los archivos y registros del moderador, las copias de seguridad anteriores y las copias del sitio.
asked-words = La invitación diría: «{ $words }»
asked-cancel-one = Que retire una de tus búsquedas o uno de tus retos.
asked-leave-from = Que te dé { days } de vacaciones desde el { $date }.
asked-leave-until = Que te dé vacaciones hasta el { $date }.
asked-desk-daily = Que te envíe la mesa cada día a las { $hour }:00, en lugar de los avisos de turno.
asked-desk-off = Que vuelva a enviarte avisos de turno, y no la mesa diaria.
asked-receipts = { $wanted ->
    [yes] Que te envíe todos los acuses.
   *[no] Que no te envíe acuse cuando se acepte tu primer intento.
}
asked-enter = Que te inscriba en el torneo { $tournament }.
asked-withdraw = Que te retire del torneo { $tournament }. Pierdes las partidas que te queden en él.
asked-bye = { $wanted ->
    [yes] Que te dé un descanso de medio punto en la ronda { $round } del torneo { $tournament }.
   *[no] Que anule tu descanso en la ronda { $round } del torneo { $tournament }.
}
asked-announcements = { $wanted ->
    [yes] Que te envíe los anuncios del moderador.
   *[no] Que no te envíe más anuncios.
}
asked-private = { $wanted ->
    [yes] Que deje tu nombre y tus partidas amistosas fuera de la web del club.
   *[no] Que muestre tu nombre y tus partidas en la web del club.
}
asked-careful = { $wanted ->
    [yes] Que te muestre cada lista de intentos antes de jugarla.
   *[no] Que juegue tus intentos sin vista previa.
}
asked-join = Que { $address } pase a ser una dirección tuya. De allí llegó una jugada en respuesta a uno de tus correos, y no se jugó, porque esa dirección es de otro jugador. También preguntaré allí.
asked-join-into = Que esta pase a ser una dirección de { $name }, que recibe sus partidas, resultados y vacaciones. Su nombre actual desaparece.

## Requests that were carried out. Most of these are headlines.

done-nothing-more = No hay nada más que hacer aquí.
done-renamed = ahora te llamas { $name }
done-full-name = los demás te ven ahora como { $name }
done-timezone = tu zona horaria es ahora { $zone }
done-language = ahora recibes el correo en español
done-notation = tus letras para las piezas son ahora { $letters }
done-letters-text = Para ti, rey, dama, torre, alfil y caballo son { $letters }. Las letras inglesas también valen, y pregunto cuando una letra puede ser dos piezas. Para usar otras letras, envía una línea como «notación en».
done-plain = ahora recibes el correo solo como texto
done-html = ahora recibes el correo con imágenes
done-invitations-on = vuelves a recibir invitaciones
done-invitations-off = no recibirás más invitaciones
done-leave = tus relojes están parados hasta el { $date }; vacaciones restantes este año: { days }
done-back = hola de nuevo; tus relojes vuelven a correr y conservas { days } de vacaciones sin usar
done-move-proposed = para terminar, confirma el correo enviado a { $address }
done-moved = tu correo llega ahora a esta dirección
done-careful = { $wanted ->
    [yes] ahora verás cada lista de intentos antes de que se juegue
   *[no] ahora tus intentos se juegan sin vista previa
}
done-announcements = { $wanted ->
    [yes] vuelves a recibir anuncios
   *[no] no recibirás más anuncios
}
done-private = { $wanted ->
    [yes] tu nombre y tus partidas amistosas quedan fuera de la web del club
   *[no] tu nombre y tus partidas pueden aparecer en la web del club
}
done-desk-daily = tu mesa llega ahora cada día a las { $hour }:00
done-desk-daily-text = Sustituye a los avisos de turno y a los recordatorios, y solo llega cuando alguna partida te espera. La hora es la de tu zona. Responde «mesa» para recibirla ahora.
done-desk-off = vuelves a recibir avisos de turno
done-receipts = { $wanted ->
    [yes] vuelves a recibir todos los acuses
   *[no] no recibirás acuse cuando se acepte tu primer intento
}
done-leave-booked = tus relojes estarán parados del { $from } al { $until }
done-leave-bookings = Todas las vacaciones que has reservado:
done-leave-booking = Del { $from } al { $until }.
done-several = se han ejecutado tus { $count } peticiones
done-dropped = como dices que no, no se hace nada
done-leave-cancelled = tus vacaciones reservadas quedan canceladas
done-to-moderator = tu mensaje se ha transmitido al moderador
done-applied-text = Si te admiten, recibirás una bienvenida desde esta dirección.
done-applied = tu solicitud se ha transmitido al moderador
done-to-player = tu respuesta se ha enviado a { $name }
done-left-out = { $count ->
    [one] una partida más espera
   *[other] { $count } partidas más esperan
} tu jugada
done-left-out-text = Reenvío como mucho diez avisos a la vez, los más urgentes primero. Contesta algunos y luego responde «estado» para los siguientes, o responde «mesa» para tenerlos todos en un correo.
done-alias = el correo de { $address } cuenta ahora como tuyo; envía de nuevo tu respuesta
done-forgotten = tus datos se han borrado
done-forgotten-text = Se han borrado tu nombre, tus direcciones y tu Elo. Tus partidas terminadas se conservan bajo un número.
done-declined = has rechazado la invitación
done-withdrawn = has retirado { $count } { $count ->
    [one] oferta abierta
   *[other] ofertas abiertas
}
banned-headline = el moderador te ha expulsado
unbanned-headline = el moderador te ha readmitido

## Lists

games-headline = tus partidas
games-advice = Para mover, contesta a un correo de esa partida. Si no lo encuentras, envía aquí cualquier jugada y te lo reenviaré.
games-title = Tus partidas
games-row = { $game }: { side } contra { $opponent }, { $rules }
games-yours = tuyo
games-yours-until = tuyo, hasta el { $date }
games-waiting = en espera
challenges-title = Retos abiertos
challenges-column-from = De
challenges-column-to = A
challenges-column-until = Hasta
challenges-anyone = cualquiera
seeks-headline = las búsquedas abiertas
seeks-title = Búsquedas abiertas
seeks-column-command = Para jugar, envía
ratings-headline = las listas de Elo
ratings-advice = Todos empiezan con 1500. Cuanto menor es la desviación, más fiable es el Elo.
ratings-title = { $pool ->
    [open] Juego a la vista (lag 0)
   *[hidden] Juego oculto (con retardo)
}
ratings-column-rating = Elo
ratings-column-deviation = Desviación
players-headline = los jugadores
players-title = Los jugadores y su Elo
players-advice = Responde «perfil» o «retar», y un nombre.
profile-headline = el perfil de { $name }
profile-rating = { ratings-title }: Elo { $rating } tras { $games } { $games ->
    [one] partida
   *[other] partidas
}.
profile-record = Ganadas { $won }, tablas { $drawn }, perdidas { $lost }.
profile-unlisted = Partidas que no se muestran por deseo del rival: { $count }.
past-games-title = Las últimas partidas terminadas
history-headline = tus partidas terminadas
history-prompt = Responde «reproducir» o «pgn» con el identificador de una partida, o solo «pgn» para todas.
pgn-headline = tus partidas en PGN
pgn-mail = { $count ->
    [0] Aún no has terminado ninguna partida.
    [one] Se adjunta la partida.
   *[other] Se adjuntan { $count } partidas.
}
announcement-headline = el moderador anuncia: { $subject }
announcement-stop = Para no recibir más anuncios, responde «anuncios no». Para contestar al moderador, empieza una línea con «moderador:».

## Tournaments

system-round-robin = todos contra todos
system-swiss = suizo a { $rounds } { $rounds ->
    [one] ronda
   *[other] rondas
}
system-sections = grupos de { $size } jugadores
system-knockout = eliminatoria, con { $games } { $games ->
    [one] partida
   *[other] partidas
} por encuentro
system-teams = por equipos, con { $games } { $games ->
    [one] partida
   *[other] partidas
} por tablero
ratings-between = de { $min } a { $max }
ratings-up-to = de hasta { $max }
ratings-from = de { $min } o más
tournaments-headline = los torneos
tournaments-none = No hay ningún torneo abierto ni en curso.
event-terms = Sistema: { $system }. Condiciones: { $terms }.
event-extra-pairs = { $pairs ->
    [0] Si hay empate, pasa el mejor cabeza de serie.
    [1] Si hay empate se juegan dos partidas más, y después pasa el mejor cabeza de serie.
   *[other] Si hay empate se juegan hasta { $pairs } pares de partidas más, y después pasa el mejor cabeza de serie.
}
event-round-days = Cada ronda se empareja como mucho { days } después de la anterior.
event-byes = Se puede descansar en { $count } { $count ->
    [one] ronda
   *[other] rondas
}, a cambio de medio punto.
event-ratings = Se admiten puntuaciones { $range }.
event-most-players = Hay { $limit } plazas.
event-entries = { $count ->
    [0] La inscripción está abierta. Aún no se ha apuntado nadie.
    [one] La inscripción está abierta. Hay una persona apuntada.
   *[other] La inscripción está abierta. Hay { $count } personas apuntadas.
}
event-waiting = { $count ->
    [0] Puedes apuntarte cuando quieras. Aún nadie espera el próximo grupo.
    [one] Puedes apuntarte cuando quieras. Una persona espera el próximo grupo.
   *[other] Puedes apuntarte cuando quieras. { $count } personas esperan el próximo grupo.
}
event-running = El torneo está en marcha, con { $count } jugadores. Para ver cómo va, responde «clasificación { $tournament }».
event-starts = Empieza el { $date }.
event-join = Para inscribirte, responde «inscribirme { $tournament }».
event-yours = Participas en él; «retirarme { $tournament }» te retira.
entered-headline = te has inscrito en { $tournament }
entered = Te escribiré cuando empiece tu primera partida.
entered-starts = Empieza el { $date }, y entonces te escribiré.
entered-waiting = Tu grupo empieza cuando { $missing ->
    [one] se inscriba un jugador más
   *[other] se inscriban { $missing } jugadores más
}.
entered-late = Ya ha empezado. Te escribiré cuando lo haga tu primera partida.
withdrawn-headline = ya no participas en { $tournament }
withdrawn = Tus resultados se mantienen. Tus rivales ganan las partidas que quedaban.
withdrawn-early = Has jugado menos de la mitad de tus partidas, así que sales de la clasificación y ningún resultado contra ti cuenta en ella.
roll-call-headline = ¿sigues jugando en { $tournament }?
roll-call = Has perdido una partida por incomparecencia, así que no te emparejo hasta saber de ti. Responde «sí» para seguir jugando, o «retirarme { $tournament }» para dejarlo.
plays-on-headline = sigues jugando en { $tournament }
plays-on = Vuelvo a emparejarte desde la próxima ronda. Si no es lo que quieres, responde «retirarme { $tournament }».
bye-headline = descansas una ronda de { $tournament }
bye-granted = No tendrás partida en la ronda { $round }, y recibes medio punto. Para jugarla de todos modos, responde «descanso { $tournament } { $round } no» antes de que se empareje.
no-bye-headline = no descansas en { $tournament }
bye-cancelled = Te emparejo en la ronda { $round } como a los demás.
bye-refused = La ronda { $round } no se podía emparejar sin ti, así que entras en ella. Tu descanso no se ha gastado. Para parar tu reloj, toma vacaciones.
extra-pair-headline = tu encuentro en { $tournament } está empatado
extra-pair = Se juegan dos partidas más, una con cada color. Llegan en correos aparte.
match-won-headline = pasas a la siguiente ronda de { $tournament }
match-won = Has ganado tu encuentro contra { $name }. El siguiente empieza en cuanto se conozca tu rival. «clasificación { $tournament }» muestra el cuadro.
match-lost-headline = quedas fuera de { $tournament }
match-lost = El encuentro es para { $name }. «clasificación { $tournament }» muestra el cuadro. Gracias por jugar.
match-deserted = Los dos habéis perdido por incomparecencia todas las partidas del encuentro, así que ninguno avanza.
withdrawal-headline = un jugador se ha retirado de { $tournament }
withdrawal = { $name } se ha retirado y pierde las partidas que le quedaban.
event-paused-headline = el moderador ha suspendido { $tournament }
event-paused = Sus relojes están parados y no empieza ninguna partida nueva. Puedes seguir moviendo.
event-resumed-headline = el moderador ha reanudado { $tournament }
event-resumed = Sus relojes vuelven a correr. Responde «partidas» para ver tus plazos.
event-aborted-headline = el moderador ha anulado { $tournament }
event-aborted = Las partidas sin terminar no cuentan. Las terminadas conservan su resultado y su efecto en el Elo.
pairings-headline = empieza { $tournament }
pairings-round-headline = los emparejamientos de la ronda { $round } de { $tournament }
pairings-title = Emparejamientos
pairings-yours = Llevas las { side } contra { $opponent }. La partida { $game } llega en un correo aparte.
pairings-your-bye = Descansas en esta ronda: sin partida y con un punto entero.
pairings-bye = { $name } descansa, lo que vale un punto.
pairings-half-bye = { $name } descansa en esta ronda, con medio punto.
pairings-your-half-bye = Descansas en esta ronda, como pediste, y recibes medio punto.
pairings-your-knockout-bye = Pasas la primera ronda sin jugar. Te escribo cuando empiece tu primer encuentro.
pairings-left-out = No te he emparejado, porque perdiste una partida por incomparecencia. Para jugar las próximas rondas, responde «inscribirme { $tournament }».
pairings-not-paired = Sin emparejar en esta ronda: { $names }.
pairings-next-round = La próxima ronda se empareja a más tardar el { $date }. Las partidas que sigan en juego continúan.
standings-headline = las clasificaciones
standings-none-headline = aún no hay ningún torneo
standings-title = Torneo { $tournament }, tras { $finished } de { $games } partidas
standings-player = { $name }{ $withdrawn ->
    [yes] { " " }(se retiró)
   *[no] { "" }
}
standings-column-points = Puntos
standings-column-buchholz = Buchholz
standings-column-sonneborn-berger = Sonneborn-Berger
standings-column-buchholz-cut-1 = Buchholz menos 1
standings-column-direct-encounter = Resultado particular
standings-column-wins = Victorias
standings-column-black-wins = Victorias con negras
standings-column-black-games = Partidas con negras
standings-column-progressive = Progresivo
standings-column-koya = Koya
column-team = Equipo
column-matches = Encuentros
column-match-points = Puntos de encuentro
column-game-points = Puntos de tablero
column-board = Tablero
column-against = Contra
column-winner = Gana
matches-title = Encuentros
match-title = Encuentro: { $team } contra { $opponent }
bracket-title = Cuadro
bracket-round = { $matches ->
    [1] Final
    [2] Semifinales
    [4] Cuartos de final
   *[other] Ronda { $round }
}
bracket-bye = sin rival
bracket-key = Quien no tiene rival pasa sin jugar, o espera a que acabe otro encuentro. Si el empate persiste, pasa el mejor cabeza de serie.
crosstable-title = Cuadro cruzado
crosstable-column-row = N.º
crosstable-key = { $swiss ->
    [yes] Cada columna es una ronda. Una celda tiene el número del rival, w para blancas o b para negras, y el resultado. Un + solo es un descanso, y = uno de medio punto.
   *[no] Cada columna es el rival con ese número.
} Los signos + y - marcan puntos ganados y perdidos sin jugar, * una partida anulada y … una sin terminar.
final-headline = la clasificación final de { $tournament }
final-winner = Gana { $name }.
final-winners = Comparten el primer puesto { $names }.
final-no-winner = No hay ganador.
final-revised = Se ha cambiado un resultado, así que esta tabla sustituye a la que recibiste antes.
final-thanks = Se adjuntan todas las partidas. Gracias por jugar.
final-early = El torneo termina tras la ronda { $rounds }, porque las reglas no permiten más emparejamientos entre sus jugadores.

## Mail about the public site

site-news-headline = el club tiene una web pública
site-news = Muestra nombres, Elo, torneos y partidas. De una partida en curso muestra solo lo que saben ambos jugadores. Nunca muestra direcciones, mensajes, notas ni planes.
site-news-prompt = { $days ->
    [0] Tu nombre aparecerá en ella la próxima vez que se publique.
    [one] Tu nombre aparecerá en ella dentro de un día.
   *[other] Tu nombre aparecerá en ella dentro de { $days } días.
} Para dejar fuera tu nombre y tus partidas amistosas, responde «privado».
site-note = La web pública del club muestra nombres, resultados y partidas, pero ninguna dirección ni nada oculto. Para dejar fuera tu nombre y tus partidas amistosas, responde «privado».
site-name = Tu nombre allí es { $name }. Para tener otro, responde «nombre» y el nuevo.
site-link = En la web:

## The public site

site-home = Club
site-games = Partidas
site-events = Torneos
site-players = Jugadores
site-rules = Reglas
site-skip = Saltar al contenido
site-navigation = Secciones de la web
site-feed = Canal de resultados
site-club-pgn = Todas las partidas en PGN
site-standard-pgn = Partidas de ajedrez normal, en PGN para cualquier programa
site-pgn = Descargar PGN
site-made-by = Se juega por correo, con lagmail
site-about = Jugamos al ajedrez por correo, sobre todo al Lag Chess, donde respondes a la última jugada de tu rival sin conocerla.
site-play = Jugar contra el ordenador
site-help = Pedir ayuda
site-learn = Aprender Lag Chess
site-apply = Pedir una plaza
site-apply-text = Me gustaría hacerme socio.
site-join = Solo necesitas un programa de correo. Escribe a { $address } y ya estás dentro.
site-closed = Este club es para sus socios, que juegan escribiendo a { $address }. Para serlo, pide una plaza y di quién eres. Decide el moderador.
site-unnamed = anónimo
site-running = En juego
site-latest = Últimos resultados
site-results = Resultados
site-all-games = Todas las partidas
site-archive = Archivo
site-won = ganó { $name }
site-no-players = Aquí aparecerán los jugadores cuando se unan.
site-no-events = Aún no se ha anunciado ningún torneo.
site-no-results = Aún no ha terminado ninguna partida.
site-no-games = Aún no ha empezado ninguna partida. La tuya puede ser la primera.
site-earlier-games = Partidas anteriores
site-later-games = Partidas posteriores
site-to-archive = Todos los resultados, por meses
site-month = { $month ->
    [1] Enero
    [2] Febrero
    [3] Marzo
    [4] Abril
    [5] Mayo
    [6] Junio
    [7] Julio
    [8] Agosto
    [9] Septiembre
    [10] Octubre
    [11] Noviembre
   *[12] Diciembre
} de { $year }
site-volume = Partidas { $first } a { $last }
site-turn = turno { $number }
site-on-turn = Juegan las { side }, turno { $number }
site-known-to-both = Aquí se ven solo los turnos que conocen ambos jugadores, así que no ayuda a ninguno.
site-nothing-known = En esta partida ningún jugador ve las jugadas del otro, así que no hay nada que ver hasta que termine.
site-in-event = Torneo { $tournament }{ $round ->
    [0] { "" }
   *[other] , ronda { $round }
}
site-open-events = Torneos abiertos y en curso
site-past-events = Torneos anteriores
site-sections = Grupos
site-standings = Clasificación
site-enter = Inscribirse en { $tournament }
site-event-running = En juego, con { $finished } de { $games } partidas terminadas.
site-game-number = Partida { $number }
site-round = Ronda { $round }
site-watch = en juego
site-rounds = Rondas
site-event-paused = En pausa: los relojes están parados.
site-event-round = Ronda { $round } de { $rounds }.
site-event-over = Terminado.
site-event-aborted = Cancelado.
site-all-players = Todos los jugadores
site-challenge = Retar a { $name }
site-curve = El Elo tras cada partida. Osciló entre { $least } y { $most }, y el último fue { $rating }.
site-lag = El tablero que ves va un turno por detrás, así que no sabes qué es legal. Envías una lista de intentos, el mejor primero, y se juega el primero que sea legal en el tablero verdadero.
site-phrase = Un juego es una variante, un retardo y un orden de turnos, nombrados en una frase en inglés como «third runner lag 2 doublemove».
site-reach = { $board } La pieza ({ $piece }) puede ir a { $squares }.
site-example = La imagen muestra un ejemplo.
ways-title = Formas de jugar
way-lag-chess = Lag Chess
way-lag-chess-text = Es un ajedrez en el que respondes a la última jugada de tu rival sin conocerla.
way-longer-lag = Un retardo mayor
way-infinity = Retardo infinito
way-kriegspiel = Kriegspiel
way-fog = Ajedrez con niebla
way-open = Juego a la vista
way-doublemove = Doble jugada
way-progressive = Progresivo
way-avalanche = Avalancha
way-umpire = Con árbitro
way-hints = Con pistas
way-credit = Ralph Betza inventó el Lag Chess, y sus formas con más retardo y con varias jugadas por turno. Las piezas se mueven como en el ajedrez.
way-longer-lag-text = Con retardo 2 juegas sin conocer los dos últimos turnos del rival, con 3 los tres últimos, y así sucesivamente. Cada vez que te toca, conoces el más antiguo de los turnos ocultos.
way-umpire-text = Las jugadas siguen ocultas, pero un árbitro dice enseguida a ambos dónde se ha capturado y desde qué dirección se ha dado jaque.
way-hints-text = Cada correo de turno calcula qué jugadas ocultas siguen siendo posibles y qué piezas tuyas pueden haber caído. Solo usa lo que tú ya sabes: ahorra trabajo y no revela nada.
way-steps = Envías una lista de intentos por cada paso de tu turno, en un solo correo o en varios. Se puede jugar con cualquier retardo, en la niebla o sin ocultar nada.
way-phrase = Para jugar con alguien, escribe «{ $phrase }» en tu desafío.
way-example = Un ejemplo
way-example-opening = Una partida empieza con { $moves }. Juegan las blancas, que saben menos que nosotros.
way-view = Lo que ven las { side }
way-mail = El correo
way-mail-text = Las blancas reciben un correo como este. Cuenta la primera jugada de las negras, pero no la segunda.
way-mail-subject = Te toca: turno 3 con blancas
way-list = La respuesta
way-list-text = Un peón negro puede haber llegado a f5 o a d5. Las blancas intentan primero capturar en ambas casillas y luego dan una jugada normal. Toda la respuesta es una línea:
way-try-rejected = En f5 no hay nada que capturar. El intento no cuesta nada, y las negras no se enteran.
way-try-accepted = Es legal en el tablero real, así que se juega.
way-try-unread = Ya no hace falta, porque se ha hecho una jugada.
way-after = Ahora las negras responden sin saber que el peón ha caído. Si son prudentes, empiezan la lista con e6-d5, que solo es legal si allí hay una pieza blanca.
way-advice = Cómo escribir una lista
way-end = Si ningún intento es legal, quizá por un jaque que no ves, se te avisa y envías más. El mate gana, y se anuncia enseguida.

## Why a mail did nothing

problem-headline = no he podido hacerlo
problem-prompt = Responde a este correo para intentarlo de nuevo, o responde «ayuda» para ver qué puedes enviar.
problem-may-mean = Quizá quieras decir { $spellings }.
problem-last = Ya van varios correos seguidos con los que no he podido hacer nada, así que no contestaré más de ese tipo durante un día como mucho. Los intentos y comandos legibles siguen funcionando.
problem-move-stands = Tu último turno queda como se jugó: { $moves }.
question-headline = una pregunta, aún no se ha jugado nada
reading-tries = Creo que quieres hacer estos intentos: { $tries }.
reading-resign = Entiendo que abandonas.
reading-draw = Entiendo que ofreces tablas, o que aceptas las ofrecidas.
reading-say = Tu mensaje iría a tu rival.
reading-decline = Entiendo que lo rechazas.
reading-note = Tu nota sería:
reading-plan = Tu plan tendría estas líneas:
reading-confirm = Si es así, responde «confirmar». Si no, envía lo que quieres decir.
reading-commands = Si es lo que querías decir, responde «confirmar».
problem-empty = No he encontrado jugadas ni comandos. Escríbelos encima del correo citado, en una línea propia y sin otras palabras. Para hablar con una persona, empieza una línea con «moderador:».
problem-not-a-move = Esto parece una jugada, pero no consigo leerla. Una línea de jugadas no lleva nada más; escribe cada una de casilla a casilla.
problem-maybe-sentence = Esta línea podría ser el final de la frase de arriba. Una línea en blanco delante no dejaría dudas.
problem-second-run = Esta línea también tiene jugadas, pero está separada de las primeras. Pon todos tus intentos juntos, sin palabras entre ellos.
problem-maybe-message = Esta línea podría ser parte de tu mensaje, o no ir dirigida a tu rival. Para transmitirla, empiézala también con «decir:». Si no, pon delante una línea en blanco.
problem-maybe-plan = Esta línea podría ser parte del plan de arriba, o intentos para ahora. Para continuar un plan, termina la línea anterior con una coma. Si no, pon en medio una línea en blanco.
problem-maybe-sequel = Esta línea podría continuar la de arriba, que entonces sería solo el comienzo de una frase. Una línea en blanco entre ambas no dejaría dudas.
problem-maybe-just-words = Estas palabras equivalen a intentos, pero junto al resto de tu correo podrían ser solo palabras.
problem-maybe-fallback = Esto podría ser otro intento para ahora, o un plan para tu próximo turno. Para otro intento, quita los dos puntos. Para un plan, empieza la línea con «siguiente:».
problem-indented-plan = Esta línea tiene sangría, así que podría ser para un turno posterior. Para eso, numera las jugadas, como en «si 2...b8-c6: 3.f1-b5». Si no, quita la sangría.
problem-other-game = Esta línea parece ser para una partida distinta de aquella a cuyo correo has contestado. Contesta al correo de esa partida, o responde «mesa» para recibir un solo correo con todas tus partidas.
problem-which-game = No sé bien para qué partida es esto. Dale a cada partida su propia línea, que empiece con su identificador y dos puntos.
problem-no-question = Por seguridad, las tablas solo se aceptan con «tablas», o con un «sí» sin más palabras ni firma. Para aceptarlas, responde «tablas»; para rechazarlas, responde «rechazar» o haz tu jugada.
problem-in-signature = Tu correo solo tiene texto dentro de la firma, donde no busco jugadas ni comandos.
problem-score = Las jugadas numeradas no encajan con este turno, o no coinciden con las que conoces. Envía solo tus intentos para este turno.
problem-nothing-to-preview = Pon los intentos en la misma línea, como «vista previa: e2-e4, d2-d4», en respuesta a un correo de la partida.
problem-nothing-left-to-confirm = No tengo ninguna lectura de tu último correo que confirmar. Envía de nuevo tus intentos o tu comando; no volveré a preguntar por las líneas de tu firma.
problem-join-while-playing = Los dos jugadores están en una misma partida o torneo. Cuando termine, vuelve a contestar desde aquí a un correo del otro jugador.
problem-already-played = Ese turno ya está jugado, y una jugada es definitiva. Te escribiré cuando vuelva a tocarte.
problem-misspelt = No conozco este comando. ¿Querías decir «{ $example }» ({ $meaning })?
problem-unreadable = No he podido leer este intento: { $why }.
problem-empty-list = Tras la palabra «luego» debe ir una lista de intentos.
problem-over-limit = El correo supera el límite de { $limit } { $bound ->
    [megabytes] megabytes
    [kilobytes-of-text] kilobytes de texto
    [mime-parts] partes MIME anidadas
    [html-levels] niveles de HTML
    [words-in-tag] palabras en una etiqueta HTML
    [plan-lines] líneas en un plan
    [tries] intentos
   *[commands] comandos
}. Envía una respuesta nueva y breve, sin adjuntos ni citas antiguas.
problem-too-fast = Has enviado más de { $limit } correos en un minuto. Los intentos se siguen juzgando; envía lo demás otra vez dentro de un minuto.
problem-contradiction = El correo contiene a la vez { $which ->
    [resign-and-draw] abandono y tablas
    [accept-and-decline] aceptación y rechazo
    [ending-and-no] una palabra que terminaría la partida y un no
    [tries-and-abort] intentos y la anulación
    [tries-and-resign] intentos y el abandono
   *[tries-and-acceptance] intentos y la aceptación de tablas
}. Envía lo que quieras decir.
problem-two-tokens = El asunto pertenece a uno de mis correos, pero la respuesta se escribió a otro. Contesta mejor a este correo, dejando su asunto como está.
problem-no-game = Eso debe ser una respuesta a un correo de la partida, enviada desde tu propia dirección y sin cambiar el asunto.
problem-not-your-turn = No es tu turno. Te escribiré cuando lo sea; envía tus intentos en respuesta a ese correo.
problem-stale = Has contestado a un correo anterior, y la partida ha avanzado. Mira el tablero de abajo y contesta a este correo.
problem-offer-unseen = Tu rival ha ofrecido tablas después del correo al que has contestado. Para aceptarlas, contesta a este con «tablas».
problem-already-offered = Tu oferta de tablas ya está en pie.
problem-game-over = La partida ha terminado. Responde «reproducir» para volver a verla, o «revancha» para jugar otra.
problem-game-running = La partida sigue en curso. Pídelo de nuevo cuando termine.
problem-game-stopped = El registro de esa partida está dañado, así que está detenida y no corre ningún reloj. El moderador puede terminarla.
problem-opponent-gone = Tu rival de esa partida ha dejado el club. Prueba «buscar» o reta a otra persona.
problem-used-up = Has agotado por hoy tus { $allowance ->
    [offers] ofertas de tablas
    [messages] mensajes en esta partida
    [messages-to-moderator] mensajes al moderador
    [reviews] análisis
    [invitations] invitaciones
   *[address-changes] cambios de dirección
}. Inténtalo mañana.
problem-nothing-to-confirm = En el correo al que has contestado no hay nada pendiente de confirmar; una petición se ejecuta una vez y caduca a la semana. Responde con la propia petición.
problem-no-invitation = Aquí no hay ninguna invitación ni oferta abierta. Contesta a la propia invitación; si caducó o se retiró, envía una tuya con «retar».
problem-nothing-to-cancel = No tienes búsquedas ni retos que cancelar.
problem-unknown-opponent = No conozco a ningún jugador con ese nombre. Reta a una dirección de correo, a un nombre de «elo» o a «ordenador».
problem-self-challenge = No puedes retarte a ti. Prueba «retar ordenador» o «buscar».
problem-not-invitable = No se puede invitar a esa persona: por ahora no acepta invitaciones, o no es de este club.
problem-already-open = Ya tienes abierto ese reto o esa búsqueda. Espera su respuesta o responde «cancelar».
problem-too-many-games = Tienes demasiadas partidas y retos abiertos; el límite es { $limit }. Termina una partida o responde «cancelar».
problem-not-admitted = Esa dirección no está admitida en este club. Pregunta al moderador.
problem-unknown-rules-word = Una palabra no es una variante ni un término de las reglas. Las reglas se escriben en inglés, como «lines-of-relay lag 2 doublemove»; el comando «reglas» las enumera todas.
problem-rules-conflict = No he podido leer las reglas: «{ $first }» y «{ $second }» son incompatibles; elige una.
problem-which-armies = No he podido leer las reglas: ¿qué ejércitos? Nombra dos como BLANCAS-vs-NEGRAS, entre: { $armies }.
problem-lag-too-long = No he podido leer las reglas: el retardo es un número hasta 999, o «infinity».
problem-armies-clash = Estos dos ejércitos no pueden enfrentarse, porque la letra { $letter } es una pieza distinta en cada uno.
problem-no-ruling = No tengo reglas coherentes para { $variant } con «{ $word }»: { $obstacle ->
    [last-move] al bando que va a perder le corresponde una última jugada.
    [en-passant] dos peones podrían cruzar la misma casilla en un turno.
    [pawns] sus peones no avanzan en línea recta.
    [promotion] sus peones no coronan como en el ajedrez.
    [checks] el jaque no funciona como en el ajedrez.
    [no-mate] no se gana por mate.
   *[captures] las capturas no funcionan como en el ajedrez.
}
problem-clock = No he podido leer el ritmo de juego. Escríbelo como «3 days per move», «30 days + 2 days», «10 moves in 50 days» o «no clock».
problem-clock-too-long = Ningún plazo del reloj puede superar los { $limit } días. Para una partida sin plazos, escribe «no clock».
problem-members-only = Solo los socios pueden saber quiénes son los socios. Para demostrar que esta dirección es tuya, responde a este correo con la misma orden.
problem-too-many-requests = Hoy has pedido tantos correos como puede pedir un jugador: { $limit }. Tus jugadas se siguen aceptando y tus avisos de turno siguen llegando.
problem-too-many-replays = Hoy has recibido tantas reproducciones como puede recibir un jugador: { $limit }. Vuelve a intentarlo mañana.
problem-failed-dmarc = Llegó una respuesta desde tu dirección, pero no superó la comprobación de tu dominio contra falsificaciones (DMARC), así que no se hizo nada. Si era tuya, envíala de nuevo por el servidor o el correo web de tu proveedor.
problem-twice = Las reglas nombran dos { $setting ->
    [clock] ritmos de juego
    [rating] indicaciones sobre el Elo
    [colour] colores
   *[level] niveles
}. Elige una sola opción.
problem-level = Solo el ordenador tiene niveles, y son «level 1», «level 2» y «level 3».
problem-not-for-pairings = El color y el nivel van en un reto, no en estas reglas.
problem-unknown-tournament = No conozco ese torneo. Responde «torneos» para ver los abiertos o en curso.
problem-entries-closed = Ese torneo ha empezado o terminado, y ya no admite inscripciones por correo. Para pedir una inscripción tardía, empieza una línea con «moderador:».
problem-already-entered = Ya participas en ese torneo.
problem-not-entered = No participas en ese torneo, o ya ha terminado.
problem-tournament-full = Ese torneo está completo. Plazas: { $limit }.
problem-outside-ratings = Ese torneo es para puntuaciones { $range }, y la tuya es { $rating }.
problem-no-byes = En ese torneo no se pueden pedir descansos. Para parar tus relojes, toma vacaciones.
problem-all-paired = Todas las rondas de ese torneo ya están emparejadas.
problem-bye-round = Solo puedes descansar en una ronda que aún no esté emparejada. La próxima es la { $first }, y la última la { $last }.
problem-byes-used-up = Ya has pedido todos los descansos que permite este torneo: { $limit }.
problem-no-such-bye = No tienes descanso en esa ronda, o ya está emparejada.
problem-line-without-game = Una respuesta a la mesa debe decir a qué partida va cada línea. Empieza la línea con el identificador de la partida y dos puntos.
problem-not-on-desk = { $count ->
    [0] El correo al que has contestado no tiene ninguna partida. Responde «mesa» para recibir otro.
   *[other] El correo al que has contestado no tiene ninguna partida con este identificador. Sus partidas son: { $games }.
}
problem-bad-plan = No sé bien cómo leer este plan. Escríbelo como «siguiente: e2-e4, d2-d4» o «si e7-e5: Cg1-f3», con dos puntos antes de los intentos y comas entre ellos.
problem-plan-numbers = Los números de este plan no encajan. Tu próximo turno es el { $number }, y cuando empiece conocerás el turno { $released } de tu rival. Una línea para un turno posterior debe seguir a otra para el turno anterior.
problem-plan-numbers-blind = Los números de este plan no encajan. Tu próximo turno es el { $number }, y cuando empiece no conocerás ninguna jugada. Para ese turno, usa «siguiente:».
problem-plan-twice = Tu plan responde a esta jugada de dos maneras distintas. Dale una sola línea, con comas entre los intentos.
problem-too-many-lines = El correo tiene más de { $limit } líneas sin contar las citas. Envía una respuesta nueva y breve.
problem-plans-too-large = Los planes de este correo suman más de { $limit } jugadas. Envía otros más cortos.
problem-unknown-game = No tienes ninguna partida con este identificador. Responde «partidas» o «historial» para ver las tuyas.
problem-unknown-player = No conozco a ningún jugador con ese nombre. Responde «jugadores» para ver la lista.
problem-too-late-to-abort = Ya has movido en esta partida, así que no se puede anular. Puedes ofrecer tablas o abandonar.
problem-no-abort-in-tournament = Una partida de torneo no se puede anular. Puedes abandonarla o retirarte del torneo.
problem-no-clock = Esta partida no tiene reloj.
problem-gift-too-large = En esta partida aún puedes dar { days }. Da al menos un día, y no más de eso.
problem-which-challenge = Eso no señala ninguno de tus retos abiertos, o señala varios. Responde «partidas» para ver sus números, y luego «cancelar» y un número.
problem-leave-date = Las vacaciones pueden empezar hoy o dentro de un año como mucho, y no pueden acabar en el pasado. Escribe la fecha como 2030-07-01.
problem-leave-overlaps = Eso se solapa con las vacaciones que has reservado del { $from } al { $until }. Elige otros días, o responde «volver» para cancelar la próxima reserva.
problem-no-moderator = Este club no ha indicado la dirección de un moderador, así que no puedo transmitirlo.
problem-ask-for-a-place = Este club es para sus socios, y tu dirección no está admitida. Para pedir una plaza, responde con una línea que empiece por «moderador:» y di quién eres.
problem-orders-expired = Esa pregunta es demasiado antigua para confirmarla. Envía la orden de nuevo.
problem-not-a-moderator = Eso solo puede hacerlo un moderador o el director de un torneo, desde la dirección que el club tiene registrada.
problem-bad-name = Eso no puede ser un nombre: un nombre es una palabra de 2 a 24 letras latinas y cifras, que empieza por una letra. Para el nombre que otros ven, envía «nombre completo» y cualquier nombre.
problem-bad-full-name = Eso no puede ser un nombre completo. Tiene hasta 60 caracteres, empieza por una palabra sin cifras y no lleva arroba, dos puntos ni corchetes.
problem-name-in-archive = El archivo tiene partidas con ese nombre. Si son tuyas, pide al moderador el nombre y las partidas, en una línea que empiece por «moderador:».
problem-name-taken = Ese nombre está ocupado o reservado, es un término de las reglas o se parece demasiado a otro. Elige otro.
problem-unknown-zone = No conozco esa zona horaria. Indícala como «zona horaria Europe/Madrid» o «zona horaria UTC+1».
problem-unknown-language = Envía «idioma» con uno de estos códigos: { $languages }.
problem-unknown-notation = Envía «notación» con una de estas palabras: { $notations }.
problem-bad-address = Eso no es una dirección de correo como name@example.org.
problem-address-taken = Esa dirección ya pertenece a un jugador.
problem-leave-allowance = Vacaciones que te quedan este año: { days }. Pide al menos un día, y no más de eso.
problem-on-leave = Ya estás de vacaciones. Responde «volver» para terminarlas.
problem-not-on-leave = No estás de vacaciones.

## Why a try cannot be read. Each finishes a sentence.

why-not-a-move = eso no es una jugada
why-numeric = la notación numérica es solo para tableros de 8 por 8
why-off-board = este tablero va de a1 a { $corner }
why-unknown-letter = este juego no tiene ninguna pieza con la letra { $letter }
why-bad-promotion = un peón solo puede coronar en una de estas piezas: { $letters }
why-promotion-is-due = indica primero la pieza para tu peón de { $square }
why-no-promotion-due = ningún peón tuyo espera para coronar
why-push-is-due = toca un empuje: avanza una casilla un peón enemigo
why-one-move-or-two = «{ $from } { $to }» puede ser una jugada o dos; si son dos, pon una coma en medio
why-piece-or-file = su primera letra puede ser una pieza o una columna
why-other-language = su primera letra es una pieza en otro idioma, y las tuyas son { $letters }; una línea como «notación de» lo cambia
why-two-pieces = su letra puede ser dos piezas distintas, así que escríbelo de casilla a casilla
why-no-castling = este juego no tiene enroque por ese lado
why-no-drops = en este juego no se ponen piezas de la reserva
why-must-capture = puedes capturar, así que debes hacerlo
why-king-has-left = tu rey no está en { $square }
why-several-castlings = el rey puede enrocar a varias casillas por ese lado
why-push-names-piece = la pieza de un peón empujado la elige su dueño
why-no-pawn-to-push = tu tablero no muestra ningún peón enemigo que avance ahí
why-promotion-unnamed = indica la pieza en la que corona el peón
why-does-not-promote = solo corona un peón que llega lo bastante lejos
why-nothing-to-capture = está escrito como una captura, pero no hay nada en { $square }
why-not-there = tu tablero no muestra en { $square } esa pieza tuya ({ $piece })
why-none-reaches = tu tablero no muestra ninguna pieza tuya de ese tipo ({ $piece }) que pueda ir a { $to }
why-several-reach = más de una pieza tuya de ese tipo ({ $piece }) puede ir a { $to }
why-nothing-to-recapture = tu tablero no muestra en { $square } nada tuyo que pueda ser capturado
why-no-tries = aquí no equivale a ningún intento nuevo en este paso

## Alerts to the moderator

to-moderator-headline = { $name } te escribe
to-moderator = { $name } ({ $address }) escribe:
to-moderator-game = Se escribió en respuesta a un correo de la partida { $game }.
to-moderator-prompt = Tu respuesta le llega a { $name }, hasta la primera línea que empiece por «orden:». Esas líneas son órdenes para mí.
to-moderator-unproven = No era una respuesta a un correo del club, así que el remitente podría ser falso.
from-moderator-headline = el moderador te responde
from-moderator-prompt = Para contestar, empieza una línea por «moderador:».
application-example = moderador: Me gustaría entrar en el club.
application-headline = { $address } pide una plaza
application = { $address } no es socio, y escribe:
application-prompt = Para admitir a esta persona, responde «aceptar» en 30 días. Si no haces nada, no recibirá nada.
application-unproven = Cualquiera puede escribir con cualquier dirección. Para preguntarle algo a esta persona, escribe tú a esa dirección.
admitted = El moderador te ha dado de alta en este club. Los demás te ven como { $name } y escriben { $short } para retarte.
my-data-headline = tus datos
my-data = El archivo adjunto contiene lo que el club guarda sobre ti: tu ficha y ajustes, puntuaciones, partidas, planes y notas, las órdenes que te afectan y las horas de tus correos. De una partida en curso contiene lo que se te ha comunicado. Tus correos están en el buzón del club.
orders-confirm-headline = confirma { $count ->
    [one] una orden
   *[other] { $count } órdenes
}
orders-prompt = Para llevarlo a cabo, responde «confirmar» en dos días.
order-foreseen = Después informaría: «{ $effect }».
orders-done-headline = órdenes cumplidas: { $done } de { $count }
order-done = Hecho: { $effect }.
order-refused = No se ha hecho: { $cause }
reports-headline = lo que pediste ver
report-attached = Va adjunto como { $file }.
report-cut = Estas son solo las últimas filas. El archivo { $file } contiene { $filed } de un total de { $count }.
alert-order = Para hacerlo por correo, responde «{ $order }».
alert-new-address = Si la dirección está mal, responde «{ $order }» seguido de la correcta.
alert-bounce-headline = se ha devuelto un aviso de turno de la { the-game }
alert-bounce = Se ha devuelto el correo a { $name } ({ $address }). Su reloj queda parado { days }. Cuando el buzón vuelva a funcionar, ejecuta: lagmail resend { $game }
alert-bounce-again = Se ha devuelto otra vez el correo a { $name } ({ $address }). Su reloj ya no se para por una devolución en esta partida. Para pararlo tú, ejecuta: lagmail pause { $game }
alert-trouble-headline = { $part ->
    [quota] se ha agotado la cuota de envío
    [backup] la copia de seguridad va con retraso
    [config] no se puede usar una entrada de la configuración
    [games] hay una partida detenida
    [site] no se puede escribir la web
    [fetching] no se puede descargar un correo
    [inbox] problema persistente con la bandeja de entrada
    [outbox] problema persistente con la bandeja de salida
   *[disk] problema persistente con el disco
}
alert-trouble-advice = El servicio sigue intentándolo, y este es el único correo al respecto. `lagmail status` muestra la situación.
alert-stopped-headline = la { the-game } está detenida
alert-stopped = No se puede leer el registro de la partida { $game }, así que ella y su reloj están detenidos. Las demás partidas siguen. Restaura una copia de seguridad o termina la partida con: lagmail abort { $game }
