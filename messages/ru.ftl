### lagmail in Russian, written by a language model from en.ftl, which explains the syntax. Corrections are welcome.
### A command in quotation marks uses the first word of its list below. Rules phrases stay English, and so does
### "language" in language-offer, whose reader may not know this language.

## The language itself

language-name = Русский
language-name-in-english = Russian
language-letters = Кр Ф Л С К
piece-name = { $key ->
    [king] король
    [queen] ферзь
    [rook] ладья
    [bishop] слон
    [knight] конь
    [pawn] пешка
    [apprentice] подмастерье
    [tradesman] купец
    [minister] министр
    [general] генерал
    [camel] верблюд
    [sheep] баран
    [waffle] вафля
    [cardinal] кардинал
    [chancellor] канцлер
    [colonel] полковник
    [charging-rook] штурмовая ладья
    [charging-knight] штурмовой конь
    [short-rook] короткая ладья
    [woody-rook] деревянная ладья
    [half-duck] полуутка
    [archbishop] архиепископ
    [marshal] маршал
    [prime-minister] премьер-министр
    [guard] гвардеец
    [equerry] конюший
    [cannon] пушка
    [elephant] элефант
    [alfil] алфил
    [ferz] фарзин
    [wazir] визирь
    [man] советник
    [grasshopper] сверчок
    [lancer] копейщик
    [kheshig] кешиктен
    [horse-archer] конный лучник
    [yurt] юрта
    [royal-knight] королевский конь
    [berolina-pawn] пешка Беролина
    [wildebeest] гну
   *[other] { $name }
}
variant-title = { $key ->
    [chess] Шахматы
    [third-runner-alt] Third Runner, другая расстановка
    [third-runner-16] Third Runner на 16 вертикалях
    [chess960] Шахматы-960
    [atomic] Атомные шахматы
    [antichess] Поддавки
    [three-check] Три шаха
    [king-of-the-hill] Царь горы
    [racing-kings] Гонка королей
    [capablanca] Шахматы Капабланки
    [shatranj] Шатрандж
    [courier] Курьерские шахматы
   *[other] { $title }
}

## The words that a player can type, with commas between. Case and accents make no difference.
## They count for anyone whose mail is in this language, beside the English ones. Our mails use the first.

command-yes = да
command-no = нет

command-abort = отменить партию, прервать
command-accept = принять, принимаю
command-address = адрес
command-announcements = объявления
command-back = вернуться, вернулся, вернулась, я вернулся, я вернулась
command-cancel = отозвать
command-careful = осторожность
command-challenge = вызвать, вызов
command-confirm = подтверждаю, подтвердить
command-decline = отклонить, отклоняю
command-desk = сводка
command-draw = ничья, ничью, ничьей, предлагаю ничью
command-forget = забыть
command-games = партии
command-give = добавить, добавляю, дать
command-help = помощь, справка
command-history = история
command-html = html
command-if = если
command-join = записаться
command-language = язык
command-leave = отпуск, отпуск на
command-moderator = модератору, модератор
command-name = имя
command-order = распоряжение
command-my-data = мои данные
command-full-name = полное имя
command-next = следующий
command-notation = нотация
command-note = заметка
command-pgn = pgn
command-plain = текст, только текст
command-plan = план
command-players = игроки
command-preview = проверка
command-private = приватно, приватность
command-profile = профиль
command-public = публично
command-ratings = рейтинги
command-receipts = квитанции
command-rematch = реванш
command-replay = повтор
command-resign = сдаюсь, сдаться
command-review = разбор
command-rules = правила
command-say = сказать
command-seek = заявка, заявку
command-seeks = заявки
command-standings = таблица
command-start = старт
command-status = статус, доска
command-stop = стоп, отписаться
command-timezone = пояс, часовой пояс
command-tournaments = турниры
command-withdraw = сняться
command-bye = пропуск
command-round = тур

command-on = вкл, включить, да
command-off = выкл, выключить, откл, отключить, удалить, нет
command-daily = ежедневно, каждый день
command-at = в
command-days = дней, дня, день, суток, сутки
command-weeks = недель, недели, неделя, неделю
command-from = с, со, от, из
command-for = на
command-until = до, по
command-computer = компьютер, компьютера, компьютеру
command-please = пожалуйста, спасибо, большое спасибо, благодарю
command-me = меня, мне, нас, нам
command-forget-me = забыть меня, забудь меня, забудьте меня

command-moves = ходы, попытки
command-game = партия
command-plans = планы
command-challenges = вызовы
command-club = клуб
command-settings = настройки

command-play = играть, играю, я играю, сыграю, хожу, я хожу, пробую
command-or = или, либо
command-then = затем, потом, то, тогда, сдвиг
command-else = иначе, в противном случае
command-any = любой, любой ход, что угодно
command-to = на, в
command-promote = превращение, превратить, превращаю
command-castle = рокировка, рокировку, рокирую, рокируюсь
command-castle-short = короткая рокировка, короткую рокировку, рокировка короткая, рокировка в короткую сторону
command-castle-long = длинная рокировка, длинную рокировку, рокировка длинная, рокировка в длинную сторону
command-recaptures = ответные взятия
command-recapture = ответное взятие
command-pawn-captures = взятия пешками, взятие пешкой
command-king-moves = ходы королём, ходы короля, ход королём

command-negation = не, ни, никогда, никакой, нельзя, без, отказываюсь, откажусь, отвергаю, шутите, шутишь, шутка
command-filler = я, мы, мой, моя, мою, это, эту, вот, ну, что ж, ладно, хорошо, ок, итак, теперь, сейчас, первый, ход, партия, партию, предлагаю, предлагаю вам, предлагаю тебе, согласен, согласна, на, от, давай, давайте, может, как насчёт, хотите, хочешь
command-connector = в, во, на, о, об, от, из, до, для, по, у, при, про, под, над, через, и, а, но, или, либо, если, чтобы, чем
command-sequel = был, было, была, бы, выглядит, кажется, проигрывает, выигрывает, заманчиво, но, потому, хотя, только, в, начиная, после, завтра
command-disclaimer = конфиденциально, конфиденциальная, конфиденциальную, конфиденциальной, конфиденциальным, конфиденциальности, адресат, адресата, адресатом, получатель, получателя, получателем, разглашение, прежде чем печатать, перед печатью

## Each command as the help shows it

example-status = статус
example-draw = ничья
example-resign = сдаюсь
example-say = сказать: удачи
example-preview = проверка: e2-e4, d2-d4
example-note = заметка: следить за большой диагональю
example-give = добавить 2 дня
example-abort = отменить партию
example-replay = повтор
example-review = разбор
example-rematch = реванш
example-next = следующий: e2-e4, d2-d4
example-if = если e7-e5: Кg1-f3
example-plan = план
example-desk = сводка
example-receipts = квитанции выкл
example-games = партии
example-challenge = вызвать friend@example.net lag 2 as white
example-accept = принять
example-decline = отклонить
example-seek = заявка third runner
example-seeks = заявки
example-cancel = отозвать
example-rules = правила lines of relay
example-tournaments = турниры
example-join = записаться spring
example-withdraw = сняться spring
example-bye = пропуск spring 3
example-standings = таблица
example-ratings = рейтинги
example-players = игроки
example-profile = профиль ada
example-history = история
example-pgn = pgn
example-moderator = модератору: пожалуйста, остановите мои часы
example-leave = отпуск 5 дней
example-back = вернуться
example-name = имя Ada
example-my-data = мои данные
example-full-name = полное имя Ада Лавлейс
example-timezone = пояс Europe/Berlin
example-language = язык de
example-notation = нотация de
example-careful = осторожность вкл
example-plain = текст
example-html = html
example-address = адрес new@example.org
example-announcements = объявления выкл
example-private = приватно
example-public = публично
example-stop = стоп
example-start = старт
example-forget = забыть меня
example-confirm = подтверждаю
example-help = помощь

## Pieces of other messages

side = { $side ->
    [white] белые
   *[black] чёрные
}
other-side = { $side ->
    [white] чёрные
   *[black] белые
}
days = { $days } { $days ->
    [one] день
    [few] дня
   *[other] дней
}
hours = { $hours } { $hours ->
    [one] час
    [few] часа
   *[other] часов
}
date = { $day } { $month ->
    [1] января
    [2] февраля
    [3] марта
    [4] апреля
    [5] мая
    [6] июня
    [7] июля
    [8] августа
    [9] сентября
    [10] октября
    [11] ноября
   *[12] декабря
} { $year } г. ({ $weekday ->
    [1] пн
    [2] вт
    [3] ср
    [4] чт
    [5] пт
    [6] сб
   *[7] вс
}), { $time } { $zone }
list-and = { $first }, { $rest }
list-or = { $first } или { $rest }
someone = (один из игроков)
says = { $name } пишет:
table-empty = Пока пусто.
footer = Отправитель: { $club }, { $address }. Ответьте «помощь», чтобы узнать команды.
the-game = { $named ->
    [yes] { $game }
   *[no] партия { $game }
}
game-headline = { the-game }, соперник { $opponent }: { $news }
game-subject = { $news }: { the-game }, соперник { $opponent }
column-black = Чёрные
column-ended = Окончена
column-game = Партия
column-games = Партий
column-place = Место
column-player = Игрок
column-short-name = Для команд
column-result = Результат
column-round = Тур
column-rules = Правила
column-turn = Ход
column-white = Белые

## Clocks and terms

clock-none = без часов
clock-per-move = { $time } на ход
clock-bank = { $start } + { $increment }
clock-periods = { $time } на { $moves } { $moves ->
    [one] ход
    [few] хода
   *[other] ходов
}
terms = { $rules }, { $clock }{ $rated ->
    [no] , без обсчёта рейтинга
   *[yes] { "" }
}

## A running game

turn-headline = ваш { $number }-й ход { $side ->
    [white] белыми
   *[black] чёрными
}
turn-subject = ваш ход
reminder-subject = ваш ход, время на исходе
reminder-headline = напоминание: время на ваш { $number }-й ход { $side ->
    [white] белыми
   *[black] чёрными
} на исходе
reminder-ignored = Ваше письмо от { $date } было похоже на автоответ, и я его не прочитал. Если в нём был ваш ход, пришлите его снова обычным ответом.
start-headline = игра началась, вы играете { $side ->
    [white] белыми
   *[black] чёрными
}; ждите своего хода
waiting-headline = ждём хода соперника
introduction = Вы играете { $side ->
    [white] белыми
   *[black] чёрными
} в игру «{ $title }» ({ $rules }, { $clock }). Если это для вас внове, прочтите ниже «Как устроена эта игра».
introduction-brief = Это новая партия в игру «{ $title }» ({ $rules }, { $clock }).
computer-level = Компьютер играет на уровне { $level } из 3.
own-turn = На { $number }-м ходу вы сыграли { $moves }.
gift-with-turn = { $name } добавляет вам { days }.
in-tournament = { $round ->
    [0] Это партия турнира { $tournament }.
   *[other] Это партия { $round }-го тура турнира { $tournament }.
}
step-push = сдвиг { $step }
released = На { $number }-м ходу { other-side } сыграли { $moves }{ $checks ->
    [yes] { " " }с шахом
   *[no] { "" }
}.{ $takes ->
    [yes] { " " }Ваши потери: { $pieces }.
   *[no] { "" }
}
released-own = { $takes ->
    [yes] { $checks ->
        [yes] Ваш { $number }-й ход { $moves } был со взятием и шахом. Потери { $side ->
            [white] чёрных
           *[black] белых
        }: { $pieces }.
       *[no] Ваш { $number }-й ход { $moves } был со взятием. Потери { $side ->
            [white] чёрных
           *[black] белых
        }: { $pieces }.
    }
   *[no] Ваш { $number }-й ход { $moves } был с шахом.
}
released-push = Последний ход { $side ->
    [white] чёрных
   *[black] белых
} завершил { $push }.
released-calls = О последнем ходе { $side ->
    [white] чёрных
   *[black] белых
} судья объявляет: { $calls }.
released-blast-own = При взрыве вы потеряли: { $pieces }.
released-blast-theirs = При взрыве соперник потерял: { $pieces }.
fog-no-loss = Соперник ({ other-side }) сделал ход и ничего не взял.
fog-losses = Соперник ({ other-side }) сделал ход со взятием. Ваши потери: { $pieces }.
fog-casualty = { $piece } на { $square }
fog-taken = взятие: { $piece }
released-rejections = { $any ->
    [yes] { $side ->
        [white] Чёрные
       *[black] Белые
    } узнали, что могли взять пешкой.
   *[no] { $side ->
        [white] Чёрные
       *[black] Белые
    } узнали, что не могли взять пешкой.
} Неудачных попыток взять пешкой: { $captures }. Других отклонённых попыток: { $others }.
material-taken = Известные потери соперника: { $pieces }.
material-lost = Ваши известные потери: { $pieces }.
material-pieces = { $count ->
    [1] { $piece }
   *[other] { $piece } × { $count }
}
call-capture = взятие на { $square }
call-check = { $direction ->
    [rank] шах по горизонтали
    [file] шах по вертикали
    [long-diagonal] шах по длинной диагонали
    [short-diagonal] шах по короткой диагонали
    [knight] шах конём
   *[other] шах
}
pawn-captures = { $any ->
    [yes] Судья сообщает, что одна из ваших пешек может бить.
   *[no] Судья сообщает, что ни одна ваша пешка не может бить.
}
hidden-turns = { $count ->
    [1] { $first }-й ход
    [2] { $first }-й и { $last }-й ходы
   *[other] ходы { $first }–{ $last }
} { $side ->
    [white] чёрных
   *[black] белых
}
hidden-on-turn = Уже сыграно, но скрыто от вас: { hidden-turns }. Вы отвечаете вслепую.
hidden-waiting = От вас скрыты { hidden-turns } и ход, который они делают сейчас.
hidden-open-play = Скрытых ходов нет: игра идёт в открытую.
hidden-none-yet = Скрытых ходов пока нет. Первый ход { $side ->
    [white] чёрных
   *[black] белых
} будет скрыт.
offer-own = Ваше предложение ничьей в силе, пока { other-side } не завершат ход.
offer-theirs = { $opponent } предлагает ничью. Чтобы согласиться, ответьте «ничья»; предложение теряет силу, когда вы завершите ход.
prompt-wait = Сейчас ходит { $opponent }. До моего следующего письма ничего делать не нужно.
prompt-list = Пришлите в ответ свои попытки, начиная с лучшей; будет сыграна первая возможная по правилам.
prompt-list-like = Пришлите в ответ свои попытки, начиная с лучшей, в виде { $example }; будет сыграна первая возможная по правилам.
prompt-promotion = Вашу пешку сдвинули на { $square }. Сначала назовите фигуру, в которую она превращается, например ответом «{ $example }».
prompt-push = За вами сдвиг: продвиньте одну из пешек { $side ->
    [white] чёрных
   *[black] белых
} на одно поле вперёд.
prompt-move-then-push = За вами ход, а после него сдвиг.
prompt-move-of = За вами { $number }-й ход из { $of } в этой серии.
prompt-then = Список для следующего шага можно добавить после слова «затем».
prompt-deadline = Ваше время истекает { $date }.
prompt-paused = Часы остановлены.
prompt-time-control = { $turns ->
    [1] Завершите этот ход до срока, и вы получите новое время.
    [one] Сделайте до срока { $turns } ход, считая этот, и вы получите новое время.
    [few] Сделайте до срока { $turns } хода, считая этот, и вы получите новое время.
   *[other] Сделайте до срока { $turns } ходов, считая этот, и вы получите новое время.
}
prompt-their-deadline = Время соперника истекает { $date }.
prompt-their-leave = { $opponent } в отпуске до { $date }.
moves-title = Ходы, известные вам
moves-hidden = скрыт
moves-left-out = Ранние ходы ({ $count }) здесь опущены; они есть в текстовой части письма.
preview-headline = проверка, ничего ещё не сыграно
preview = Я прочитал ваши попытки так: { $tries }. Ответьте «подтверждаю», чтобы я их испробовал, или пришлите другой список.

## The desk

desk-headline = { $count ->
    [0] ваша сводка пуста
    [one] ваша сводка: вашего хода ждёт { $count } партия
    [few] ваша сводка: вашего хода ждут { $count } партии
   *[other] ваша сводка: вашего хода ждут { $count } партий
}
desk-answer-headline = { $count ->
    [0] ответ на сводку принят
    [one] ответ на сводку принят, и в { $count } партии ход всё ещё за вами
   *[other] ответ на сводку принят, и в { $count } партиях ход всё ещё за вами
}
desk-page-headline = { $headline } (часть { $page })
desk-prompt = Напишите по строке на каждую партию, в которой хотите ответить: её обозначение, двоеточие и попытки, например «{ $game }: { $example }». Команды для партии пишутся так же, например «{ $game }: ничья».
desk-still-waiting = { $count ->
    [1] В вашем письме нет ответа по партии { $games }, и она всё ещё ждёт вашего хода.
   *[other] В вашем письме нет ответа по этим партиям, и они всё ещё ждут вашего хода: { $games }.
}
desk-goes-on = Остальные партии придут другим письмом. На каждое письмо отвечайте по его партиям.
desk-button = Ответить на все одним письмом
desk-first-move = ваш первый ход
desk-last-known = последнее известное: { $moves }
desk-message = есть сообщение
desk-offer = предложена ничья
desk-time-left = осталось: { $time }
desk-under-an-hour = меньше часа
desk-latest-moves = Правила: { $rules }. Последние ходы: { $moves }.

## Buttons, and the board to tap

button-reply = Отправить «{ $command }»
tap-link = Отметить попытки на доске
tap-title = Ваши попытки
tap-needs-script = Этой странице нужен JavaScript. Попытки можно и просто написать в ответ на письмо.
tap-broken = Ссылка неполная. Откройте ту, что в письме о вашем ходе, или напишите попытки в ответ на него.
tap-board = Доска
tap-how = Коснитесь фигуры, затем поля, или перетащите её. Будет сыграна первая возможная попытка.
tap-how-push = Сдвиньте пешку соперника: коснитесь её, затем поля перед ней.
tap-behind = Доска не показывает того, что от вас ещё скрыто.
tap-assumed = Доска предполагает, что на каждом прежнем шаге сыграна последняя попытка.
tap-picked = Теперь коснитесь цели. Точки: вероятные ходы, кольца: только взятия.
tap-empty = пусто
tap-likely = вероятно, возможно
tap-free = только как взятие
tap-unlikely = На этой доске это выглядит невозможным.
tap-step-move = Ход
tap-step-push = Сдвиг
tap-choose = Выберите фигуру, в которую превратится пешка.
tap-drop = Выставить фигуру
tap-dropping = Теперь коснитесь поля, куда её выставить.
tap-added = Добавлено:
tap-twice = Уже есть в списке:
tap-removed = Удалено:
tap-up = Пробовать раньше
tap-down = Пробовать позже
tap-remove = Удалить
tap-send = Открыть ответ
tap-copy = Копировать
tap-copied = Скопировано. Вставьте список в ответ на письмо с этой ссылкой.
tap-copy-by-hand = Скопируйте выделенный текст и вставьте его в ответ на письмо с этой ссылкой.
tap-not-sent = Ничего не сыграно, пока вы не отправите письмо.
tap-practice = Эта доска для тренировки. В партии каждое письмо о ходе ведёт к вашей собственной.
tap-possible = Возможных скрытых ходов:
tap-uncounted = Скрытых ходов слишком много, чтобы их сосчитать, поэтому потерь может быть больше, чем отмечено.
tap-last-seen = в тумане, раньше здесь было:

## Plans and notes

plan-title = Ваш план, которого соперник не видит:
plan-if = { $count ->
    [1] Если следующим ходом, который вы узнаете, будет { $moves }, я попробую за вас { $tries }.
   *[other] Если следующими ходами, которые вы узнаете, будут по порядку { $moves }, я затем попробую за вас { $tries }.
}
plan-next = Когда ход перейдёт к вам и ни одно условие не подойдёт, я попробую за вас { $tries }.
plan-any-move = любой ход
plan-condition-turn = Условие начинается с { $released }-го хода { $side ->
    [white] чёрных
   *[black] белых
}, который скрыт до начала вашего { $number }-го хода. Попытки в условии относятся к этому вашему ходу.
plan-nothing-released = К началу вашего { $number }-го хода { $first }-й ход { $side ->
    [white] чёрных
   *[black] белых
} ещё скрыт, и вы не узнаете ни одного хода, поэтому ни одно условие не может подойти. Для этого хода используйте «следующий:».
plan-never-released = В этой партии ходы не раскрываются, поэтому ни одно условие не может подойти.
plan-played = Я сыграл по вашему плану:
plan-no-fit = Ваш план не сработал: ни одно его условие не подошло. Он удалён.
plan-draw-offered = Ваш план не сработал, так как вам предлагают ничью. Он удалён.
plan-unreadable = Ваш план не сработал, так как я не смог прочитать «{ $word }» в этой позиции: { $why }. Он удалён.
plan-rejected = Ваш план не сработал: все его попытки отклонены ({ $tries }). Он удалён.
your-note = Ваша заметка:
your-message = Ваше сообщение:
unused-lines = Эти строки вашего письма я не использовал и никому не передал:

## Boards

caption-own-pieces = На доске только ваши фигуры.
caption-behind = Доска ещё не показывает { hidden-turns }.
caption-current = Доска показывает все сделанные ходы.
caption-hands = В резервах может быть больше, чем показано.
caption-fog = На доске то, что сейчас видят ваши фигуры.
caption-fog-waiting = На доске то, что видят ваши фигуры до хода соперника.
board-fog-sign = Знаком * отмечены поля в тумане.
board-last-seen = Там, где теперь туман, раньше стояли, но могли уйти: { $pieces }.
board-capitals = Белые фигуры обозначены прописными буквами.
board-alt = Доска со стороны { $side ->
    [white] белых
   *[black] чёрных
}. Белые: { $white }. Чёрные: { $black }.
board-alt-no-pieces = не показаны
board-hands = Резерв: белые — { $white }; чёрные — { $black }.
board-hand-empty = ничего
board-hand-hidden = скрыт
board-checks = До победы осталось шахов: белым — { $white }, чёрным — { $black }.
board-key-released = последний раскрытый ход
board-key-own = уголки: ваш последний ход
board-key-endangered = точка: возможно, уже взята
board-key-fog = туман
board-key-lost = что изменил у вас ход соперника
board-key-last-seen = Маленькие бледные фигуры видели там в последний раз, но они могли уйти.
borrowed-title = Заимствованные ходы на показанной доске
borrowed-column-piece = Фигура
borrowed-column-lenders = Ходит как
borrowed-piece = { $piece } { $side ->
    [white] белых
   *[black] чёрных
} на { $square }
borrowed-pawn = { $side ->
    [white] белая пешка
   *[black] чёрная пешка
}
borrowed-nothing = никак

## Hints

hint-remaining = { $count ->
    [one] возможен { $count } скрытый ход
    [few] возможны { $count } скрытых хода
   *[other] возможны { $count } скрытых ходов
}
hint-counted = Подсказка: { hint-remaining }.
hint-listed = Подсказка: { hint-remaining }: { $moves }.
hint-sample = Подсказка: возможных скрытых ходов слишком много, чтобы их сосчитать. Дальнейшее основано на выборке из { $count }.
hint-safe = Ни при одном из них вы не теряете фигур.
hint-unsure = В выборке потерь нет, но какие-то ваши фигуры всё же могут быть взяты.
hint-losses-called = Судья объявил о каждой вашей потере.
hint-endangered-or-more = Возможно, вы уже потеряли то, что стоит на { $squares }, и не только это.
hint-endangered = Возможно, вы уже потеряли то, что стоит на { $squares }.
hint-fog-counted = Подсказка: позиций, согласных со всем, что вы видели: { $count }.
hint-fog-sample = Подсказка: подходящих позиций слишком много, чтобы их сосчитать. Дальнейшее основано на выборке из { $count }.
hint-fog-threatened = Не менее чем в десятой их части под невидимым ударом: { $pieces }.
hint-fog-attacked = Наверняка под невидимым ударом: { $pieces }.
hint-fog-calm = Каждой вашей фигуре, не считая пешек, в девяти из десяти таких позиций ничего не грозит из тумана.
hint-fog-safe = Ни на одну вашу фигуру, не считая пешек, из тумана не нападают.

## Receipts

verdict = { $step } { $accepted ->
    [yes] принят
   *[no] отклонён
}
receipt-played = ваш ход сделан
receipt-played-subject = сыграно { $moves }
receipt-goes-on-subject = после { $moves } ход всё ещё ваш
receipt-goes-on = ваш ход продолжается
receipt-all-rejected = возможных ходов не нашлось, попробуйте ещё
receipt-calls = После { $step } судья объявляет: { $calls }.
receipt-in-hand = К вам в резерв попадает: { $piece }.
receipt-game-over = Партия окончена. Результат придёт отдельным письмом.
receipt-summary = Проверено попыток: { $count }, а сыграно { $moves }.
receipt-try-the-king = Возможно, вашему королю объявлен шах, которого вы не видите. Слова «ходы королём» в списке означают все его шаги.
receipt-try-a-capture = Возможно, у вас есть взятие, которого вы не видите. Тогда допустимо только взятие.
note-all-rejected = Остаток письма пропущен, так как все попытки одного из списков отклонены.
note-game-over = Остаток письма пропущен, так как партия окончена.
note-check-ended-moves = Остаток письма пропущен, так как шах завершил вашу серию.
note-no-more-steps = Остаток письма пропущен, так как в вашем ходе больше не было шагов. Попытки одного шага разделяйте запятыми.
note-unreadable = Остаток письма пропущен, так как я не смог прочитать «{ $word }»: { $why }.
note-too-many-rejections = На этом шаге отклонено более { $most } разных попыток. Я по-прежнему проверяю каждую, но больше их не записываю.
note-offer-waits = Ваше предложение ничьей дойдёт до соперника, когда вы завершите ход.
note-offer-goes = Ваше предложение ничьей уходит сопернику сейчас.
note-message-waits = Ваше сообщение дойдёт до соперника, когда вы завершите ход.
note-gift-waits = Добавленное время соперник получит вместе с очередью хода.
note-message-goes = Ваше сообщение уходит сопернику сейчас.
note-words-not-passed-on = Остальные ваши слова я не передал. Чтобы написать сопернику, начните строку со слова «сказать:».
note-comma-gave-fallback = Остаток списка не сыгран: после запятой идёт запасная попытка для того же шага. Чтобы указать и следующий шаг, поставьте перед ним слово «затем».

## News of a game

news-draw-offered = вам предлагают ничью
news-draw-offer-made = вы предложили ничью
news-draw-declined = ничья отклонена
news-computer-declines = компьютер отклоняет ничью
news-message = вам сообщение
news-message-answer = Чтобы ответить, начните строку со слова «сказать:».
news-message-passed-on = ваше сообщение передано
news-plan = ваш план
news-no-plan = у вас нет плана
news-noted = { $kept ->
    [yes] ваша заметка сохранена
   *[no] ваша заметка удалена
}
news-time-given = { $own ->
    [yes] вы добавили сопернику { days }
   *[no] соперник добавляет вам { days }
}
news-leave = ваш соперник в отпуске до { $until }
news-leave-booked = ваш соперник будет в отпуске с { $from } до { $until }
news-restored = восстановлена из резервной копии, игра вернулась к состоянию на { $date }
game-lost-headline = запись { $named ->
    [yes] { $game }
   *[no] партии { $game }
} утрачена
game-lost = Клуб восстановлен из резервной копии от { $date }. Партия { $game } началась позже, поэтому записи о ней у меня нет, и она не засчитывается. Мне очень жаль. Вызовите соперника снова или обратитесь к модератору.
stopped-ended-headline = { the-game }: модератор завершил её
stopped-ended = Запись этой партии повреждена, поэтому я не могу показать её ходы.
deed-paused = модератор остановил часы
deed-resumed = модератор снова пустил часы
deed-extended = модератор добавил игроку { $name } { days }
deed-banned = модератор заблокировал игрока { $name }
deed-unbanned = модератор разблокировал игрока { $name }
deed-revealed = модератор просмотрел скрытые ходы и письма
deed-revealed-outbox = модератор просмотрел список неотправленных писем этой партии
deed-revealed-trace = модератор просмотрел журнал писем этой партии
deed-ended = модератор завершил партию
deed-resent = модератор повторно разослал уведомления
deed-corrected = модератор исправил результат с { $from } на { $to }
deed-reopened = модератор возобновил партию
deed-changed-address = модератор изменил адрес игрока { $name }
deed-renamed = модератор изменил имя игрока на { $name }
deed-merged = модератор объединил две записи под именем { $name }
deed-entered = модератор записал игрока { $name }
deed-withdrew = модератор снял игрока { $name }
deed-aborted-tournament = модератор отменил турнир
deed-announced = модератор разослал объявление
deed-imported-games = модератор импортировал партии
deed-imported-members = модератор импортировал участников
deed-forgot = модератор стёр данные игрока
deed-admitted = модератор принял в клуб: { $name }
deed-resumed-player = модератор снова запустил часы игрока { $name }
deed-paused-player = модератор остановил все часы игрока { $name }
deed-dropped-some-mail = модератор отменил неотправленные письма
deed-retried-mail = модератор повторил отправку всех ожидающих писем
deed-started = модератор начал партию
deed-advice = Если это ошибка, напишите в клуб строку, которая начинается со слова «модератору:».
moderators-reason = Причина, указанная модератором:
corrected = Рейтинги и таблицы теперь такие, какими были бы при этом результате.
corrected-late = Пары следующих туров, которые уже начались, остаются прежними, в том числе в турнире на выбывание.
reopened = Партия продолжается с места окончания, и её результат больше не действует. Вы оба видели истинную картину до этого места, включая все скрытые ходы; но доска ниже по-прежнему показывает лишь то, что позволяет задержка.
presence-headline = соперник не сделал хода; пожалуйста, подтвердите свою явку
presence-prompt = Если его время истечёт, вам засчитают победу из-за неявки. Но если не явятся оба, очка не получит никто. Поэтому ответьте на это письмо «статус».
deed-dropped-mail = модератор отменил неотправленные письма игроку { $name }

## A game's history

history-offered = { side } предложили ничью
history-declined = { side } отклонили ничью
history-gave = { side } добавили сопернику { days }
history-ended = партия окончилась { $score } ({ reason })
history-restored = восстановлена из резервной копии от { $time }
history-imported = сделанные ходы импортированы
history-bounced = уведомление о ходе для { $side ->
    [white] белых
   *[black] чёрных
} вернулось{ $held ->
    [yes] , и часы остановлены
   *[no] { "" }
}
history-refused = письмо { $side ->
    [white] белых
   *[black] чёрных
} ничего не изменило: { $cause }
history-judged = письмо { $side ->
    [white] белых
   *[black] чёрных
}: проверено попыток: { $count }{ $ended ->
    [yes] , ход завершён
   *[no] { "" }
}
history-ended-turn = письмо { $side ->
    [white] белых
   *[black] чёрных
} завершило ход

## A finished game

reason = { $reason ->
    [checkmate] мат
    [stalemate] пат
    [goal] король достиг цели
    [checks] объявлен последний шах
    [king-taken] король взят
    [explosion] король взорван
    [extinction] потеряна последняя фигура одного вида
    [no-pieces] не осталось фигур
    [bare-king] голый король
    [repetition] троекратное повторение позиции
    [no-progress] слишком много ходов без взятий и ходов пешкой
    [dead-position] ни одна сторона не может поставить мат
    [no-safe-push] любой сдвиг дал бы шах сдвигающему
    [promotion-check] сдвинутая пешка превратилась с шахом
    [resignation] сдача
    [agreement] по соглашению
    [time] просрочка времени
    [forfeit] неявка
    [double-forfeit] неявка обоих
    [unrecorded] причина не записана
    [adjudication] решение модератора
   *[aborted] отменена
}
result-won = вы выиграли ({ reason })
result-lost = вы проиграли ({ reason })
result-drawn = ничья ({ reason })
result-aborted = отменена и не засчитывается
result-players = Белые: { $white }, чёрные: { $black }. Играли по правилам { $rules }.
result-rating = Ваш рейтинг меняется с { $before } на { $after }.
result-forfeit = В этой партии очков не получает никто. Если вы были готовы играть, напишите модератору: начните ответ с «модератору:».
score-by-forfeit = { $score }, неявка
result-prompt = Ответьте «повтор», чтобы просмотреть, что видел каждый из вас, «разбор», чтобы узнать мнение компьютера, или «реванш», чтобы сыграть снова.
result-link = Любой может просмотреть её на сайте клуба:
result-caption = Истинная заключительная позиция.
result-moves-title = Вся партия
result-rejected-title = Отклонённые попытки
replay-headline = { the-game }: просмотр
replay-mail = Откройте приложенную страницу в браузере. Она показывает партию ход за ходом: истинную доску и то, что видел каждый игрок.
replay-title = Партия { $game }: { $white } — { $black }
replay-intro = { $rules }. Результат: { $score } ({ reason }).
replay-keys = Листайте партию кнопками или клавишами со стрелками.
replay-button-start = Начало
replay-button-back = Назад
replay-button-next = Вперёд
replay-button-end = Конец
replay-button-flip = Поворот
replay-moves = Ходы
replay-key-rejected = Знак † стоит у хода, перед которым были отклонённые попытки.
replay-key-note = Знак ? стоит у хода с замечанием компьютера.
replay-start = Начальная позиция
replay-rejected = , после отклонённых попыток: { $tries }
replay-last-tries = Затем { side } попробовали, но безуспешно: { $tries }.
replay-result = Результат: { $score } ({ reason }).
replay-truth = Настоящая доска
replay-truth-marked = Жёлтым отмечен только что сделанный ход.
replay-view = Глазами { $side ->
    [white] белых
   *[black] чёрных
} ({ $name })
replay-nothing-hidden = Ничего не скрыто.
replay-possible = { $count ->
    [one] Возможен { $count } скрытый ход
    [few] Возможны { $count } скрытых хода
   *[other] Возможны { $count } скрытых ходов
}.
replay-too-many = Возможных скрытых ходов слишком много, чтобы их сосчитать.
replay-wrong-marked = Фигур на красных полях там на самом деле нет.
replay-fog = Серые поля скрыты туманом. Бледные фигуры видели там в последний раз.
review-headline = компьютерный разбор
review-intro = Каждый список я оценивал по тому, что мог знать игрок, а не по истинной позиции. Числа показывают, какая доля очка стояла на кону. Они получены коротким перебором, так что считайте их ориентиром.
review-intro-open = Числа показывают, какая доля очка стояла на кону. Они получены коротким перебором, так что считайте их ориентиром.
review-cut-short = Партия длинная, поэтому я разобрал её только до хода { $number }.
review-side = { $side ->
    [white] Белые
   *[black] Чёрные
} ({ $name })
review-no-mistake = Заметных ошибок я не нашёл.
review-blunder = Ход { $number }, { $tries }: зевок, который стоил { $percent }%.
review-inaccuracy = Ход { $number }, { $tries }: неточность, которая стоила { $percent }%.
review-better = Я бы отправил { $tries }.
review-got-away = Повезло: из-за скрытых ходов вышло лучше, чем заслуживалось.
review-made-worse = Из-за невезения вышло ещё хуже.
review-bad-luck = Больше всего не повезло на { $number }-м ходу, при { $tries }: скрытые ходы стоили { $percent }%, и предвидеть это было нельзя.
review-caption = Доска, какой её видели { side } на { $number }-м ходу.
review-supposed = Допустим, у соперника стояло: { $pieces }. Это было не так, но с этим надо было считаться.
review-as-shown = Допустим, фигуры соперника оставались на известных местах.
review-punished = На { $played } следует { $answer }.
review-was-threatened = Эта угроза существовала ещё до хода.
review-missed = Упущен ход { $step }.
review-saves = Ход { $step } этому помешал бы.
review-left-the-king = На настоящей доске после этого можно было взять короля.
review-point-wins = Это сразу выигрывает.
review-point-forces = Это выигрывает при любой защите.
review-point-takes = Взятие: { $piece }.
review-point-threatens-win = Это грозит выигрышем: { $next }.
review-point-threatens = Это грозит ходом { $next }; под ударом: { $piece }.
review-positional = Прямого опровержения нет: просто мой выбор ведёт к лучшей позиции.
review-sequel = В партии последовало { $step }.
review-unseen-piece = На { $square } этой фигуры ({ $piece }) видно не было, но она могла туда попасть.
review-sure = Можно было вычислить, что ход { $step } возможен при любых скрытых ходах.
review-chance = Судя по известному, ход { $step } был возможен с вероятностью около { $percent }%.
review-unseen-check = Король был под невидимым ударом с вероятностью около { $percent }%.
review-unseen-loss = Фигура на { $square } была уже взята с вероятностью около { $percent }%.
review-attached = На приложенной странице можно просмотреть партию с этими примечаниями.

## Teaching

lesson-title = Как устроена эта игра
lesson-open = Ничего не скрыто. Отвечайте своим ходом на каждое уведомление. Можно указать несколько; будет сыгран первый возможный по правилам.
lesson-lag = { $turns ->
    [1] Это Lag Chess, шахматы с задержкой: вы отвечаете на последний ход соперника, не зная его. Доска, которую я присылаю, всегда отстаёт на один ход, так что ваша фигура может быть уже взята, а король под шахом, и вы об этом не знаете.
   *[other] Это Lag Chess, шахматы с задержкой: вы играете, не зная последних ходов соперника (их { $turns }). Доска, которую я присылаю, отстаёт на столько же, так что ваши фигуры могут быть уже взяты, а король под шахом, и вы об этом не знаете.
}
lesson-lag-no-check = Это Lag Chess, шахматы с задержкой: вы играете, не зная последних ходов соперника. Скрыто ходов: { $turns }. Доска, которую я присылаю, отстаёт на столько же, так что ваши фигуры могут быть уже взяты без вашего ведома.
lesson-infinity = Вы видите только свои фигуры и до конца партии не узнаёте ни одного хода соперника.
lesson-fog = Это Fog of War, шахматы в тумане: вы видите свои фигуры и все поля, на которые они могут пойти, и больше ничего. Пешка не видит того, что её блокирует. Вам сообщают, какую вашу фигуру взяли, но не ход соперника.
lesson-fog-king = Шаха и предупреждений нет. Король может встать под удар или рокировать через битое поле, а взявший короля выигрывает.
lesson-fog-moves = Вы видите, какие ходы возможны, поэтому достаточно одного. Можно указать несколько: будет сыгран первый возможный.
lesson-tries = Поэтому вы присылаете список попыток, начиная с лучшей. Я проверяю их на истинной доске и играю первую возможную по правилам. Вы узнаёте, какие отклонены, но не узнаёте ни причины, ни того, взяли ли вы что-нибудь и дали ли шах. Соперник ваших отклонённых попыток не видит.
lesson-order-of-tries = Отклонённая попытка ничего не стоит, поэтому ставьте желанные взятия в начало, а задуманный ход в конец. Но ход фигуры будет сыгран, даже если он ничего не берёт. Бесплатны лишь два вида попыток, ведь они возможны, только когда есть что взять: ответное взятие на поле вашей же фигуры и взятие пешкой.
lesson-shorthand = Все такие попытки можно назвать двумя выражениями, поэтому обычный список выглядит так: «ответные взятия, взятия пешками, { $example }», с вашим ходом в конце. «ответное взятие e5» означает взятия на одном поле, а «ходы королём» означает все шаги короля. Попыткой служат любые два поля.
lesson-umpire = Судья делает исключение: обе стороны узнают, где взята фигура и что объявлен шах.
lesson-kriegspiel = Судья также говорит, можете ли вы бить пешкой, а сопернику сообщает этот ответ и число ваших неудачных попыток.
lesson-doublemove = Белые начинают одним ходом, а дальше каждая сторона делает по два хода подряд.
lesson-progressive = В первой серии один ход, в следующей два, затем три и так далее.
lesson-series = Первый ход серии должен защищать от шаха, а ход с шахом завершает серию.
lesson-avalanche = Каждый ход заканчивается сдвигом: вы продвигаете одну пешку соперника на поле вперёд. Он узнаёт об этом сразу.
lesson-mate = Мат приносит победу. Я сразу объявляю об окончании, а затем показываю вам всё.
lesson-end = Я сразу объявляю об окончании, а затем показываю вам всё.

## The rules of a variant

rules-headline = как устроена игра «{ $title }»
rules-board = В игру «{ $title }» играют на доске { $files } на { $ranks }. Мат приносит победу.
rules-board-by = В игру «{ $title }» (автор { $inventor }) играют на доске { $files } на { $ranks }. Мат приносит победу.
rules-mateless = { $title }: игра идёт на доске { $files } на { $ranks }.
rules-mateless-by = { $title } (автор — { $inventor }): игра идёт на доске { $files } на { $ranks }.
rules-differences-title = Чем отличается от шахмат
rules-caption = Начальная позиция.
rules-pieces-title = Как ходят фигуры
rules-unorthodox-title = Сказочные фигуры
rules-special-title = Особые ходы
rules-promotion = Пешка, дошедшая до последней горизонтали, превращается в одну из этих фигур: { $pieces }.
rules-promotion-by-side = На последней горизонтали белая пешка превращается в одну из этих фигур: { $white }. Чёрная — в одну из этих: { $black }.
rules-double-step = Пешка со своей второй горизонтали может пойти на два поля, и тогда её можно взять на проходе.
rules-lent-pawn = Пешка передаёт свой ход и взятие в собственном направлении, но не свои привилегии.
rules-castling = { $side ->
    [white] Белые
   *[black] Чёрные
} рокируют с фигурой на { $square } ({ $piece }), ставя короля на { $landings }.
rules-castling-shuffled = { $word } ставит короля на { $king }, а его фигуру ({ $piece }) на { $rook }, где бы они ни стояли вначале. Можно записать это и как ход короля на поле этой фигуры.
rules-castling-one-step = Чтобы рокировать на { $landing }, напишите { $from }-{ $to }.
rules-no-castling = Рокировки нет.
rule-shuffled = В начале партии фигуры на горизонтали короля расставляются случайно, одинаково у обеих сторон. Расстановку видят оба.
rule-no-check = Шаха нет: король может встать под удар, и его можно взять.
rule-royal = Шах и мат объявляются не королю, а этой фигуре: { $piece }.
rule-kingless = Короля нет у одной стороны: { side } проигрывают, когда взята их последняя фигура.
rule-king-taken = Побеждает тот, кто возьмёт короля.
rule-extinction = Вы проигрываете, когда у вас не остаётся ни одной фигуры одного из этих видов: { $pieces }.
rule-goal = Если король дойдёт до { $squares }, { side } побеждают.
rule-goal-rank = Если король дойдёт до горизонтали { $rank }, { side } побеждают.
rule-equalising-move = Если чёрный король приходит сразу вслед за белым, партия заканчивается вничью.
rule-winning-checks = Побеждает тот, кто объявит { $count }-й шах.
rule-checks-forbidden = Нельзя ни объявлять шах, ни оставлять своего короля под ударом.
rule-must-capture = Если можно взять, брать обязательно.
rule-stalemate-wins = Вы побеждаете, когда у вас не остаётся фигур или ходов.
rule-stalemate-loses = Тот, кому пат, проигрывает.
rule-bare-king = Оставшись с одним королём, вы проигрываете. Если же следующим ходом вы оголите и чужого короля, будет ничья.
rule-drops = Взятая фигура попадает к вам в резерв, превращённая — как пешка. Вместо хода можно выставить фигуру из резерва на пустое поле, например { $example }. Пешки не выставляются на первую и последнюю горизонтали.
rule-explosions = При каждом взятии взрываются обе фигуры и все соседние, кроме пешек. Кто взорвёт чужого короля, побеждает. Своего взрывать нельзя, поэтому король никогда не берёт, а стоящим рядом королям нельзя объявить шах.
rule-move-limit = Ничья наступает, когда число ходов каждой стороны без взятий и ходов пешками достигает { $moves }.
rule-no-move-limit = Правила пятидесяти ходов нет.
rule-may-promote = Превратиться она может уже со своей горизонтали { $rank }. Если там не назвать фигуру, она останется пешкой.
rule-must-promote = Она превращается, как только дойдёт до своей горизонтали { $rank }.
rule-promotion-limits = После превращения фигур каждого вида не может быть больше, чем: { $limits }. Если превратиться не во что, пешка не может пойти на последнюю горизонталь.
rule-no-double-step = Двойного хода у пешек нет.
rule-double-step-from = Пешка может пойти на два поля со своей горизонтали { $ranks }.
rule-advance-to = Пешка может пойти на любое число полей до своей горизонтали { $rank }.
rule-en-passant = Тогда её можно взять на проходе на любом пройденном поле.
rule-en-passant-on = Взять её на проходе можно только на её горизонтали { $ranks }.
rule-no-en-passant = Взятия на проходе нет.
ruling-equalising-move = При игре с задержкой чёрным не сообщают, что настал этот последний ход.
ruling-checks = При игре с задержкой на вашей доске учтены только шахи известных вам ходов.
ruling-must-capture = При игре с задержкой вам не сообщают, что нужно брать: любая другая попытка просто отклоняется.
ruling-drops = При игре с задержкой в резервах видны только известные вам взятия. Пытаться выставить можно любую фигуру.
ruling-explosions = При игре с задержкой вы видите взрыв, даже свой, лишь когда узнаёте позицию перед ним. Взявшая фигура взрывается сама, поэтому ответных взятий не бывает.
ruling-fog-drops = В тумане виден только ваш резерв, и полей он не открывает. Можно попытаться выставить фигуру в туман.
ruling-fog-explosions = Однако в тумане ничто не мешает взорвать собственного короля, а это проигрыш.
rules-prompt = Чтобы попробовать, ответьте «вызвать компьютер { $variant }». Играть можно с любой задержкой.
rules-try-it = Чтобы попробовать, ответьте «вызвать компьютер { $rules }».
rules-piece-headline = как ходит { $piece }
rules-piece-home = Это фигура из игры «{ $title }». Чтобы узнать всю игру, ответьте «правила { $variant }».
rules-start = Начальная позиция: { $board }
piece = { $name } ({ $letter }) { $ways }.
piece-ways = { $first } или { $rest }
way-pawn = ходит на одно поле вперёд и бьёт на одно поле вперёд по диагонали
way-relay = ходит как любая фигура любого цвета, стоящая сейчас на той же вертикали, кроме себе подобных
way-line = { $shape ->
    [straight] по прямой
   *[diagonal] по диагонали
}
way-distance = на { $long } { $long ->
    [one] поле
    [few] поля
   *[other] полей
} { $shape ->
    [slanting] в одну сторону и на { $short } в другую
   *[other] { way-line }
}
way-step = ходит на одно поле { way-line }
way-slide = ходит на любое число полей { way-line }
way-short-slide = ходит { way-line } не дальше чем на { $range } { $range ->
    [one] поле
    [few] поля
   *[other] полей
}
way-leap = прыгает { way-distance }
way-ride = прыгает { way-distance } сколько угодно раз в одном направлении, пока поля приземления свободны
way-short-ride = прыгает { way-distance } до { $range } раз в одном направлении, пока поля приземления свободны
way-limited = { $way } ({ $limits })
way-only = только { $headings }
way-never-capturing = без взятия
way-only-capturing = только со взятием
way-cannon = ровно через одну фигуру
way-grasshopper = ровно через одну фигуру, на поле сразу за ней
way-lame = { $shape ->
    [slanting] если свободен путь, идущий сначала прямо, а затем по диагонали
   *[other] если путь свободен
}
heading-sideways = { $across ->
    [left] влево
    [right] вправо
   *[both] вбок
}
heading = { $ranks ->
    [0] { "" }
   *[other] на { $ranks }{ " " }
}{ $along ->
    [forward] вперёд
   *[backward] назад
}{ $across ->
    [left] { " " }влево
    [right] { " " }вправо
   *[both] { "" }
}

## The list of variants

variants-headline = во что можно сыграть
variants-intro = Игра задаётся вариантом, задержкой и порядком ходов в одной английской фразе, например «third runner lag 2 doublemove». По умолчанию это «chess lag 1». Ответьте «правила» с названием, чтобы узнать, как ходят фигуры варианта.
variants-title = Варианты
variants-group = { $group ->
    [inventors] Шахматы и игры Бетцы, Кнаппена и Фролова
    [lichess] Как на lichess
    [fairy] Другие фигуры, пешки и цели
    [large] Большие доски
    [historic] Из истории
   *[own] Игры этого клуба
}
variants-column-name = Название
variants-column-board = Размер
variants-by = { $title }, автор { $inventor }
variants-armies = Разные армии Ральфа Бетцы: любые две из { $armies }
words-title = Другие слова
words-column-word = Слово
words-column-meaning = Значение
words-lag = последние ходы соперника скрыты; lag 0 означает игру в открытую
words-infinity = вы видите только свои фигуры
words-umpire = взятия и шахи объявляются
words-kriegspiel = кригшпиль: lag infinity с судьёй, который сообщает также о пешечных взятиях и отклонённых попытках
words-fog = шахматы в тумане: видны только поля, на которые могут пойти ваши фигуры, а взявший короля выигрывает
words-doublemove = по два хода подряд, после первого хода белых
words-progressive = один ход, затем два, затем три и так далее
words-avalanche = каждый ход заканчивается сдвигом пешки соперника
words-hints = вам сообщают, какие скрытые ходы ещё возможны
words-clock = контроль времени; также 30 days + 2 days, 10 moves in 50 days, no clock
words-unrated = партия не меняет ваш рейтинг

## Help

help-headline = как играть
help-intro = Я веду шахматные партии по переписке, прежде всего в Lag Chess, где на последний ход соперника отвечают, не зная его.
help-prompt = Чтобы сразу начать, ответьте «вызвать компьютер». Чтобы сыграть с другом, укажите его адрес вместо «компьютер».
help-basics = Чтобы сделать ход, ответьте на последнее письмо о партии своими попытками, начиная с лучшей, и не меняйте тему. Команда занимает отдельную строку.
help-topics-title = Подробнее
help-column-topic = Тема
help-title = Команды
help-column-command = Пришлите
help-column-meaning = Чтобы
language-offer = Чтобы получать письма на другом языке, ответьте «language» с его кодом: { $languages }.
own-words-title = Команды на вашем языке
own-words-column-english = Английский
own-words-note = Английские слова тоже действуют всегда.
help-name = Другие игроки знают вас под именем { $name }.
help-on-headline = справка о «{ $keyword }»
help-on = Пришлите строку вида «{ $example }», чтобы { $meaning }.
topic-moves = как записывать попытки
topic-moves-text = Ответьте на последнее письмо о партии своими попытками, начиная с лучшей, по одной в строке или через запятую. Будет сыграна первая возможная по правилам. Пишите полной или краткой нотацией. Если в ходе несколько шагов, разделяйте списки словом «затем». Если что-то можно понять двояко, я ничего не играю и переспрашиваю.
topic-game = ничья, заметки и прочее в партии
topic-game-text = Эти команды пишут в ответе на письмо о партии. То, что заметил бы соперник, ждёт конца вашего хода, если отправлено вместе с попытками.
topic-plans = условные ходы
topic-plans-text = Пришлите план вместе с ходом или пока ждёте. Условие называет следующий ход, который вы узнаете; при задержке это не тот ход, на который вы отвечаете. Можно назвать несколько ходов подряд. При игре в открытую можно прислать целый вариант, как принято в игре по переписке, например «если 1...e5 2.Кf3 Кc6 3.Сb5». Условия проверяются раньше, чем «следующий:», и действует более точное из них. Если ничто не подошло, все попытки невозможны или вам предлагают ничью, придёт обычное уведомление.
topic-desk = много партий в одном письме
topic-desk-text = Это одно письмо со всеми партиями, где ход за вами. Отвечайте по строке на партию: её обозначение, двоеточие и попытки. После «сводка ежедневно» сводка приходит каждое утро вместо уведомлений о ходе и напоминаний; «сводка ежедневно 18» задаёт час, а «сводка выкл» отключает её. Часы идут как обычно, а партии, где на ход меньше двух дней, сохраняют свои уведомления.
topic-challenges = как начать партию
topic-challenges-text = В правилах указывают название варианта и любые из слов ниже, в любом порядке. Чтобы добавить к приглашению пару слов, напишите под вызовом строку, которая начинается со слова «сказать:».
topic-tournaments = о турнирах
topic-tournaments-text = На турнир можно записаться до его начала. Потом его партии приходят, как любые другие.
topic-club = о рейтингах, результатах и модераторе
topic-club-text = Другие видят ваше имя, рейтинги и результаты, но не ваш адрес.
topic-settings = отпуск, ваше имя и вид моих писем
topic-settings-text = Ваш адрес в письме может указать кто угодно, поэтому я прошу подтвердить эти команды, если они пришли не в ответ на моё недавнее письмо.
welcome-headline = добро пожаловать; до первой партии всего один ответ
welcome-prompt = Ответьте «играть компьютер», и я начну партию и буду объяснять по ходу дела.
welcome-more = Чтобы сыграть с другом, ответьте «вызвать» и укажите его адрес.
usage-preview = увидеть, как я читаю ваши попытки, прежде чем они будут сыграны
usage-careful = сначала проверять каждый список; «осторожность выкл» это отключает
usage-status = снова получить текущее уведомление о партии; для другой партии добавьте её обозначение
usage-draw = предложить ничью или принять предложенную
usage-resign = сдать партию
usage-say = передать строку сопернику
usage-replay = получить оконченную партию как страницу для просмотра; для другой партии добавьте её обозначение
usage-review = узнать худшие ходы каждой стороны в оконченной партии; для другой партии добавьте её обозначение
usage-rematch = предложить реванш со сменой цвета
usage-challenge = пригласить игрока по адресу или имени либо компьютер; правила и цвет необязательны
usage-accept = принять приглашение
usage-decline = отклонить приглашение или ничью
usage-seek = сыграть со следующим, кто подаст заявку с теми же правилами
usage-seeks = увидеть открытые заявки
usage-cancel = отозвать свои заявки и вызовы; для одного добавьте имя или номер
usage-games = увидеть свои партии, начиная с самой срочной
usage-rules = узнать правила варианта; без названия перечисляет все
usage-ratings = увидеть рейтинг-листы
usage-standings = увидеть турнирные таблицы; для одной добавьте обозначение
usage-tournaments = увидеть открытые и идущие турниры
usage-join = записаться на турнир
usage-withdraw = выйти из турнира, сдав свои партии в нём
usage-bye = пропустить этот тур швейцарки и получить пол-очка; «нет» в конце отменяет пропуск
usage-moderator = написать модератору
usage-announcements = больше не получать объявлений; «объявления вкл» возвращает их
usage-leave = остановить все свои часы; «отпуск до 2030-07-14» называет последний день, а «отпуск 5 дней с 2030-07-01» назначает отпуск заранее
usage-back = досрочно закончить отпуск или отменить ближайший назначенный
usage-name = выбрать короткое имя, которое набирают другие
usage-my-data = получить всё, что клуб хранит о вас
usage-full-name = выбрать имя, которое видят другие, на любом алфавите
usage-timezone = видеть сроки в своём часовом поясе
usage-language = получать письма на этом языке
usage-notation = читать и писать ходы буквами этого языка или фигурками («figurines»)
usage-plain = получать письма только текстом
usage-html = получать письма с картинками
usage-address = сменить адрес, на который мы пишем
usage-private = не показывать ваше имя и товарищеские партии на сайте клуба
usage-public = снова появиться на сайте
usage-stop = больше не получать приглашений
usage-start = снова получать приглашения
usage-forget = стереть ваше имя и адреса
usage-confirm = выполнить просьбу, о которой спрашивает письмо
usage-help = получить первую страницу справки
usage-note = хранить личную заметку в письмах этой партии; «заметка выкл» удаляет её
usage-give = добавить сопернику времени
usage-abort = отменить партию до своего первого хода
usage-next = испробовать эти ходы, как только очередь перейдёт к вам
usage-if = испробовать эти ходы, если следующим вы узнаете именно этот ход
usage-plan = увидеть свой план; «план выкл» удаляет его
usage-desk = получить одно письмо со всеми партиями, где ход за вами
usage-receipts = не получать квитанцию, когда принята первая же попытка; «квитанции вкл» возвращает её
usage-players = увидеть список игроков
usage-profile = увидеть рейтинги и результаты игрока
usage-history = увидеть свои оконченные партии
usage-pgn = получить свои оконченные партии файлом; для одной добавьте обозначение

## Challenges and seeks

invitation-headline = { $name } вызывает вас на партию; примите или отклоните
invitation-from = { $name } приглашает вас сыграть по переписке в игру «{ $title }». Вы будете играть { $side ->
    [white] белыми
   *[black] чёрными
}.
invitation-from-address = { $name } ({ $address }) приглашает вас сыграть по переписке в игру «{ $title }». Вы будете играть { $side ->
    [white] белыми
   *[black] чёрными
}.
invitation-terms = Условия: { $terms }.
invitation-prompt = Ответьте «принять» или «отклонить» до { $date }.
invitation-stop = Чтобы больше не получать приглашений, ответьте «стоп».
challenged-headline = вы вызвали игрока { $name }
challenged = Вы будете играть { $side ->
    [white] белыми
   *[black] чёрными
} на условиях { $terms }. Приглашение действует { days }.
seek-headline = ваша заявка открыта
seek-open = Партия начнётся, когда кто-то ещё подаст заявку на { $terms }. Заявка действует { days }.
challenge-declined-headline = { $name } отклоняет ваш вызов
challenge-expired-headline = срок вашего вызова игроку { $name } истёк
seek-expired-headline = срок вашей заявки истёк
challenge-expired = Никто не согласился на партию ({ $terms }).

## Requests that wait for a confirmation

confirm-headline = пожалуйста, подтвердите просьбу
confirm-asked = От вашего имени попросили:
confirm-prompt = Чтобы я это выполнил, ответьте «подтверждаю» в течение недели.
confirm-ignore = Если это были не вы, оставьте письмо без ответа, и ничего не произойдёт.
asked-terms = { $terms }{ $side ->
    [white] , белыми
    [black] , чёрными
   *[none] { "" }
}
asked-challenge = Предложить партию игроку { $opponent }: { asked-terms }.
asked-challenge-unnamed = Предложить партию сопернику, названному в просьбе: { asked-terms }.
asked-seek = Подать заявку на партию: { asked-terms }.
asked-cancel = Отозвать ваши заявки и вызовы.
asked-name = Сменить ваше имя на { $name }.
asked-no-full-name = Показывать вас только под коротким именем.
asked-full-name = Показывать вас как { $name }.
asked-name-unnamed = Сменить ваше имя на указанное в просьбе.
asked-timezone = Показывать ваши сроки в поясе { $zone }.
asked-language = Писать вам на этом языке: { $language }.
asked-notation = Читать и писать ваши ходы буквами { $letters }.
asked-plain = Присылать вам письма только текстом.
asked-html = Присылать вам письма с картинками.
asked-invitations-on = Снова присылать вам приглашения.
asked-invitations-off = Больше не присылать вам приглашений.
asked-leave = Взять отпуск на { days }.
asked-back = Закончить ваш отпуск.
asked-address = Впредь слать ваши письма на { $address }.
asked-address-unnamed = Впредь слать ваши письма на другой адрес.
asked-move-here = Впредь слать письма одного из игроков на этот адрес.
asked-alias = Считать письма с адреса { $address } вашими. Оттуда пришёл ответ на одно из ваших писем, и он ничего не сыграл.
asked-alias-unnamed = Считать письма с другого адреса вашими. Оттуда пришёл ответ на одно из ваших писем, и он ничего не сыграл.
asked-forget = Забыть вас: идущие партии будут сданы, а имя и адреса стёрты. Мне недоступны уже отправленные письма, написанное другими игроками, собственные файлы и журналы модератора, прежние резервные копии и копии сайта.
asked-words = В приглашении будет сказано: «{ $words }»
asked-cancel-one = Отозвать одну вашу заявку или вызов.
asked-leave-from = Взять отпуск на { days } с { $date }.
asked-leave-until = Взять отпуск до { $date }.
asked-desk-daily = Присылать вам сводку каждый день в { $hour }:00 вместо уведомлений о ходе.
asked-desk-off = Снова присылать вам уведомления о ходе вместо ежедневной сводки.
asked-receipts = { $wanted ->
    [yes] Присылать вам все квитанции.
   *[no] Не присылать квитанцию, когда принята первая же попытка.
}
asked-enter = Записать вас на турнир { $tournament }.
asked-withdraw = Снять вас с турнира { $tournament }. Оставшиеся в нём партии вы проиграете.
asked-bye = { $wanted ->
    [yes] Дать вам пропуск тура { $round } в турнире { $tournament } с половиной очка.
   *[no] Отменить ваш пропуск тура { $round } в турнире { $tournament }.
}
asked-announcements = { $wanted ->
    [yes] Присылать вам объявления модератора.
   *[no] Больше не присылать вам объявлений.
}
asked-private = { $wanted ->
    [yes] Не показывать ваше имя и товарищеские партии на сайте клуба.
   *[no] Показывать ваше имя и партии на сайте клуба.
}
asked-careful = { $wanted ->
    [yes] Показывать вам каждый список попыток, прежде чем его сыграть.
   *[no] Играть ваши попытки без проверки.
}
asked-join = Сделать { $address } вашим адресом. Оттуда пришёл ход в ответ на одно из ваших писем, но он не сыгран, так как адрес принадлежит другому игроку. Я спрошу и по тому адресу.
asked-join-into = Сделать этот адрес адресом игрока { $name }: к нему перейдут партии, результаты и отпуск. Прежнее имя исчезнет.

## Requests that were carried out. Most of these are headlines.

done-nothing-more = Больше здесь ничего делать не нужно.
done-renamed = теперь ваше имя { $name }
done-full-name = теперь другие видят вас как { $name }
done-timezone = теперь ваш часовой пояс { $zone }
done-language = теперь письма приходят вам по-русски
done-notation = теперь ваши обозначения фигур { $letters }
done-letters-text = Король, ферзь, ладья, слон и конь обозначаются у вас так: { $letters }. Английские буквы тоже годятся, а если буква может означать две фигуры, я переспрошу. Чтобы сменить буквы, пришлите строку вида «нотация en».
done-plain = теперь письма приходят вам только текстом
done-html = теперь письма приходят вам с картинками
done-invitations-on = вы снова получаете приглашения
done-invitations-off = вы больше не получаете приглашений
done-leave = ваши часы стоят до { $date }; остаток отпуска в этом году: { days }
done-back = с возвращением; ваши часы снова идут, а неиспользованный отпуск ({ days }) сохранён
done-move-proposed = в завершение подтвердите письмо, отправленное на { $address }
done-moved = теперь ваши письма приходят на этот адрес
done-careful = { $wanted ->
    [yes] теперь каждый список попыток сначала показывается вам
   *[no] теперь ваши попытки играются без проверки
}
done-announcements = { $wanted ->
    [yes] вы снова получаете объявления
   *[no] вы больше не получаете объявлений
}
done-private = { $wanted ->
    [yes] ваше имя и товарищеские партии не попадут на сайт клуба
   *[no] ваше имя и партии могут появляться на сайте клуба
}
done-desk-daily = теперь сводка приходит каждый день в { $hour }:00
done-desk-daily-text = Она заменяет уведомления о ходе и напоминания и приходит, только когда вас ждёт партия. Час указан по вашему поясу. Ответьте «сводка», чтобы получить её сейчас.
done-desk-off = вы снова получаете уведомления о ходе
done-receipts = { $wanted ->
    [yes] вы снова получаете все квитанции
   *[no] вы не получаете квитанцию, когда принята первая же попытка
}
done-leave-booked = ваши часы будут стоять с { $from } до { $until }
done-leave-bookings = Все ваши назначенные отпуска:
done-leave-booking = С { $from } до { $until }.
done-several = ваши просьбы ({ $count }) выполнены
done-dropped = раз вы против, ничего не сделано
done-leave-cancelled = ваш назначенный отпуск отменён
done-to-moderator = ваше сообщение передано модератору
done-applied-text = Если вас примут, с этого адреса придёт приветствие.
done-applied = ваша просьба передана модератору
done-to-player = ваш ответ передан: { $name }
done-left-out = вашего хода { $count ->
    [one] ждёт ещё { $count } партия
    [few] ждут ещё { $count } партии
   *[other] ждут ещё { $count } партий
}
done-left-out-text = За раз я повторяю не больше десяти уведомлений, начиная с самых срочных. Ответьте на некоторые, а затем пришлите «статус», чтобы получить следующие; или пришлите «сводка», чтобы получить всё одним письмом.
done-alias = письма с адреса { $address } теперь считаются вашими; пришлите ответ ещё раз
done-forgotten = ваши данные удалены
done-forgotten-text = Ваше имя, адреса и рейтинги стёрты. Оконченные партии остаются под номером.
done-declined = вы отклонили приглашение
done-withdrawn = вы отозвали { $count } { $count ->
    [one] открытое предложение
    [few] открытых предложения
   *[other] открытых предложений
}
banned-headline = модератор вас заблокировал
unbanned-headline = модератор вас разблокировал

## Lists

games-headline = ваши партии
games-advice = Чтобы сделать ход, ответьте на письмо об этой партии. Потеряли его? Пришлите сюда любой ход, и я отправлю письмо снова.
games-title = Ваши партии
games-row = { $game }: { $side ->
    [white] белыми
   *[black] чёрными
} против игрока { $opponent }, { $rules }
games-yours = ваш
games-yours-until = ваш, до { $date }
games-waiting = соперника
challenges-title = Открытые вызовы
challenges-column-from = От
challenges-column-to = Кому
challenges-column-until = До
challenges-anyone = любому
seeks-headline = открытые заявки
seeks-title = Открытые заявки
seeks-column-command = Чтобы сыграть, пришлите
ratings-headline = рейтинг-листы
ratings-advice = Все начинают с 1500. Чем меньше отклонение, тем точнее рейтинг.
ratings-title = { $pool ->
    [open] Игра в открытую (lag 0)
   *[hidden] Игра с задержкой
}
ratings-column-rating = Рейтинг
ratings-column-deviation = Откл.
players-headline = список игроков
players-title = Список игроков с рейтингами
players-advice = Ответьте «профиль» или «вызвать» и укажите имя.
profile-headline = игрок { $name }
profile-rating = { ratings-title }: рейтинг { $rating } после { $games } { $games ->
    [one] партии
   *[other] партий
}.
profile-record = Побед { $won }, ничьих { $drawn }, поражений { $lost }.
profile-unlisted = Из них не показано по желанию соперников: { $count }.
past-games-title = Последние оконченные партии
history-headline = ваши оконченные партии
history-prompt = Ответьте «повтор» или «pgn» с обозначением партии либо просто «pgn», чтобы получить все.
pgn-headline = ваши партии в PGN
pgn-mail = { $count ->
    [0] У вас ещё нет оконченных партий.
    [one] Во вложении { $count } партия.
    [few] Во вложении { $count } партии.
   *[other] Во вложении { $count } партий.
}
announcement-headline = объявление модератора: { $subject }
announcement-stop = Чтобы больше не получать объявлений, ответьте «объявления выкл». Чтобы ответить модератору, начните строку со слова «модератору:».

## Tournaments

system-round-robin = круговая
system-swiss = швейцарская, { $rounds } { $rounds ->
    [one] тур
    [few] тура
   *[other] туров
}
system-sections = группы по { $size } { $size ->
    [one] игроку
    [few] игрока
   *[other] игроков
}
system-knockout = на выбывание, { $games } { $games ->
    [one] партия
    [few] партии
   *[many] партий
} в матче
system-teams = командный, { $games } { $games ->
    [one] партия
    [few] партии
   *[many] партий
} на доске
ratings-between = от { $min } до { $max }
ratings-up-to = до { $max }
ratings-from = от { $min }
tournaments-headline = список турниров
tournaments-none = Открытых и идущих турниров нет.
event-terms = Система: { $system }. Условия: { $terms }.
event-extra-pairs = { $pairs ->
    [0] При равенстве проходит тот, кто выше посеян.
    [1] При равенстве играются ещё две партии, затем проходит тот, кто выше посеян.
   *[other] При равенстве играются дополнительные пары партий (не больше { $pairs }), затем проходит тот, кто выше посеян.
}
event-round-days = Между жеребьёвками туров проходит самое большее { days }.
event-byes = Можно пропустить { $count } { $count ->
    [one] тур
    [few] тура
   *[many] туров
}, получив за тур пол-очка.
event-ratings = Допускаются рейтинги { $range }.
event-most-players = Число мест: { $limit }.
event-entries = Идёт запись; участников пока { $count }.
event-waiting = Записаться можно в любое время. Ждут следующей группы: { $count }.
event-running = Турнир идёт, участников { $count }; «таблица { $tournament }» покажет таблицу.
event-starts = Начало { $date }.
event-join = Чтобы записаться, ответьте «записаться { $tournament }».
event-yours = Вы участвуете; «сняться { $tournament }» снимет вас с турнира.
entered-headline = вы записаны на турнир { $tournament }
entered = Я напишу, когда начнётся ваша первая партия.
entered-starts = Турнир начнётся { $date }, и тогда я вам напишу.
entered-waiting = Ваша группа стартует, когда { $missing ->
    [one] запишется ещё { $missing } игрок
    [few] запишутся ещё { $missing } игрока
   *[other] запишутся ещё { $missing } игроков
}.
entered-late = Он уже начался. Я напишу, когда начнётся ваша первая партия.
withdrawn-headline = вы сняты с турнира { $tournament }
withdrawn = Ваши результаты в нём остаются в силе. Оставшиеся партии выигрывают ваши соперники.
withdrawn-early = Вы сыграли меньше половины партий, поэтому исключаетесь из таблицы, и результаты встреч с вами в ней не учитываются.
roll-call-headline = вы продолжаете играть в { $tournament }?
roll-call = Вам засчитана неявка, поэтому я не включаю вас в жеребьёвку, пока вы не ответите. Ответьте «да», чтобы играть дальше, или «сняться { $tournament }», чтобы выйти.
plays-on-headline = вы продолжаете играть в { $tournament }
plays-on = Со следующего тура вы снова в жеребьёвке. Если вы этого не хотите, ответьте «сняться { $tournament }».
bye-headline = вы пропускаете тур в { $tournament }
bye-granted = В туре { $round } у вас не будет партии, и вы получите пол-очка. Чтобы всё же сыграть, ответьте до жеребьёвки «пропуск { $tournament } { $round } нет».
no-bye-headline = ваш пропуск тура в { $tournament } отменён
bye-cancelled = В туре { $round } вы участвуете в жеребьёвке, как все.
bye-refused = Без вас тур { $round } не составить, поэтому вы в нём участвуете. Пропуск не израсходован. Чтобы остановить часы, возьмите отпуск.
extra-pair-headline = в вашем матче в { $tournament } равный счёт
extra-pair = Вы играете ещё две партии, по одной каждым цветом. Они придут отдельными письмами.
match-won-headline = вы проходите в следующий круг { $tournament }
match-won = Вы выиграли матч; соперник — { $name }. Следующий начнётся, как только станет известен соперник. «таблица { $tournament }» покажет сетку.
match-lost-headline = вы выбываете из { $tournament }
match-lost = В вашем матче побеждает { $name }. «таблица { $tournament }» покажет сетку. Спасибо за игру.
match-deserted = Вам обоим засчитана неявка во всех партиях матча, поэтому дальше не проходит никто.
withdrawal-headline = игрок выбыл из турнира { $tournament }
withdrawal = { $name } выбывает и проигрывает оставшиеся партии.
event-paused-headline = модератор приостановил турнир { $tournament }
event-paused = Часы в нём стоят, и новые партии не начинаются. Ходить по-прежнему можно.
event-resumed-headline = модератор возобновил турнир { $tournament }
event-resumed = Часы в нём снова идут. Ответьте «партии», чтобы увидеть свои сроки.
event-aborted-headline = модератор отменил турнир { $tournament }
event-aborted = Неоконченные партии не засчитываются. У оконченных результаты и обсчёт рейтинга сохраняются.
pairings-headline = турнир { $tournament } начинается
pairings-round-headline = жеребьёвка { $round }-го тура турнира { $tournament }
pairings-title = Пары
pairings-yours = Вы играете { $side ->
    [white] белыми
   *[black] чёрными
} против игрока { $opponent }. Партия { $game } придёт отдельным письмом.
pairings-your-bye = В этом туре вы без пары: партии нет, а очко засчитывается.
pairings-bye = { $name } остаётся без пары и получает очко.
pairings-half-bye = { $name } пропускает этот тур и получает пол-очка.
pairings-your-half-bye = Вы пропускаете этот тур, как и просили, и получаете пол-очка.
pairings-your-knockout-bye = Первый круг вы проходите без игры. Я напишу, когда начнётся ваш первый матч.
pairings-left-out = Вас нет в жеребьёвке из-за неявки. Чтобы играть в следующих турах, ответьте «записаться { $tournament }».
pairings-not-paired = В этом туре не играют: { $names }.
pairings-next-round = Жеребьёвка следующего тура — не позже { $date }. Неоконченные партии продолжатся.
standings-headline = турнирные таблицы
standings-none-headline = турниров пока нет
standings-title = Турнир { $tournament }, сыграно партий: { $finished } из { $games }
standings-player = { $name }{ $withdrawn ->
    [yes] { " " }(выбыл)
   *[no] { "" }
}
standings-column-points = Очки
standings-column-buchholz = Бухгольц
standings-column-sonneborn-berger = Бергер
standings-column-buchholz-cut-1 = Усечённый Бухгольц
standings-column-direct-encounter = Личная встреча
standings-column-wins = Победы
standings-column-black-wins = Победы чёрными
standings-column-black-games = Партии чёрными
standings-column-progressive = Прогресс
standings-column-koya = Койя
column-team = Команда
column-matches = Матчи
column-match-points = Командные очки
column-game-points = Очки по доскам
column-board = Доска
column-against = Соперник
column-winner = Победитель
matches-title = Матчи
match-title = Матч: { $team } — { $opponent }
bracket-title = Сетка
bracket-round = { $matches ->
    [1] Финал
    [2] Полуфинал
    [4] Четвертьфинал
   *[other] Круг { $round }
}
bracket-bye = без игры
bracket-key = Игрок без соперника проходит без игры или ждёт конца другого матча. Если счёт остаётся равным, проходит тот, кто выше посеян.
crosstable-title = Кросс-таблица
crosstable-column-row = №
crosstable-key = { $swiss ->
    [yes] Каждый столбец — тур. В клетке номер соперника, w для белых или b для чёрных, и результат. Одиночный + — очко без соперника, = — пропуск тура с половиной очка.
   *[no] Каждый столбец — соперник с этим номером.
} Знаки + и - означают очки, выигранные и проигранные без игры, * — отменённую партию, а … — неоконченную.
final-headline = итоговая таблица турнира { $tournament }
final-winner = Побеждает { $name }.
final-winners = Первое место делят { $names }.
final-no-winner = Победителя нет.
final-revised = Один из результатов изменён, поэтому эта таблица заменяет присланную раньше.
final-thanks = Все партии во вложении. Спасибо за игру.
final-early = Турнир заканчивается после { $rounds }-го тура, так как по правилам новых пар составить нельзя.

## Mail about the public site

site-news-headline = у клуба есть открытый сайт
site-news = На нём видны имена, рейтинги, турниры и партии. В идущей партии видно только то, что знают оба игрока. Адресов, сообщений, заметок и планов на нём не бывает.
site-news-prompt = { $days ->
    [0] Ваше имя появится там при следующей публикации.
    [one] Ваше имя появится там через { $days } день.
    [few] Ваше имя появится там через { $days } дня.
   *[other] Ваше имя появится там через { $days } дней.
} Чтобы не показывать там своё имя и товарищеские партии, ответьте «приватно».
site-note = На открытом сайте клуба видны имена, результаты и партии, но нет ни адресов, ни чего-либо скрытого. Чтобы не показывать там своё имя и товарищеские партии, ответьте «приватно».
site-name = Ваше имя там — { $name }. Чтобы сменить его, ответьте «имя» и новое имя.
site-link = В интернете:

## The public site

site-home = Клуб
site-games = Партии
site-events = Турниры
site-players = Игроки
site-rules = Правила
site-skip = Перейти к содержанию
site-navigation = Разделы сайта
site-feed = Лента результатов
site-club-pgn = Все партии в PGN
site-standard-pgn = Партии в обычные шахматы: PGN для любой программы
site-pgn = Скачать PGN
site-made-by = Игра по переписке, на lagmail
site-about = Мы играем в шахматы по переписке, прежде всего в Lag Chess, где на последний ход соперника отвечают, не зная его.
site-play = Сыграть с компьютером
site-help = Получить справку
site-learn = Как играть в Lag Chess
site-apply = Подать заявку
site-apply-text = Я хочу вступить в клуб.
site-join = Нужна только электронная почта. Напишите на { $address }, и вы в клубе.
site-closed = Это закрытый клуб. Его участники играют письмами на { $address }. Чтобы вступить, подайте заявку и расскажите о себе. Решает модератор.
site-unnamed = аноним
site-running = Идут сейчас
site-latest = Последние результаты
site-results = Результаты
site-all-games = Все партии
site-archive = Архив
site-won = победа: { $name }
site-no-players = Здесь появятся игроки, когда вступят в клуб.
site-no-events = Турниров пока не объявлено.
site-no-results = Законченных партий пока нет.
site-no-games = Партий пока не было. Ваша может стать первой.
site-earlier-games = Более ранние партии
site-later-games = Более поздние партии
site-to-archive = Все результаты по месяцам
site-month = { $month ->
    [1] Январь
    [2] Февраль
    [3] Март
    [4] Апрель
    [5] Май
    [6] Июнь
    [7] Июль
    [8] Август
    [9] Сентябрь
    [10] Октябрь
    [11] Ноябрь
   *[12] Декабрь
} { $year }
site-volume = Партии { $first }–{ $last }
site-turn = ход { $number }
site-on-turn = { $number }-й ход { $side ->
    [white] белых
   *[black] чёрных
}
site-known-to-both = Здесь видны только ходы, известные обоим игрокам, так что никому из них это не поможет.
site-nothing-known = В этой партии игроки не видят ходов друг друга, поэтому до её окончания смотреть нечего.
site-in-event = Турнир { $tournament }{ $round ->
    [0] { "" }
   *[other] , { $round }-й тур
}
site-open-events = Открытые и идущие турниры
site-past-events = Прошедшие турниры
site-sections = Группы
site-standings = Таблица
site-enter = Записаться на { $tournament }
site-event-running = Идёт: сыграно { $finished } из { $games }.
site-game-number = Партия { $number }
site-round = Тур { $round }
site-watch = идёт
site-rounds = Туры
site-event-paused = Приостановлен: часы стоят.
site-event-round = Тур { $round } из { $rounds }.
site-event-over = Завершён.
site-event-aborted = Отменён.
site-all-players = Все игроки
site-challenge = Вызвать игрока { $name }
site-curve = Рейтинг после каждой партии. Он менялся от { $least } до { $most }, последнее значение { $rating }.
site-lag = Доска, которую вы видите, отстаёт на один ход, поэтому вы не знаете, какие ходы возможны. Вы присылаете список попыток, начиная с лучшей, и играется первая, возможная на истинной доске.
site-phrase = Игра задаётся вариантом, задержкой и порядком ходов в одной английской фразе, например «third runner lag 2 doublemove».
site-reach = { $board } Фигура ({ $piece }) может пойти на { $squares }.
site-example = На рисунке один из примеров.
ways-title = Способы игры
way-lag-chess = Lag Chess
way-lag-chess-text = Это шахматы, в которых вы отвечаете на последний ход соперника, не зная его.
way-longer-lag = Большая задержка
way-infinity = Бесконечная задержка
way-kriegspiel = Кригшпиль
way-fog = Шахматы в тумане
way-open = Открытая игра
way-doublemove = Двухходовые шахматы
way-progressive = Прогрессивные шахматы
way-avalanche = Лавина
way-umpire = С арбитром
way-hints = С подсказками
way-credit = Lag Chess придумал Ральф Бетца, как и разновидности с большей задержкой и с несколькими ходами подряд. Фигуры ходят как в шахматах.
way-longer-lag-text = При задержке 2 вы не знаете двух последних ходов соперника, при задержке 3 — трёх и так далее. Перед каждым своим ходом вы узнаёте самый старый из скрытых.
way-umpire-text = Ходы остаются скрытыми, но арбитр сразу сообщает обоим, где взята фигура и с какого направления объявлен шах.
way-hints-text = В каждом письме о ходе подсчитано, какие скрытые ходы ещё возможны и какие ваши фигуры могли быть взяты. Используется только то, что вы знаете сами, так что ничего не раскрывается.
way-steps = На каждый шаг своего хода вы шлёте список попыток — одним письмом или по очереди. Так можно играть с любой задержкой, в тумане и в открытую.
way-phrase = Чтобы сыграть с человеком, укажите в вызове «{ $phrase }».
way-example = Пример
way-example-opening = Партия началась так: { $moves }. Ход белых, и знают они меньше нашего.
way-view = Что видят { side }
way-mail = Письмо
way-mail-text = Белые получают примерно такое письмо. В нём назван первый ход чёрных, но не второй.
way-mail-subject = Ваш ход: 3-й, вы играете белыми
way-list = Ответ
way-list-text = Чёрная пешка могла прийти на f5 или d5. Поэтому белые сначала пробуют оба взятия, а затем называют обычный ход. Весь ответ — одна строка:
way-try-rejected = На f5 брать нечего. Попытка ничего не стоит, и чёрные о ней не узнают.
way-try-accepted = На настоящей доске это возможно, и ход сделан.
way-try-unread = Он уже не нужен: ход сделан.
way-after = Теперь чёрные отвечают, не зная, что пешка взята. Осторожный игрок начнёт список с e6-d5: этот ход возможен, только если там белая фигура.
way-advice = Как составить список
way-end = Если ни одна попытка не проходит, например из-за невидимого шаха, вам об этом сообщат, и вы пришлёте другие. Мат выигрывает и объявляется сразу.

## Why a mail did nothing

problem-headline = не получилось это сделать
problem-prompt = Ответьте на это письмо, чтобы попробовать снова, или ответьте «помощь», чтобы узнать, что можно прислать.
problem-may-mean = Возможно, вы имеете в виду { $spellings }.
problem-last = Это уже несколько писем подряд, с которыми я ничего не смог сделать, поэтому на такие я перестану отвечать, самое большее на сутки. Понятные попытки и команды по-прежнему действуют.
problem-move-stands = Ваш последний ход остаётся таким, каким был сыгран: { $moves }.
question-headline = вопрос, ничего ещё не сыграно
reading-tries = Вероятнее всего, ваши попытки такие: { $tries }.
reading-resign = Я понял так, что вы сдаётесь.
reading-draw = Я понял так, что вы предлагаете ничью или принимаете предложенную.
reading-say = Ваше сообщение уйдёт сопернику.
reading-decline = Я понял так, что вы отказываетесь.
reading-note = Ваша заметка будет такой:
reading-plan = В вашем плане будут такие строки:
reading-confirm = Если всё верно, ответьте «подтверждаю». Если нет, пришлите то, что имели в виду.
reading-commands = Если вы имели в виду это, ответьте «подтверждаю».
problem-empty = Я не нашёл ни хода, ни команды. Пишите их над цитируемым письмом, отдельной строкой и без других слов. Чтобы обратиться к человеку, начните строку со слова «модератору:».
problem-not-a-move = Это похоже на ход, но прочитать его я не могу. В строке с ходами не должно быть ничего другого; пишите каждый с поля на поле.
problem-maybe-sentence = Эта строка может быть концом предыдущего предложения. Пустая строка перед ней сняла бы сомнения.
problem-second-run = В этой строке тоже ходы, но она стоит отдельно от первых. Пишите все попытки вместе, без слов между ними.
problem-maybe-message = Эта строка может быть частью вашего сообщения, а может вовсе не предназначаться сопернику. Чтобы передать её, начните и её со слова «сказать:». Иначе поставьте перед ней пустую строку.
problem-maybe-plan = Эта строка может быть частью плана над ней или попытками для текущего хода. Чтобы продолжить план, закончите предыдущую строку запятой. Иначе поставьте между ними пустую строку.
problem-maybe-sequel = Эта строка может продолжать строку над ней, и тогда та — лишь начало предложения. Пустая строка между ними не оставила бы сомнений.
problem-maybe-just-words = Эти слова обозначают попытки, но рядом с остальным текстом письма могут быть просто словами.
problem-maybe-fallback = Это может быть ещё одна попытка для текущего хода или план на следующий ход. Для попытки уберите двоеточие. Для плана начните строку с «следующий:».
problem-indented-plan = У этой строки есть отступ, поэтому она может относиться к более позднему ходу. Для этого пронумеруйте ходы, например «если 2...b8-c6: 3.f1-b5». Иначе уберите отступ.
problem-other-game = Похоже, эта строка относится не к той партии, на письмо о которой вы ответили. Ответьте на письмо о нужной партии или пришлите «сводка», чтобы получить одно письмо со всеми своими партиями.
problem-which-game = Я не уверен, к какой партии это относится. Отведите каждой партии отдельную строку, которая начинается с её обозначения и двоеточия.
problem-no-question = Для надёжности ничья принимается только словом «ничья» или ответом «да» без других слов и подписи. Чтобы согласиться, ответьте «ничья»; чтобы отказаться, ответьте «отклонить» или сделайте ход.
problem-in-signature = В вашем письме текст есть только в подписи, а там я ходов и команд не ищу.
problem-score = Нумерованные ходы не подходят к текущему ходу или расходятся с известными вам. Пришлите только попытки для текущего хода.
problem-nothing-to-preview = Напишите попытки в той же строке, например «проверка: e2-e4, d2-d4», в ответе на письмо о партии.
problem-nothing-left-to-confirm = В вашем последнем письме мне нечего подтверждать. Пришлите попытки или команду снова; о строках вашей подписи я больше спрашивать не буду.
problem-join-while-playing = Оба игрока участвуют в одной партии или в одном турнире. После окончания снова ответьте отсюда на письмо другого игрока.
problem-already-played = Этот ход уже сделан, а ходов назад не берут. Я напишу, когда снова будет ваша очередь.
problem-misspelt = Такой команды я не знаю. Вы имели в виду «{ $example }» ({ $meaning })?
problem-unreadable = Я не смог прочитать эту попытку: { $why }.
problem-empty-list = После слова «затем» нужен список попыток.
problem-over-limit = Письмо превышает предел: { $bound ->
    [megabytes] мегабайт
    [kilobytes-of-text] килобайт текста
    [mime-parts] вложенных частей MIME
    [html-levels] уровней HTML
    [words-in-tag] слов в одном теге HTML
    [plan-lines] строк в плане
    [tries] попыток
   *[commands] команд
} может быть не больше { $limit }. Пришлите новый короткий ответ без вложений и старых цитат.
problem-too-fast = Вы превысили предел писем в минуту ({ $limit }). Попытки по-прежнему проверяются; всё остальное пришлите снова через минуту.
problem-contradiction = В письме одновременно { $which ->
    [resign-and-draw] сдача и ничья
    [accept-and-decline] согласие и отказ
    [ending-and-no] слово, которое закончило бы партию, и отказ
    [tries-and-abort] попытки и отмена партии
    [tries-and-resign] попытки и сдача
   *[tries-and-acceptance] попытки и согласие на ничью
}. Пришлите то, что имеете в виду.
problem-two-tokens = Тема относится к одному моему письму, а ответ написан на другое. Ответьте лучше на это письмо, не меняя его темы.
problem-no-game = Это нужно прислать в ответ на письмо о партии, с вашего собственного адреса и не меняя темы.
problem-not-your-turn = Сейчас не ваш ход. Я напишу, когда он будет вашим; пришлите попытки в ответ на то письмо.
problem-stale = Вы ответили на старое письмо, а партия ушла вперёд. Посмотрите на доску ниже и ответьте на это письмо.
problem-offer-unseen = После письма, на которое вы ответили, соперник предложил ничью. Чтобы согласиться, ответьте на это письмо «ничья».
problem-already-offered = Ваше предложение ничьей уже в силе.
problem-game-over = Партия окончена. Ответьте «повтор», чтобы просмотреть её, или «реванш», чтобы сыграть ещё.
problem-game-running = Партия ещё идёт. Спросите снова, когда она закончится.
problem-game-stopped = Запись этой партии повреждена, поэтому партия остановлена и часы в ней не идут. Модератор может её завершить.
problem-opponent-gone = Ваш соперник по этой партии покинул клуб. Попробуйте «заявка» или вызовите кого-нибудь другого.
problem-used-up = На сегодня исчерпан лимит { $allowance ->
    [offers] предложений ничьей
    [messages] сообщений в этой партии
    [messages-to-moderator] сообщений модератору
    [reviews] разборов
    [invitations] приглашений
   *[address-changes] смен адреса
}. Попробуйте завтра.
problem-nothing-to-confirm = В письме, на которое вы ответили, ничто не ждёт подтверждения: просьба выполняется один раз и через неделю теряет силу. Пришлите в ответ саму просьбу.
problem-no-invitation = Здесь нет открытого приглашения или предложения. Ответьте на само приглашение; если оно истекло или отозвано, пришлите собственное командой «вызвать».
problem-nothing-to-cancel = У вас нет заявок и вызовов, которые можно отозвать.
problem-unknown-opponent = Я не знаю игрока с таким именем. Укажите почтовый адрес, имя из «рейтинги» или «компьютер».
problem-self-challenge = Нельзя вызвать самого себя. Попробуйте «вызвать компьютер» или «заявка».
problem-not-invitable = Этого игрока нельзя пригласить: он сейчас не принимает приглашений или не состоит в этом клубе.
problem-already-open = Такой вызов или заявка у вас уже есть. Дождитесь ответа или пришлите «отозвать».
problem-too-many-games = У вас слишком много открытых партий и вызовов; предел { $limit }. Закончите партию или пришлите «отозвать».
problem-not-admitted = Этот адрес не допущен в клуб. Обратитесь к модератору.
problem-unknown-rules-word = Одно из слов не относится ни к вариантам, ни к правилам. Их пишут по-английски, например «lines-of-relay lag 2 doublemove»; команда «правила» перечисляет все.
problem-rules-conflict = Я не смог прочитать правила: «{ $first }» и «{ $second }» несовместимы; выберите одно.
problem-which-armies = Я не смог прочитать правила: какие армии? Назовите две в виде БЕЛЫЕ-vs-ЧЁРНЫЕ из списка: { $armies }.
problem-lag-too-long = Я не смог прочитать правила: задержка задаётся числом до 999 или словом «infinity».
problem-armies-clash = Эти две армии не могут встретиться: буква { $letter } обозначает у них разные фигуры.
problem-no-ruling = Для { $variant } с «{ $word }» у меня нет надёжных правил: { $obstacle ->
    [last-move] проигрывающей стороне там положен последний ход.
    [en-passant] две пешки могли бы пройти одно поле за один ход.
    [pawns] пешки там ходят не прямо.
    [promotion] пешки там превращаются не так, как в шахматах.
    [checks] шах там действует не так, как в шахматах.
    [no-mate] там выигрывают не матом.
   *[captures] взятия там происходят не так, как в шахматах.
}
problem-clock = Я не смог прочитать контроль времени. Пишите так: «3 days per move», «30 days + 2 days», «10 moves in 50 days» или «no clock».
problem-clock-too-long = Ни один срок в контроле времени не может быть больше { $limit } дней. Для партии без сроков напишите «no clock».
problem-members-only = Список участников доступен только участникам. Чтобы подтвердить, что это ваш адрес, ответьте на это письмо той же командой.
problem-too-many-requests = Сегодня вы запросили столько писем, сколько можно одному игроку: { $limit }. Ваши ходы по-прежнему принимаются, и уведомления о ходе приходят.
problem-too-many-replays = Сегодня вы получили столько повторов партий, сколько можно одному игроку: { $limit }. Попробуйте завтра.
problem-failed-dmarc = С вашего адреса пришёл ответ, но он не прошёл проверку вашего домена на подделку (DMARC), поэтому ничего не выполнено. Если он был от вас, отправьте его снова через сервер или веб-почту вашего провайдера.
problem-twice = В правилах дважды указан { $setting ->
    [clock] контроль времени
    [rating] обсчёт рейтинга
    [colour] цвет
   *[level] уровень
}. Выберите один.
problem-level = Уровни есть только у компьютера: «level 1», «level 2» и «level 3».
problem-not-for-pairings = Цвет и уровень указывают в вызове, а не в этих правилах.
problem-unknown-tournament = Такого турнира я не знаю. Ответьте «турниры», чтобы увидеть открытые и идущие.
problem-entries-closed = Этот турнир начался или окончен, и запись по почте закрыта. Чтобы попросить о поздней записи, начните строку со слова «модератору:».
problem-already-entered = Вы уже участвуете в этом турнире.
problem-not-entered = Вы не участвуете в этом турнире, или он окончен.
problem-tournament-full = В этом турнире больше нет мест. Всего мест: { $limit }.
problem-outside-ratings = Этот турнир — для рейтингов { $range }, а у вас { $rating }.
problem-no-byes = В этом турнире нельзя пропустить тур по заявке. Чтобы остановить часы, возьмите отпуск.
problem-all-paired = Жеребьёвка всех туров этого турнира уже прошла.
problem-bye-round = Пропустить можно только тур, жеребьёвки которого ещё не было. Следующий тур — { $first }, последний — { $last }.
problem-byes-used-up = Вы уже заявили все пропуски, которые разрешены в этом турнире: { $limit }.
problem-no-such-bye = У вас нет пропуска в этом туре, или его жеребьёвка уже прошла.
problem-line-without-game = В ответе на сводку у каждой строки должна быть указана партия. Начните строку с её обозначения и двоеточия.
problem-not-on-desk = { $count ->
    [0] В письме, на которое вы ответили, нет партий. Ответьте «сводка», чтобы получить новое.
   *[other] В письме, на которое вы ответили, нет партии с таким обозначением. Его партии: { $games }.
}
problem-bad-plan = Я не уверен, как читать этот план. Пишите в виде «следующий: e2-e4, d2-d4» или «если e7-e5: Кg1-f3», с двоеточием перед попытками и запятыми между ними.
problem-plan-numbers = Номера в этом плане не подходят. Ваш следующий ход — { $number }-й, и к его началу вы узнаете { $released }-й ход соперника. Строка для более позднего хода должна идти после строки для предыдущего.
problem-plan-numbers-blind = Номера в этом плане не подходят. Ваш следующий ход — { $number }-й, и к его началу вы не узнаете ни одного хода. Для этого хода используйте «следующий:».
problem-plan-twice = Ваш план отвечает на этот ход двумя разными способами. Отведите ему одну строку, с запятыми между попытками.
problem-too-many-lines = В письме слишком много строк, не считая цитат; предел — { $limit }. Пришлите новый короткий ответ.
problem-plans-too-large = Общее число ходов в планах этого письма больше { $limit }. Пришлите планы покороче.
problem-unknown-game = У вас нет партии с таким обозначением. Ответьте «партии» или «история», чтобы увидеть свои.
problem-unknown-player = Я не знаю игрока с таким именем. Ответьте «игроки», чтобы увидеть список.
problem-too-late-to-abort = Вы уже ходили в этой партии, поэтому отменить её нельзя. Можно предложить ничью или сдаться.
problem-no-abort-in-tournament = Турнирную партию отменить нельзя. Можно сдать её или выйти из турнира.
problem-no-clock = В этой партии нет часов.
problem-gift-too-large = В этой партии вы ещё можете добавить { days }. Добавьте хотя бы один день, но не больше этого.
problem-which-challenge = Это не указывает ни на один ваш открытый вызов или указывает на несколько. Ответьте «партии», чтобы увидеть их номера, а затем «отозвать» с номером.
problem-leave-date = Отпуск может начаться сегодня или в течение года и не может закончиться в прошлом. Пишите дату в виде 2030-07-01.
problem-leave-overlaps = Это пересекается с вашим отпуском, назначенным с { $from } до { $until }. Выберите другие дни или ответьте «вернуться», чтобы отменить ближайший назначенный отпуск.
problem-no-moderator = Клуб не указал адреса модератора, поэтому передать это я не могу.
problem-ask-for-a-place = Этот клуб только для его участников, и ваш адрес не допущен. Чтобы попроситься в клуб, ответьте строкой, которая начинается с «модератору:», и расскажите о себе.
problem-orders-expired = Этот вопрос слишком стар для подтверждения. Пришлите распоряжение заново.
problem-not-a-moderator = Это может только модератор или директор турнира, и только с адреса, записанного в клубе.
problem-bad-name = Такого имени быть не может: имя — это одно слово из 2–24 латинских букв и цифр, которое начинается с буквы. Для имени, которое видят другие, пришлите «полное имя» и любое имя.
problem-bad-full-name = Такого полного имени быть не может. В нём до 60 знаков, первое слово без цифр, и нет знака @, двоеточия и квадратных скобок.
problem-name-in-archive = В архиве есть партии под этим именем. Если они ваши, попросите у модератора имя и партии в строке, которая начинается с «модератору:».
problem-name-taken = Это имя занято, зарезервировано, совпадает со словом из правил или слишком похоже на другое. Выберите иное.
problem-unknown-zone = Такого часового пояса я не знаю. Укажите его в виде «пояс Europe/Moscow» или «пояс UTC+3».
problem-unknown-language = Пришлите «язык» с одним из этих кодов: { $languages }.
problem-unknown-notation = Пришлите «нотация» с одним из этих слов: { $notations }.
problem-bad-address = Это не почтовый адрес вида name@example.org.
problem-address-taken = Этот адрес уже принадлежит игроку.
problem-leave-allowance = Остаток вашего отпуска в этом году: { days }. Просите хотя бы один день, но не больше этого.
problem-on-leave = Вы уже в отпуске. Ответьте «вернуться», чтобы его закончить.
problem-not-on-leave = Вы не в отпуске.

## Why a try cannot be read. Each finishes a sentence.

why-not-a-move = это не ход
why-numeric = цифровая нотация годится только для доски 8 на 8
why-off-board = эта доска занимает поля от a1 до { $corner }
why-unknown-letter = в этой игре нет фигуры с буквой { $letter }
why-bad-promotion = пешка может превратиться только в одну из этих фигур: { $letters }
why-promotion-is-due = сначала назовите фигуру для вашей пешки на { $square }
why-no-promotion-due = ни одна ваша пешка не ждёт превращения
why-push-is-due = за вами сдвиг: продвиньте пешку соперника на одно поле
why-one-move-or-two = «{ $from } { $to }» может быть одним ходом или двумя; если их два, поставьте запятую
why-piece-or-file = первая буква может означать и фигуру, и вертикаль
why-other-language = первая буква обозначает фигуру на другом языке, а ваши буквы { $letters }; их меняет строка вида «нотация de»
why-two-pieces = буква может означать две разные фигуры, поэтому напишите ход с поля на поле
why-no-castling = в этой игре нет рокировки в эту сторону
why-no-drops = в этой игре фигуры не выставляются
why-must-capture = у вас есть взятие, а брать обязательно
why-king-has-left = ваш король стоит не на { $square }
why-several-castlings = в эту сторону король может рокировать на несколько полей
why-push-names-piece = фигуру для сдвинутой пешки выбирает её владелец
why-no-pawn-to-push = на вашей доске нет пешки соперника, которая идёт туда
why-promotion-unnamed = назовите фигуру, в которую превращается пешка
why-does-not-promote = превращается только пешка, дошедшая достаточно далеко
why-nothing-to-capture = ход записан как взятие, но на { $square } ничего нет
why-not-there = на вашей доске нет такой вашей фигуры ({ $piece }) на { $square }
why-none-reaches = на вашей доске нет такой вашей фигуры ({ $piece }), которая может пойти на { $to }
why-several-reach = на { $to } могут пойти несколько таких ваших фигур ({ $piece })
why-nothing-to-recapture = на вашей доске на { $square } нет вашей фигуры, которую можно взять
why-no-tries = здесь это не даёт ни одной новой попытки на этом шаге

## Alerts to the moderator

to-moderator-headline = вам пишет { $name }
to-moderator = { $name } ({ $address }) пишет:
to-moderator-game = Это был ответ на письмо о партии { $game }.
to-moderator-prompt = Ваш ответ получит { $name } — до первой строки, которая начинается с «распоряжение:». Такие строки адресованы мне.
to-moderator-unproven = Это не был ответ на письмо клуба, так что отправитель может быть поддельным.
from-moderator-headline = вам отвечает модератор
from-moderator-prompt = Чтобы ответить, начните строку с «модератору:».
application-example = модератору: Я хочу вступить в клуб.
application-headline = { $address } просит принять в клуб
application = { $address } не состоит в клубе и пишет:
application-prompt = Чтобы принять, ответьте «принять» в течение 30 дней. Если ничего не делать, человек ничего не получит.
application-unproven = Написать можно с любого адреса. Чтобы спросить этого человека о чём-то, напишите на этот адрес сами.
admitted = Модератор принял вас в этот клуб. Другие видят вас как { $name }, а для вызова набирают { $short }.
my-data-headline = ваши данные
my-data = Во вложенном файле то, что клуб хранит о вас: ваша запись и настройки, рейтинги, партии, планы и заметки, касающиеся вас распоряжения и время ваших писем. Об идущей партии в нём только то, что вам сообщено. Сами письма лежат в почтовом ящике клуба.
orders-confirm-headline = подтвердите { $count } { $count ->
    [one] распоряжение
    [few] распоряжения
   *[many] распоряжений
}
orders-prompt = Чтобы выполнить, ответьте «подтверждаю» в течение двух дней.
order-foreseen = После этого я сообщу: «{ $effect }».
orders-done-headline = выполнено распоряжений: { $done } из { $count }
order-done = Выполнено: { $effect }.
order-refused = Не выполнено: { $cause }
reports-headline = то, что вы хотели увидеть
report-attached = Это во вложении { $file }.
report-cut = Это только последние строки. В файле { $file } их { $filed } из { $count }.
alert-order = Чтобы сделать это письмом, ответьте «{ $order }».
alert-new-address = Если адрес неверен, ответьте «{ $order }» и допишите правильный.
alert-bounce-headline = уведомление о ходе в { $named ->
    [yes] { $game }
   *[no] партии { $game }
} вернулось
alert-bounce = Письмо игроку { $name } ({ $address }) вернулось. Его часы остановлены на { days }. Когда ящик снова заработает, выполните: lagmail resend { $game }
alert-bounce-again = Письмо игроку { $name } ({ $address }) снова вернулось. В этой партии его часы из-за возвратов больше не останавливаются. Чтобы остановить их самому, выполните: lagmail pause { $game }
alert-trouble-headline = { $part ->
    [quota] квота на отправку исчерпана
    [backup] резервная копия просрочена
    [config] запись в настройках непригодна
    [games] партия остановлена
    [site] не удаётся записать сайт
    [fetching] не удаётся получить письмо
    [inbox] затяжной сбой входящей почты
    [outbox] затяжной сбой исходящей почты
   *[disk] затяжной сбой диска
}
alert-trouble-advice = Служба продолжает попытки, и это единственное письмо на эту тему. `lagmail status` покажет положение дел.
alert-stopped-headline = { the-game } остановлена
alert-stopped = Запись партии { $game } не читается, поэтому партия и её часы остановлены. Остальные партии продолжаются. Восстановите резервную копию или завершите партию командой: lagmail abort { $game }
