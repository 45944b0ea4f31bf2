### Everything that lagmail says to players, in English. The syntax is Fluent: https://projectfluent.org
### A message whose name ends in "headline" finishes a subject line, so it has no capital and no full stop.
### Words in double quotes are commands that the reader types. A translation quotes its own first word for each.

## The language itself

language-name = English
language-name-in-english = English
# For the king, queen, rook, bishop and knight.
language-letters = K Q R B N
# A translation lists the pieces and variants that it has names for, each by its English name in lower case.
piece-name = { $key ->
   *[other] { $name }
}
variant-title = { $key ->
   *[other] { $title }
}

## The words that a player can type, with commas between. Case and accents make no difference.
## They count for anyone whose mail is in this language, beside the English ones. Our mails use the first.

# Each answers the question of the mail that it replies to.
command-yes = yes
command-no = no

# The commands.
command-abort = abort
command-accept = accept
command-address = address
command-announcements = announcements
command-back = back
command-cancel = cancel
command-careful = careful
command-challenge = challenge
command-confirm = confirm
command-decline = decline
command-desk = desk
command-draw = draw
command-forget = forget
command-games = games
command-give = give
command-help = help
command-history = history
command-html = html
command-if = if
command-join = join
command-language = language
command-leave = leave, vacation, holiday
command-moderator = moderator
command-name = name
command-order = order
command-my-data = my data
command-full-name = full name
command-next = next
command-notation = notation
command-note = note
command-pgn = pgn
command-plain = plain
command-plan = plan
command-players = players
command-preview = preview
command-private = private
command-profile = profile
command-public = public
command-ratings = ratings
command-receipts = receipts
command-rematch = rematch
command-replay = replay
command-resign = resign
command-review = review
command-rules = rules
command-say = say
command-seek = seek
command-seeks = seeks
command-standings = standings
command-start = start
command-status = status, board
command-stop = stop, unsubscribe
command-timezone = timezone
command-tournaments = tournaments
command-withdraw = withdraw
command-bye = bye
command-round = round

# What follows a command.
command-on = on
command-off = off
command-daily = daily
command-at = at
command-days = days, day
command-weeks = weeks, week
command-from = from
command-for = for
command-until = until, to, till
command-computer = computer
command-please = please, thanks, thank you
# "join us" enters no tournament.
command-me = me, us
command-forget-me = forget me

# The topics of the help that are not named like a command. A game's label may start with the word for "game".
command-moves = moves
command-game = game
command-plans = plans
command-challenges = challenges
command-club = club
command-settings = settings

# In a list of tries, or a plan. A list may start with a word for "play".
command-play = play, try, I play, I'll play, I will play, I try
command-or = or
command-then = then, push
command-else = else, otherwise
command-any = any, any move, anything
command-to = to
command-promote = promote
# Castling on no particular side is asked about.
command-castle = castle, castles, castling
command-castle-short = castle short, castles short, short castle, short castling, castle kingside, castles kingside, kingside castle
command-castle-long = castle long, castles long, long castle, long castling, castle queenside, castles queenside, queenside castle
# Shorthand for several tries. The second needs a square behind it.
command-recaptures = recaptures
command-recapture = recapture
command-pawn-captures = pawn captures, pawn capture
command-king-moves = king moves, king move

# These are no commands. They tell what a line of other words may have meant.
# Beside one of these, a line neither resigns nor offers a draw.
command-negation = not, never, cannot, can't, don't, won't, refuse, reject, declined, joking, kidding
# These add nothing to a command or a move beside them, as in "I offer a draw" or "my move is e4".
command-filler = I, we, my, me, a, an, the, this, it, is, ok, okay, well, so, just, now, hereby, first, move, game, offer, propose, take, agree, agreed, let's, how about, what about, would you like, do you want, shall we, call it
# No sentence ends with one of these, so a move or a command on the next line may be a part of it.
command-connector = a, an, the, my, your, I, to, of, with, for, about, like, than, after, and, or, but, if, whether, will, I'll, would, should, could, might, must, shall, maybe
# A line that starts with one of these, in small letters, may go on with the move or the command above it.
command-sequel = is, isn't, was, wasn't, would, wouldn't, could, might, may, should, looks, seems, feels, loses, wins, fails, but, because, though, although, unless, only, in, from, until, after, starting, beginning, tomorrow
# A "note:", or a line below a message, with one of these is a company's footer.
command-disclaimer = confidential, addressee, recipient, privileged, disclaimer, before printing

## Each command as the help shows it

example-status = status
example-draw = draw
example-resign = resign
example-say = say: good luck
example-preview = preview: e2-e4, d2-d4
example-note = note: watch the long diagonal
example-give = give 2 days
example-abort = abort
example-replay = replay
example-review = review
example-rematch = rematch
example-next = next: e2-e4, d2-d4
example-if = if e7-e5: Ng1-f3
example-plan = plan
example-desk = desk
example-receipts = receipts off
example-games = games
example-challenge = challenge friend@example.net lag 2 as white
example-accept = accept
example-decline = decline
example-seek = seek third runner
example-seeks = seeks
example-cancel = cancel
example-rules = rules lines of relay
example-tournaments = tournaments
example-join = join spring
example-withdraw = withdraw spring
example-bye = bye spring 3
example-standings = standings
example-ratings = ratings
example-players = players
example-profile = profile ada
example-history = history
example-pgn = pgn
example-moderator = moderator: please stop my clock
example-leave = leave 5 days
example-back = back
example-name = name Ada
example-my-data = my data
example-full-name = full name Ada Lovelace
example-timezone = timezone Europe/Berlin
example-language = language de
example-notation = notation de
example-careful = careful on
example-plain = plain
example-html = html
example-address = address new@example.org
example-announcements = announcements off
example-private = private
example-public = public
example-stop = stop
example-start = start
example-forget = forget me
example-confirm = confirm
example-help = help

## Pieces of other messages

side = { $side ->
    [white] White
   *[black] Black
}
other-side = { $side ->
    [white] Black
   *[black] White
}
days = { $days } { $days ->
    [one] day
   *[other] days
}
hours = { $hours } { $hours ->
    [one] hour
   *[other] hours
}
date = { $weekday ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
} { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
} { $year }, { $time } { $zone }
list-and = { $first }, { $rest }
list-or = { $first } or { $rest }
someone = one of the players
says = { $name } says:
table-empty = None.
footer = Sent by { $club }, { $address }. Reply "help" for the commands.
# An id such as "game-1" is named already.
the-game = { $named ->
    [yes] { $game }
   *[no] game { $game }
}
game-headline = { the-game } against { $opponent }: { $news }
game-subject = { $news }: { the-game } against { $opponent }
column-black = Black
column-ended = Ended
column-game = Game
column-games = Games
column-place = Place
column-player = Player
column-short-name = To type
column-result = Result
column-round = Round
column-rules = Rules
column-turn = Turn
column-white = White

## Clocks and terms

clock-none = no clock
clock-per-move = { $time } per move
clock-bank = { $start } + { $increment }
clock-periods = { $moves } { $moves ->
    [one] move
   *[other] moves
} in { $time }
terms = { $rules }, { $clock }{ $rated ->
    [no] , unrated
   *[yes] { "" }
}

## A running game

turn-headline = your turn { $number } as { side }
turn-subject = your move
reminder-subject = your move, and time is short
reminder-headline = reminder, time is short for your turn { $number } as { side }
reminder-ignored = A mail from you on { $date } looked like an automatic reply, so I did not read it. If it held your move, send it again as an ordinary reply.
start-headline = it has begun, and you play { side }; wait for your turn
waiting-headline = waiting for your opponent
introduction = You play { side } in a game of { $title } ({ $rules }, { $clock }). If this is new to you, read "How this game works" below.
introduction-brief = This is a new game of { $title } ({ $rules }, { $clock }).
computer-level = The computer plays at level { $level } of 3.
own-turn = On turn { $number } you played { $moves }.
gift-with-turn = { $name } has given you { days } more.
in-tournament = { $round ->
    [0] This game belongs to the tournament { $tournament }.
   *[other] This game belongs to round { $round } of the tournament { $tournament }.
}
step-push = push { $step }
released = On turn { $number }, { other-side } played { $moves }{ $takes ->
    [yes] { $checks ->
        [yes] , taking your { $pieces } and giving check.
       *[no] , taking your { $pieces }.
    }
   *[no] { $checks ->
        [yes] , giving check.
       *[no] .
    }
}
released-own = { $takes ->
    [yes] { $checks ->
        [yes] Your own { $moves } on turn { $number } took { other-side }'s { $pieces } and gave check.
       *[no] Your own { $moves } on turn { $number } took { other-side }'s { $pieces }.
    }
   *[no] Your own { $moves } on turn { $number } gave check.
}
released-push = { other-side }'s latest turn ended with the { $push }.
released-calls = On { other-side }'s latest turn, the umpire calls: { $calls }.
released-blast-own = The blast cost you: { $pieces }.
released-blast-theirs = The blast cost your opponent: { $pieces }.
fog-no-loss = { other-side } has moved, and took nothing.
fog-losses = { other-side } has moved, and took your { $pieces }.
fog-casualty = { $piece } on { $square }
fog-taken = { $piece } taken
released-rejections = { $any ->
    [yes] { other-side } was told that a pawn could capture.
   *[no] { other-side } was told that no pawn could capture.
} Pawn captures that { other-side } tried in vain: { $captures }. Other rejected tries: { $others }.
material-taken = Your captures, as far as you know: { $pieces }.
material-lost = Your losses, as far as you know: { $pieces }.
material-pieces = { $count ->
    [1] { $piece }
   *[other] { $piece } × { $count }
}
call-capture = capture on { $square }
call-check = { $direction ->
    [rank] check on the rank
    [file] check on the file
    [long-diagonal] check on the long diagonal
    [short-diagonal] check on the short diagonal
    [knight] check by a knight
   *[other] check
}
pawn-captures = { $any ->
    [yes] The umpire says that one of your pawns can capture.
   *[no] The umpire says that none of your pawns can capture.
}
hidden-turns = { other-side }'s { $count ->
    [1] turn { $first }
    [2] turns { $first } and { $last }
   *[other] turns { $first } to { $last }
}
hidden-on-turn = Hidden from you: { hidden-turns }, already played. You answer without seeing it.
hidden-waiting = Hidden from you: { hidden-turns }, and the turn that { other-side } plays now.
hidden-open-play = No turn is hidden: this is open play.
hidden-none-yet = No turn is hidden yet. { other-side }'s first turn will be.
offer-own = Your offer of a draw stands until { other-side } completes a turn.
offer-theirs = { $opponent } offers a draw. To accept, reply "draw"; the offer lapses when you complete a turn.
prompt-wait = It is { $opponent }'s turn. There is nothing to do until I write again.
prompt-list = Reply with your tries, best first; the first legal one is played.
prompt-list-like = Reply with your tries, best first, written like { $example }; the first legal one is played.
prompt-promotion = Your pawn was pushed to { $square }. Name its piece first, by a reply such as "{ $example }".
prompt-push = Your push is due: move one of { other-side }'s pawns one square forward.
prompt-move-then-push = Your move is due, and after it a push.
prompt-move-of = Move { $number } of { $of } in this turn is due.
prompt-then = You may add the next step's list after the word "then".
prompt-deadline = Your time runs out on { $date }.
prompt-paused = The clock is paused.
prompt-time-control = { $turns ->
    [one] Complete this turn by then, and you get more time.
   *[other] Complete { $turns } turns by then, counting this one, and you get more time.
}
prompt-their-deadline = Their time runs out on { $date }.
prompt-their-leave = { $opponent } is on leave until { $date }.
moves-title = The moves as you know them
moves-hidden = hidden
moves-left-out = { $count ->
    [one] One earlier turn is
   *[other] { $count } earlier turns are
} left out here, and listed in this mail's plain text.
preview-headline = preview, nothing is played yet
preview = I read your tries as: { $tries }. Reply "confirm" to have them tried, or send another list.

## The desk

desk-headline = { $count ->
    [0] your desk is clear
    [one] your desk: one game waits for your move
   *[other] your desk: { $count } games wait for your move
}
desk-answer-headline = { $count ->
    [0] I have your answers
    [one] I have your answers, and in one game it is still your move
   *[other] I have your answers, and in { $count } games it is still your move
}
desk-page-headline = { $headline } (part { $page })
desk-prompt = Reply with a line for each game that you want to answer: its id, a colon and your tries, like "{ $game }: { $example }". Commands for a game go the same way, like "{ $game }: draw".
desk-still-waiting = { $count ->
    [one] Your mail did not answer game { $games }, which still waits for your move.
   *[other] Your mail did not answer these games, which still wait for your move: { $games }.
}
desk-goes-on = More games follow in another mail. Answer each mail for its own games.
desk-button = Answer all in one mail
desk-first-move = your first move
desk-last-known = last known: { $moves }
desk-message = a message
desk-offer = a draw is offered
desk-time-left = { $time } left
desk-under-an-hour = under an hour
desk-latest-moves = The rules are { $rules }. The latest moves: { $moves }.

## Buttons, and the board to tap

# It must not be the bare command, which would count if a quote were taken for typed text.
button-reply = Send "{ $command }"
tap-link = Tap your tries on a board
tap-title = Your tries
tap-needs-script = This page needs JavaScript. You can also type your tries in a reply to the mail.
tap-broken = This link is not whole. Open the one in your turn mail, or type your tries in a reply to that.
tap-board = The board
tap-how = Tap a piece and then a square, or drag it. The first legal try of your list is played.
tap-how-push = Push an enemy pawn: tap it, and then the square in front of it.
tap-behind = The board does not show what is still hidden from you.
tap-assumed = The board assumes that the last try of each earlier step is the one played.
tap-picked = Now tap where it goes. Dots seem possible; rings work only as captures.
tap-empty = empty
tap-likely = seems possible
tap-free = only as a capture
tap-unlikely = On this board it does not seem possible.
tap-step-move = Move
tap-step-push = Push
tap-choose = Choose the piece that the pawn becomes.
tap-drop = Drop a piece
tap-dropping = Now tap the square to drop it on.
tap-added = Added:
tap-twice = In your list already:
tap-removed = Removed:
tap-up = Try earlier
tap-down = Try later
tap-remove = Remove
tap-send = Open the reply
tap-copy = Copy the list
tap-copied = Copied. Paste it into a reply to the mail that had this link.
tap-copy-by-hand = Copy the marked text, and paste it into a reply to the mail that had this link.
tap-not-sent = Nothing is played until you send the mail.
tap-practice = This board is for practice. In a game, each turn mail links to your own.
tap-possible = Hidden moves that are still possible:
tap-uncounted = Too many hidden moves are possible to count, so more of your pieces may be gone than are marked.
tap-last-seen = in the fog, last seen here:

## Plans and notes

plan-title = Your plan, which your opponent cannot see:
plan-if = { $count ->
    [1] If the next move that you are told of is { $moves }, I try { $tries } for you.
   *[other] If the next moves that you are told of are { $moves }, in that order, I then try { $tries } for you.
}
plan-next = When your next turn starts and no condition fits, I try { $tries } for you.
plan-any-move = any move
plan-condition-turn = A condition starts with { other-side }'s turn { $released }, which is hidden until your turn { $number } starts. Its tries are for that turn of yours.
plan-nothing-released = { other-side }'s turn { $first } is still hidden when your turn { $number } starts, and no move is released then, so no condition can fit. For that turn, use "next:".
plan-never-released = In this game no move is ever released, so no condition can fit.
plan-played = I played from your plan:
plan-no-fit = Your plan did not play, since none of its conditions fits. It is cleared.
plan-draw-offered = Your plan did not play, since you are offered a draw. It is cleared.
plan-unreadable = Your plan did not play, since I could not read "{ $word }" on this board: { $why }. It is cleared.
plan-rejected = Your plan did not play, since all its tries were rejected ({ $tries }). It is cleared.
your-note = Your note:
your-message = Your message:
unused-lines = I did not use these lines of your mail, and passed them on to nobody:

## Boards

caption-own-pieces = The board shows only your own pieces.
caption-behind = The board does not yet show { hidden-turns }.
caption-current = The board shows every turn played so far.
caption-hands = The hands may hold more than is shown.
caption-fog = The board shows what your pieces see now.
caption-fog-waiting = The board shows what your pieces see until your opponent moves.
board-fog-sign = A * is a square in the fog.
board-last-seen = Last seen in the fog, and perhaps moved since: { $pieces }.
board-capitals = White's pieces are the capitals.
board-alt = The board from { side }'s side. White: { $white }. Black: { $black }.
board-alt-no-pieces = none shown
board-hands = In hand: White { $white }; Black { $black }.
board-hand-empty = nothing
board-hand-hidden = hidden
board-checks = Checks still needed to win: White { $white }, Black { $black }.
board-key-released = the latest move made known
board-key-own = corner marks: your own last move
board-key-endangered = dot: may already be taken
board-key-fog = fog
board-key-lost = what your opponent's turn changed for you
board-key-last-seen = Small, faint pieces are old news: they were last seen there, and may have moved.
borrowed-title = Borrowed moves on the board shown
borrowed-column-piece = Piece
borrowed-column-lenders = Borrows from
borrowed-piece = { side }'s { $piece } on { $square }
borrowed-pawn = { $side ->
    [white] white pawn
   *[black] black pawn
}
borrowed-nothing = nothing

## Hints

hint-remaining = { $count } { $count ->
    [one] hidden move remains
   *[other] hidden moves remain
} possible
hint-counted = Hint: { hint-remaining }.
hint-listed = Hint: { hint-remaining }: { $moves }.
hint-sample = Hint: too many hidden moves remain to count. What follows rests on a sample of { $count }.
hint-safe = No piece of yours is lost in any of them.
hint-unsure = The sample shows no loss, but pieces of yours may be gone all the same.
hint-losses-called = The umpire has called each of your losses.
hint-endangered-or-more = You may already have lost what stands on { $squares }, and other pieces too.
hint-endangered = You may already have lost what stands on { $squares }.
hint-fog-counted = Hint: positions that fit all that you have seen: { $count }.
hint-fog-sample = Hint: too many positions fit what you have seen to count. What follows rests on a sample of { $count }.
hint-fog-threatened = In at least a tenth of them, an unseen piece attacks your { $pieces }.
hint-fog-attacked = An unseen piece is certainly attacking your { $pieces }.
hint-fog-calm = Pawns apart, each piece of yours is safe from the fog in nine of ten of them.
hint-fog-safe = Pawns apart, nothing of yours is attacked from the fog.

## Receipts

# It is added to the English verdict, unless it is the same.
verdict = { $step } { $accepted ->
    [yes] accepted
   *[no] rejected
}
receipt-played = your turn is played
receipt-played-subject = played { $moves }
receipt-goes-on-subject = still your move, after { $moves }
receipt-goes-on = your turn goes on
receipt-all-rejected = nothing was legal, so try again
receipt-calls = After { $step }, the umpire calls: { $calls }.
receipt-in-hand = This goes into your hand: { $piece }.
receipt-game-over = The game is over. The result follows in a mail of its own.
receipt-summary = Of { $count } tries, I played { $moves }.
receipt-try-the-king = Your king may be in a check that you cannot see. The words "king moves" in your list try each of its steps.
receipt-try-a-capture = You may have a capture that you cannot see. If so, only a capture is legal.
note-all-rejected = The rest of your mail was dropped, since every try of a list was rejected.
note-game-over = The rest of your mail was dropped, since the game is over.
note-check-ended-moves = The rest of your mail was dropped, since a check ended your moves.
note-no-more-steps = The rest of your mail was dropped, since your turn had no more steps. Between the tries for one step, put commas.
note-unreadable = The rest of your mail was dropped, since I could not read "{ $word }": { $why }.
note-too-many-rejections = Over { $most } different tries were rejected in this step. I still judge each one, but keep no record of more.
note-offer-waits = Your offer of a draw will reach your opponent when your turn ends.
note-offer-goes = Your offer of a draw goes to your opponent now.
note-message-waits = Your message will reach your opponent when your turn ends.
note-gift-waits = The time that you give reaches your opponent with their turn.
note-message-goes = Your message goes to your opponent now.
note-words-not-passed-on = Your other words were not passed on. To send your opponent a message, start a line with "say:".
note-comma-gave-fallback = The rest of your list was not played: after a comma comes a fallback for the same step. To give the next step too, put the word "then" before it.

## News of a game

news-draw-offered = you are offered a draw
news-draw-offer-made = you have offered a draw
news-draw-declined = the draw was declined
news-computer-declines = the computer declines the draw
news-message = a message for you
news-message-answer = To answer, reply with a line that starts with "say:".
news-message-passed-on = your message was passed on
news-plan = your plan
news-no-plan = you have no plan
news-noted = { $kept ->
    [yes] your note is kept
   *[no] your note is cleared
}
news-time-given = { $own ->
    [yes] you have given your opponent { days } more
   *[no] your opponent gives you { days } more
}
news-leave = your opponent is on leave until { $until }
news-leave-booked = your opponent will be on leave from { $from } until { $until }
news-restored = restored from a backup, play went back to { $date }
game-lost-headline = { the-game } is lost from the records
game-lost = The club was restored from a backup of { $date }. Game { $game } began after that, so I have no record of it, and it does not count. I am sorry. Challenge your opponent again, or ask the moderator.
stopped-ended-headline = { the-game }: the moderator ended it
stopped-ended = The record of this game is damaged, so I cannot show you its moves.
deed-paused = the moderator paused the clock
deed-resumed = the moderator set the clock going again
deed-extended = the moderator gave { $name } { days } more
deed-banned = the moderator banned { $name }
deed-unbanned = the moderator unbanned { $name }
deed-revealed = the moderator looked at the hidden moves and mails
deed-revealed-outbox = the moderator looked at the list of this game's unsent mail
deed-revealed-trace = the moderator looked at the record of this game's mail
deed-ended = the moderator ended the game
deed-resent = the moderator sent the notices again
deed-corrected = the moderator corrected the result from { $from } to { $to }
deed-reopened = the moderator reopened the game
deed-changed-address = the moderator changed the address of { $name }
deed-renamed = the moderator changed a player's name to { $name }
deed-merged = the moderator joined two records into the one player { $name }
deed-entered = the moderator entered { $name }
deed-withdrew = the moderator withdrew { $name }
deed-aborted-tournament = the moderator aborted the tournament
deed-announced = the moderator sent an announcement
deed-imported-games = the moderator imported games
deed-imported-members = the moderator imported members
deed-forgot = the moderator had a player forgotten
deed-admitted = the moderator admitted { $name }
deed-resumed-player = the moderator set the clocks of { $name } going again
deed-paused-player = the moderator stopped all clocks of { $name }
deed-dropped-some-mail = the moderator gave up on unsent mail
deed-retried-mail = the moderator had all waiting mail tried again
deed-started = the moderator started a game
deed-advice = If that is wrong, write to this club with a line that starts with "moderator:".
moderators-reason = The moderator's reason:
corrected = Ratings and standings are now what they would have been with this result.
corrected-late = Pairings of later rounds that have begun stay as they are, even in a knockout.
reopened = The game goes on from where it ended, and its result no longer counts. Both of you have seen the whole game up to here, including every hidden move; the board below still shows only what the lag lets through.
presence-headline = your opponent has not moved; please show that you are here
presence-prompt = If their time runs out, you win by forfeit. But where neither player appears, neither scores. So reply "status" to this mail.
deed-dropped-mail = the moderator gave up on unsent mail to { $name }

## A game's history

history-offered = { side } offered a draw
history-declined = { side } declined the draw
history-gave = { side } gave the opponent { days } more
history-ended = the game ended { $score } ({ reason })
history-restored = restored from the backup of { $time }
history-imported = the moves so far were imported
history-bounced = { side }'s turn notice bounced{ $held ->
    [yes] , and the clock is held
   *[no] { "" }
}
history-refused = { side }'s mail did nothing: { $cause }
history-judged = { side }'s mail: { $count } judged{ $ended ->
    [yes] , which ended the turn
   *[no] { "" }
}
history-ended-turn = { side }'s mail ended the turn

## A finished game

reason = { $reason ->
    [checkmate] checkmate
    [stalemate] stalemate
    [goal] a king reached its goal
    [checks] the last check was given
    [king-taken] the king was taken
    [explosion] the king was blown up
    [extinction] the last piece of a kind was lost
    [no-pieces] no pieces left
    [bare-king] bare king
    [repetition] threefold repetition
    [no-progress] too many turns without a capture or pawn move
    [dead-position] neither side can mate
    [no-safe-push] every push would check the pusher
    [promotion-check] a pushed pawn promoted with check
    [resignation] resignation
    [agreement] agreement
    [time] time ran out
    [forfeit] forfeit
    [double-forfeit] forfeit by both
    [unrecorded] cause not recorded
    [adjudication] the moderator's decision
   *[aborted] aborted
}
result-won = you won ({ reason })
result-lost = you lost ({ reason })
result-drawn = drawn ({ reason })
result-aborted = aborted, and it does not count
result-players = White was { $white }, and Black { $black }. The rules were { $rules }.
result-rating = Your rating goes from { $before } to { $after }.
result-forfeit = Neither of you scores in this game. If you were ready to play, tell the moderator in a reply that starts with "moderator:".
score-by-forfeit = { $score } by forfeit
result-prompt = Reply "replay" to step through what each of you saw, "review" for the computer's opinion, or "rematch" to play again.
result-link = Anybody can step through it on the club's site:
result-caption = The true position at the end.
result-moves-title = The whole game
result-rejected-title = The rejected tries
replay-headline = { the-game }: the replay
replay-mail = Open the attached page in a browser. It steps through the game with the true board and both players' views side by side.
replay-title = Game { $game }: { $white } against { $black }
replay-intro = { $rules }. Result: { $score } ({ reason }).
replay-keys = Step through the game with the buttons, or the arrow keys.
replay-button-start = Start
replay-button-back = Back
replay-button-next = Next
replay-button-end = End
replay-button-flip = Flip
replay-moves = The moves
replay-key-rejected = A † marks a move that came after rejected tries.
replay-key-note = A ? marks one on which the computer has a note.
replay-start = The start
replay-rejected = , after these were rejected: { $tries }
replay-last-tries = Then these tries of { side }'s were rejected: { $tries }.
replay-result = Result: { $score } ({ reason }).
replay-truth = The true board
replay-truth-marked = Yellow is the move just made.
replay-view = { side }'s view ({ $name })
replay-nothing-hidden = Nothing is hidden.
replay-possible = { $count } hidden { $count ->
    [one] move
   *[other] moves
} possible.
replay-too-many = Too many hidden moves possible to count.
replay-wrong-marked = Pieces on red are not really there.
replay-fog = Grey squares are in the fog. Faint pieces were last seen there.

review-headline = the computer's review
review-intro = I judged each list by what its player could know, and not by the true board. The figures are the share of the game's point that was at stake. They come from a short search, so take them as hints.
review-intro-open = The figures are the share of the game's point that was at stake. They come from a short search, so take them as hints.
review-cut-short = The game is long, so I looked only as far as turn { $number }.
review-side = { side } ({ $name })
review-no-mistake = I found no mistake worth the name.
review-blunder = Turn { $number }, { $tries }: a blunder, which gave away { $percent }%.
review-inaccuracy = Turn { $number }, { $tries }: an inaccuracy, which gave away { $percent }%.
review-better = I would have sent { $tries }.
review-got-away = By luck, what was hidden made it better than it deserved.
review-made-worse = Bad luck made it worse still.
review-bad-luck = The worst luck came on turn { $number }, with { $tries }: what was hidden cost { $percent }% that could not be foreseen.
review-caption = The board as { side } saw it on turn { $number }.
review-supposed = Suppose that the opponent had { $pieces }. It was not so, but it had to be reckoned with.
review-as-shown = Suppose that the opposing pieces stood where they were last known.
review-punished = After { $played }, the answer is { $answer }.
review-was-threatened = That threat was there before the move.
review-missed = A good move was missed: { $step }.
review-saves = { $step } would have stopped that.
review-left-the-king = On the true board, this left the king to be taken.
review-point-wins = It wins at once.
review-point-forces = It wins against any defence.
review-point-takes = It takes the { $piece }.
review-point-threatens-win = It threatens to win with { $next }.
review-point-threatens = It threatens { $next }, which would take the { $piece }.
review-positional = No single blow shows the difference: my choice leaves the better position.
review-sequel = In the game, { $step } followed.
review-unseen-piece = The board did not show the { $piece } on { $square }, but it could have got there.
review-sure = It could be deduced that { $step } was possible, whatever was hidden.
review-chance = By what was known, the chance that { $step } was possible was about { $percent }%.
review-unseen-check = The chance that the king was under an unseen attack was about { $percent }%.
review-unseen-loss = The chance that the piece on { $square } was gone already was about { $percent }%.
review-attached = The attached page steps through the game, with these notes at their moves.

## Teaching

lesson-title = How this game works
lesson-open = Nothing is hidden. Reply to each turn mail with your move. You may list several; the first legal one is played.
lesson-lag = { $turns ->
    [1] This is Lag Chess: you answer your opponent's last turn without knowing what it was. The board that I send is always one turn behind, so a piece of yours may be gone, or your king in check, without your knowing.
   *[other] This is Lag Chess: you play without knowing your opponent's last { $turns } turns. The board that I send is that far behind, so pieces of yours may be gone, or your king in check, without your knowing.
}
lesson-lag-no-check = This is Lag Chess: you play without knowing your opponent's latest turns. Hidden turns: { $turns }. The board that I send is that far behind, so pieces of yours may be gone without your knowing.
lesson-infinity = You see only your own pieces, and learn none of your opponent's moves until the game is over.
lesson-fog = This is Fog of War: you see your own pieces and each square that they could move to, and nothing else. A pawn does not see what blocks it. You are told which of your pieces was taken, but never your opponent's move.
lesson-fog-king = There is no check, and no warning. A king may step into an attack or castle through one, and taking it wins.
lesson-fog-moves = You can see what is legal, so one move is enough. You may list several; the first legal one is played.
lesson-tries = So you send a list of tries, best first. I test them on the true board and play the first that is legal. You are told which were rejected, but not why, and not whether you captured or gave check. Your opponent never sees your rejected tries.
lesson-order-of-tries = A rejected try costs nothing, so put hopeful captures first and the move that you want last. But a piece's move is played whether or not it captures. Only two kinds of try are free, since they are legal only if there is something to take: a recapture on the square of a piece of your own, and a pawn's capture.
lesson-shorthand = Two phrases stand for all the free tries, so the usual list is "recaptures, pawn captures, { $example }", with your own move at the end. "recapture e5" stands for those on one square, and "king moves" for each step of your king. Any two squares make a try.
lesson-umpire = The umpire makes an exception: both sides are told where a piece was taken, and that a check was given.
lesson-kriegspiel = The umpire also tells you whether you have a pawn capture, and tells your opponent that answer and how many of your tries failed.
lesson-doublemove = White's first turn has one move, and every later turn has two.
lesson-progressive = The first turn has one move, the next two, the next three, and so on.
lesson-series = The first move of a turn must parry a check, and a move that gives check is its last.
lesson-avalanche = Each turn ends with a push: you move one enemy pawn one square forward. Your opponent is told of it at once.
lesson-mate = Mate wins. I announce the end at once, and then show you everything.
lesson-end = I announce the end at once, and then show you everything.

## The rules of a variant

rules-headline = the rules of { $title }
rules-board = { $title } is played on a board of { $files } by { $ranks }. Mate wins.
rules-board-by = { $title }, by { $inventor }, is played on a board of { $files } by { $ranks }. Mate wins.
rules-mateless = { $title } is played on a board of { $files } by { $ranks }.
rules-mateless-by = { $title }, by { $inventor }, is played on a board of { $files } by { $ranks }.
rules-differences-title = How it differs from chess
rules-caption = The start.
rules-pieces-title = How the pieces move
rules-unorthodox-title = The unorthodox pieces
rules-special-title = Special moves
rules-promotion = A pawn that reaches the last rank becomes one of: { $pieces }.
rules-promotion-by-side = On the last rank, a white pawn becomes one of: { $white }. A black one becomes one of: { $black }.
rules-double-step = A pawn on its second rank may advance two squares, and can then be taken en passant.
rules-lent-pawn = A pawn lends its step and captures in its own direction, but none of its privileges.
rules-castling = { side } castles with the { $piece } on { $square } by moving the king to { $landings }.
rules-castling-shuffled = { $word } puts the king on { $king } and the { $piece } on { $rook }, wherever they began. You may also write it as the king's move onto that piece.
rules-castling-one-step = To castle to { $landing }, write { $from }-{ $to }.
rules-no-castling = There is no castling.
rule-shuffled = The pieces on the king's rank are shuffled when the game begins, alike for both sides. Both of you see the start.
rule-no-check = There is no check: a king may step into an attack, and can be taken.
rule-royal = Check and mate are given to this piece, in the king's place: { $piece }.
rule-kingless = { side } has no king, and loses when its last piece is taken.
rule-king-taken = Taking the king wins.
rule-extinction = You lose when you have no piece left of one of these kinds: { $pieces }.
rule-goal = { side } wins by bringing the king to { $squares }.
rule-goal-rank = { side } wins by bringing the king to rank { $rank }.
rule-equalising-move = If Black's king gets there right after White's, the game is drawn.
rule-winning-checks = Whoever gives check number { $count } wins.
rule-checks-forbidden = No move may give check, or leave your own king attacked.
rule-must-capture = If you can capture, you must.
rule-stalemate-wins = You win when you have no piece left, or no move.
rule-stalemate-loses = A player who is stalemated loses.
rule-bare-king = You lose when only your king is left, unless your next move bares the other king too: that is a draw.
rule-drops = What you take goes into your hand, a promoted piece as a pawn. Instead of a move, you may drop a piece from your hand on an empty square: write it like { $example }. No pawn is dropped on a first or last rank.
rule-explosions = Each capture blows up both pieces, and all but the pawns on the squares around. Blowing up the enemy king wins. You may not blow up your own, so a king never captures, and two kings that touch cannot be checked.
rule-move-limit = The game is drawn after { $moves } moves each without a capture or pawn move.
rule-no-move-limit = There is no fifty-move rule.
rule-may-promote = It may already promote from its own rank { $rank } on. If you name no piece there, it stays a pawn.
rule-must-promote = It promotes as soon as it reaches its own rank { $rank }.
rule-promotion-limits = No promotion may give you more of a piece than this: { $limits }. With nothing to become, a pawn cannot go to the last rank.
rule-no-double-step = Pawns have no double step.
rule-double-step-from = A pawn may advance two squares from its own rank { $ranks }.
rule-advance-to = A pawn may advance any number of squares as far as its own rank { $rank }.
rule-en-passant = It can then be taken en passant on a square that it crossed.
rule-en-passant-on = It can be taken en passant only on its own rank { $ranks }.
rule-no-en-passant = There is no en passant.
ruling-equalising-move = Under lag, Black is not told that this last move has come.
ruling-checks = Under lag, your board counts only the checks of the moves that you know.
ruling-must-capture = Under lag, you are not told that you must capture: any other try is just rejected.
ruling-drops = Under lag, the hands show only the captures that you know of. You may try to drop any piece.
ruling-explosions = Under lag, you see a blast, even your own, only once you know the position before it. A taker never survives, so there is nothing to recapture.
ruling-fog-drops = In the fog you see only your own hand, and it shows you no square. You may try a drop into the fog.
ruling-fog-explosions = In the fog, though, nothing stops you from blowing up your own king, which loses.
rules-prompt = To try it, reply "challenge computer { $variant }". It can be played at any lag.
rules-try-it = To try it, reply "challenge computer { $rules }".
rules-piece-headline = how the { $piece } moves
rules-piece-home = It is a piece of { $title }. For the whole game, reply "rules { $variant }".
rules-start = Start: { $board }
piece = { $name } ({ $letter }) { $ways }.
piece-ways = { $first }, or { $rest }
way-pawn = steps one square forward, and captures one square diagonally forward
way-relay = moves as any piece of either side that now stands on its file, other than one of its own kind
way-line = { $shape ->
    [straight] straight
   *[diagonal] diagonally
}
way-distance = { $shape ->
    [slanting] { $long } squares one way and { $short } the other
   *[other] { $long } squares { way-line }
}
way-step = steps one square { way-line }
way-slide = slides any distance { way-line }
way-short-slide = slides up to { $range } squares { way-line }
way-leap = leaps { way-distance }
way-ride = leaps { way-distance } again and again in one line, blocked only where it lands
way-short-ride = leaps { way-distance } up to { $range } times in one line, blocked only where it lands
way-limited = { $way } ({ $limits })
way-only = only { $headings }
way-never-capturing = never capturing
way-only-capturing = only to capture
way-cannon = over exactly one piece
way-grasshopper = over exactly one piece, to the square right behind it
way-lame = { $shape ->
    [slanting] unless a piece stands in its way, which runs straight and then diagonally
   *[other] unless a piece stands in its way
}
heading-sideways = { $across ->
    [left] left
    [right] right
   *[both] sideways
}
heading = { $ranks ->
    [0] { "" }
   *[other] { $ranks }{ " " }
}{ $along ->
    [forward] forward
   *[backward] backward
}{ $across ->
    [left] { " " }to the left
    [right] { " " }to the right
   *[both] { "" }
}

## The list of variants

variants-headline = the games that you can play
variants-intro = A game is a variant, a lag and a turn order, named in one phrase such as "third runner lag 2 doublemove". The default is "chess lag 1". Reply "rules" and a name to see how a variant's pieces move.
variants-title = Variants
variants-group = { $group ->
    [inventors] Chess, and the games of Betza, Knappen and Frolov
    [lichess] As on lichess
    [fairy] Other pieces, pawns and goals
    [large] Larger boards
    [historic] From history
   *[own] This club's own
}
variants-column-name = Name
variants-column-board = Board
variants-by = { $title }, by { $inventor }
variants-armies = Different Armies, by Ralph Betza: any two of { $armies }
words-title = Other words
words-column-word = Word
words-column-meaning = Meaning
words-lag = your opponent's last turns are hidden; lag 0 is open play
words-infinity = you see only your own pieces
words-umpire = captures and checks are announced
words-kriegspiel = lag infinity with an umpire, who also tells of pawn captures and rejected tries
words-fog = Fog of War: you see only the squares that your pieces could move to, and taking the king wins
words-doublemove = two moves a turn, after White's first
words-progressive = one move, then two, then three, and so on
words-avalanche = each turn ends by pushing an enemy pawn
words-hints = you are told which hidden moves are still possible
words-clock = or 30 days + 2 days, 10 moves in 50 days, no clock
words-unrated = the game does not change your rating

## Help

help-headline = how to play
help-intro = I moderate chess by mail, above all Lag Chess, in which you answer your opponent's last move without knowing it.
help-prompt = To play at once, reply "challenge computer". To play a friend, put their address in its place.
help-basics = To move, reply to the game's latest mail with your tries, best first, and leave the subject as it is. A command is a line by itself.
help-topics-title = More help
help-column-topic = About
help-title = Commands
help-column-command = Send
help-column-meaning = To
language-offer = For mail in another language, reply "language" and its code: { $languages }.
own-words-title = Commands in your language
own-words-column-english = English
own-words-note = The English words always work too.
help-name = Other players know you as { $name }.
help-on-headline = help on "{ $keyword }"
help-on = Send a line like "{ $example }" to { $meaning }.
topic-moves = writing your tries
topic-moves-text = Reply to the game's latest mail with your tries, best first, on lines of their own or separated by commas. The first legal one is played. Write them from square to square, or in standard notation. In a turn of several steps, separate the lists with the word "then". If anything could mean two things, nothing is played and I ask.
topic-game = draws, notes and other things in a game
topic-game-text = These go in a reply to one of the game's mails. What your opponent would notice waits until your turn ends, if you send it along with tries.
topic-plans = moves planned ahead
topic-plans-text = Send a plan with your move or while you wait. A condition names the next move that you will be told of, which under lag is not the one that you answer. It may name several in a row. In open play you can send a whole line as postal players write it, like "if 1...e5 2.Nf3 Nc6 3.Bb5". Conditions go before "next:", and the more exact one wins. If nothing fits or nothing is legal, or you are offered a draw, you get the ordinary notice.
topic-desk = many games in one mail
topic-desk-text = The desk is one mail with every game in which you are on turn. Answer it with a line for each game: its id, a colon and your tries. With "desk daily" it comes each morning in place of turn notices and reminders; "desk daily 18" sets the hour, and "desk off" ends it. Clocks run as usual, and games with under two days for a turn keep their own notices.
topic-challenges = starting a game
topic-challenges-text = The rules are a variant's name and any of the words below, in any order. To send a few words with an invitation, add a line that starts with "say:" below the challenge.
topic-tournaments = tournaments
topic-tournaments-text = You can join a tournament until it starts. Its games then come like any others.
topic-club = ratings, results and the moderator
topic-club-text = Other players see your name, ratings and results, but never your address.
topic-settings = leave, your name, and how I write to you
topic-settings-text = Anyone could put your address on a mail, so I ask you to confirm these unless you send them in a reply to a recent mail of mine.
welcome-headline = welcome; your first game is one reply away
welcome-prompt = Reply "play computer", and I will start a game and explain it as we go.
welcome-more = To play a friend instead, reply "challenge" followed by their mail address.
usage-preview = see how I read your tries, before they are played
usage-careful = preview every list first; "careful off" ends that
usage-status = get the game's current notice again; add an id for another game
usage-draw = offer a draw, or accept the one on offer
usage-resign = give up the game
usage-say = pass a line to your opponent
usage-replay = get a finished game as a page to step through; add an id for another game
usage-review = get each side's worst turns in a finished game; add an id for another game
usage-rematch = offer a finished game again, colours swapped
usage-challenge = invite an address, a name or the computer; rules and colour are optional
usage-accept = take up an invitation
usage-decline = turn down an invitation or a draw
usage-seek = play the next person who seeks the same rules
usage-seeks = list the open seeks
usage-cancel = withdraw your seeks and challenges; add a name or number for just one
usage-games = list your games, most urgent first
usage-rules = explain a variant; alone, list them all
usage-ratings = show the rating lists
usage-standings = show the tournament tables; add an id for just one
usage-tournaments = list the tournaments that are open or running
usage-join = enter a tournament
usage-withdraw = leave a tournament, giving up your games in it
usage-bye = sit out that round of a Swiss, for half a point; add "off" to play it after all
usage-moderator = write to the moderator
usage-announcements = get no more announcements; "announcements on" brings them back
usage-leave = stop all your clocks; "leave until 2030-07-14" names the last day, and "leave 5 days from 2030-07-01" books it
usage-back = end your leave early, or cancel the next that is booked
usage-name = choose the short name that others type
usage-my-data = get all that the club holds about you
usage-full-name = choose the name that others see, in any script
usage-timezone = show deadlines in your zone
usage-language = get your mail in that language
usage-notation = read and write moves with that language's letters, or with "figurines"
usage-plain = get mail as text only
usage-html = get mail with pictures
usage-address = change the address that we write to
usage-private = keep your name and casual games off the club's site
usage-public = be shown on the site again
usage-stop = get no more invitations
usage-start = get invitations again
usage-forget = erase your name and addresses
usage-confirm = carry out the request that a mail asks about
usage-help = get the first page of help
usage-note = keep a private note in this game's mails; "note off" clears it
usage-give = give your opponent more time
usage-abort = call a game off before your first move
usage-next = have these tried as soon as your next turn starts
usage-if = have these tried if that is the next move that you are told of
usage-plan = see your plan; "plan off" clears it
usage-desk = get one mail with all games in which you are on turn
usage-receipts = get no receipt when your first try is accepted; "receipts on" brings it back
usage-players = list the players
usage-profile = see a player's ratings and results
usage-history = list your finished games
usage-pgn = get your finished games as a file; add an id for just one

## Challenges and seeks

invitation-headline = { $name } challenges you; accept or decline
invitation-from = { $name } invites you to a game of { $title } by mail. You would play { side }.
invitation-from-address = { $name } ({ $address }) invites you to a game of { $title } by mail. You would play { side }.
invitation-terms = The terms are { $terms }.
invitation-prompt = Reply "accept" or "decline" by { $date }.
invitation-stop = To get no more invitations, reply "stop".
challenged-headline = you have challenged { $name }
challenged = You would play { side } in { $terms }. The invitation stands for { days }.
seek-headline = your seek is open
seek-open = The game starts when someone else seeks { $terms }. The seek stands for { days }.
challenge-declined-headline = { $name } declines your challenge
challenge-expired-headline = your challenge to { $name } has expired
seek-expired-headline = your seek has expired
challenge-expired = Nobody took up the game of { $terms }.

## Requests that wait for a confirmation

confirm-headline = please confirm a request
confirm-asked = This was asked in your name:
confirm-prompt = To carry it out, reply "confirm" within a week.
confirm-ignore = If it was not you, ignore this mail and nothing will happen.
asked-terms = { $terms }{ $side ->
    [white] , as White
    [black] , as Black
   *[none] { "" }
}
asked-challenge = To challenge { $opponent } to a game of { asked-terms }.
asked-challenge-unnamed = To challenge the opponent whom the request names to a game of { asked-terms }.
asked-seek = To seek a game of { asked-terms }.
asked-cancel = To withdraw your seeks and challenges.
asked-name = To change your name to { $name }.
asked-no-full-name = To show you by your short name alone.
asked-full-name = To show you as { $name }.
asked-name-unnamed = To change your name to the one in the request.
asked-timezone = To show your deadlines in the zone { $zone }.
asked-language = To write to you in this language: { $language }.
asked-notation = To read and write your moves with the letters { $letters }.
asked-plain = To send you mail as text only.
asked-html = To send you mail with pictures.
asked-invitations-on = To send you invitations again.
asked-invitations-off = To send you no more invitations.
asked-leave = To take { days } of leave.
asked-back = To end your leave.
asked-address = To send your mail to { $address } from now on.
asked-address-unnamed = To send your mail to another address from now on.
asked-move-here = To send a player's mail to this address from now on.
asked-alias = To accept mail from { $address } as yours. A reply to one of your mails came from there, and played nothing.
asked-alias-unnamed = To accept mail from another address as yours. A reply to one of your mails came from there, and played nothing.
asked-forget = To forget you: your running games are resigned, and your name and addresses erased. Beyond my reach are mail that has been sent, what other players have written, the moderator's own files and logs, earlier backups, and copies of the site.
asked-words = The invitation would say: "{ $words }"
asked-cancel-one = To withdraw one of your seeks or challenges.
asked-leave-from = To take { days } of leave from { $date }.
asked-leave-until = To take leave until { $date }.
asked-desk-daily = To send you a desk each day at { $hour }:00, in place of turn notices.
asked-desk-off = To send you turn notices again, and no daily desk.
asked-receipts = { $wanted ->
    [yes] To send you every receipt.
   *[no] To send you no receipt when your first try is accepted.
}
asked-enter = To enter you in the tournament { $tournament }.
asked-withdraw = To withdraw you from the tournament { $tournament }. You lose the games that you have left in it.
asked-bye = { $wanted ->
    [yes] To give you a half-point bye in round { $round } of the tournament { $tournament }.
   *[no] To take back your bye in round { $round } of the tournament { $tournament }.
}
asked-announcements = { $wanted ->
    [yes] To send you the moderator's announcements.
   *[no] To send you no more announcements.
}
asked-private = { $wanted ->
    [yes] To keep your name and casual games off the club's site.
   *[no] To show your name and games on the club's site.
}
asked-careful = { $wanted ->
    [yes] To preview every list of your tries before it is played.
   *[no] To play your tries without a preview.
}
asked-join = To make { $address } an address of yours. A move in reply to one of your mails came from there, and played nothing, since that address is another player's. It will be asked too.
asked-join-into = To make this an address of the player { $name }, who takes over its games, results and leave. Its name is given up.

## Requests that were carried out. Most of these are headlines.

done-nothing-more = There is nothing more to do here.
done-renamed = your name is now { $name }
done-full-name = others now see you as { $name }
done-timezone = your time zone is now { $zone }
done-language = you now get your mail in English
done-notation = your piece letters are now { $letters }
done-letters-text = King, queen, rook, bishop and knight are { $letters } for you. The English letters work too, and I ask where a letter could be two pieces. For other letters, send a line like "notation en".
done-plain = you now get mail as text only
done-html = you now get mail with pictures
done-invitations-on = you get invitations again
done-invitations-off = you get no more invitations
done-leave = your clocks stand until { $date }; { days } of leave left this year
done-back = welcome back; your clocks run again, and you keep { $days } unused { $days ->
    [one] day
   *[other] days
} of leave
done-move-proposed = to finish, confirm the mail that went to { $address }
done-moved = your mail now comes to this address
done-careful = { $wanted ->
    [yes] every list of your tries is now previewed first
   *[no] your tries are now played without a preview
}
done-announcements = { $wanted ->
    [yes] you get announcements again
   *[no] you get no more announcements
}
done-private = { $wanted ->
    [yes] your name and casual games stay off the club's site
   *[no] your name and games may be shown on the club's site
}
done-desk-daily = your desk now comes each day at { $hour }:00
done-desk-daily-text = It takes the place of turn notices and reminders, and comes only when a game waits for you. The hour is in your time zone. Reply "desk" to get one now.
done-desk-off = you get turn notices again
done-receipts = { $wanted ->
    [yes] you get every receipt again
   *[no] you get no receipt when your first try is accepted
}
done-leave-booked = your clocks will stand from { $from } until { $until }
done-leave-bookings = All the leave that you have booked:
done-leave-booking = From { $from } until { $until }.
done-several = your { $count } requests are carried out
done-dropped = as you say no, nothing is done
done-leave-cancelled = your booked leave is cancelled
done-to-moderator = your message was passed to the moderator
done-applied-text = If you are admitted, you will get a welcome from this address.
done-applied = your request has gone to the moderator
done-to-player = your answer has gone to { $name }
done-left-out = { $count } more { $count ->
    [one] game waits
   *[other] games wait
} for your move
done-left-out-text = I send at most ten notices again at once, the most urgent first. Answer some of them, and then reply "status" for the next; or reply "desk" for all in one mail.
done-alias = mail from { $address } now counts as yours; send your reply again
done-forgotten = your data has been erased
done-forgotten-text = Your name, addresses and ratings are erased. Your finished games stay, under a number.
done-declined = you have declined the invitation
done-withdrawn = you have withdrawn { $count } open { $count ->
    [one] offer
   *[other] offers
}
banned-headline = the moderator has banned you
unbanned-headline = the moderator has lifted your ban

## Lists

games-headline = your games
games-advice = To move, answer a mail about that game. If you have lost that mail, send any move here, and I will send it again.
games-title = Your games
games-row = { $game }: { side } against { $opponent }, { $rules }
games-yours = yours
games-yours-until = yours, until { $date }
games-waiting = waiting
challenges-title = Open challenges
challenges-column-from = From
challenges-column-to = To
challenges-column-until = Until
challenges-anyone = anyone
seeks-headline = the open seeks
seeks-title = Open seeks
seeks-column-command = To play them, send
ratings-headline = the ratings
ratings-advice = Everyone starts at 1500. The smaller the deviation, the surer the rating.
ratings-title = { $pool ->
    [open] Open play (lag 0)
   *[hidden] Hidden play (any lag)
}
ratings-column-rating = Rating
ratings-column-deviation = Deviation
players-headline = the players
players-title = Players and their ratings
players-advice = Reply "profile" or "challenge", and a name.
profile-headline = the player { $name }
profile-rating = { ratings-title }: rated { $rating } after { $games } { $games ->
    [one] game
   *[other] games
}.
profile-record = Won { $won }, drawn { $drawn }, lost { $lost }.
profile-unlisted = { $count ->
    [one] One of these games is not listed, since the opponent keeps theirs private.
   *[other] { $count } of these games are not listed, since the opponents keep theirs private.
}
past-games-title = The latest finished games
history-headline = your finished games
history-prompt = Reply "replay" or "pgn" with a game's id, or "pgn" alone for all of them.
pgn-headline = your games as PGN
pgn-mail = { $count ->
    [0] You have finished no game yet.
    [one] The game is attached.
   *[other] { $count } games are attached.
}
announcement-headline = the moderator announces: { $subject }
announcement-stop = To get no more announcements, reply "announcements off". To answer the moderator, start a line with "moderator:".

## Tournaments

system-round-robin = round robin
system-swiss = Swiss of { $rounds } { $rounds ->
    [one] round
   *[other] rounds
}
system-sections = sections of { $size } players
system-knockout = knockout, with { $games } { $games ->
    [one] game
   *[other] games
} a match
system-teams = teams, with { $games } { $games ->
    [one] game
   *[other] games
} a board
ratings-between = from { $min } to { $max }
ratings-up-to = up to { $max }
ratings-from = of { $min } or more
tournaments-headline = the tournaments
tournaments-none = No tournament is open or running.
event-terms = System: { $system }. Terms: { $terms }.
event-extra-pairs = { $pairs ->
    [0] A tied match goes to the higher seed.
    [1] A tied match gets two more games, and then goes to the higher seed.
   *[other] A tied match gets up to { $pairs } more pairs of games, and then goes to the higher seed.
}
event-round-days = Each round is paired at most { days } after the one before.
event-byes = Each player may sit out { $count } { $count ->
    [one] round
   *[other] rounds
} for half a point.
event-ratings = Open to ratings { $range }.
event-most-players = There are { $limit } places.
event-entries = { $count ->
    [0] Entries are open. You can be the first.
    [one] Entries are open, and one player has entered.
   *[other] Entries are open, and { $count } players have entered.
}
event-waiting = { $count ->
    [0] You can enter at any time. Nobody is waiting for the next section yet.
    [one] You can enter at any time. One player is waiting for the next section.
   *[other] You can enter at any time. { $count } players are waiting for the next section.
}
event-running = Play has begun, with { $count } players. For the table, reply "standings { $tournament }".
event-starts = Play starts on { $date }.
event-join = To enter, reply "join { $tournament }".
event-yours = You are in it; "withdraw { $tournament }" takes you out.
entered-headline = you are entered in { $tournament }
entered = I will write when your first game begins.
entered-starts = Play starts on { $date }, and I will write then.
entered-waiting = Your section starts when { $missing } more { $missing ->
    [one] player has
   *[other] players have
} joined.
entered-late = It has already begun. I will write when your first game does.
withdrawn-headline = you are withdrawn from { $tournament }
withdrawn = Results that you have in it stand. Your opponents win any games that were left.
withdrawn-early = You have played fewer than half your games, so you drop out of the table, and no result against you counts in it.
roll-call-headline = do you play on in { $tournament }?
roll-call = You have lost a game by forfeit, so I leave you out of the next rounds until I hear from you. Reply "yes" to be paired again, or "withdraw { $tournament }" to leave.
plays-on-headline = you play on in { $tournament }
plays-on = You will be paired again from the next round. If that is not what you want, reply "withdraw { $tournament }".
bye-headline = you sit out a round of { $tournament }
bye-granted = You will have no game in round { $round }, and get half a point. To play it after all, reply "bye { $tournament } { $round } off" before it is paired.
no-bye-headline = you do not sit out a round of { $tournament }
bye-cancelled = You will be paired in round { $round } like everybody else.
bye-refused = Round { $round } could not be paired without you, so you are in it after all. Your bye is not used up. To stop your clock, take leave.
extra-pair-headline = your match in { $tournament } is tied
extra-pair = You play two more games, one with each colour. They come in mails of their own.
match-won-headline = you go on to the next round of { $tournament }
match-won = You have won your match against { $name }. The next begins as soon as your opponent is known. "standings { $tournament }" shows the bracket.
match-lost-headline = you are out of { $tournament }
match-lost = Your match goes to { $name }. "standings { $tournament }" shows the bracket. Thank you for playing.
match-deserted = Both of you have forfeited every game of your match, so neither goes on.
withdrawal-headline = a player has withdrawn from { $tournament }
withdrawal = { $name } has withdrawn, and loses any games that were left.
event-paused-headline = the moderator has paused { $tournament }
event-paused = Its clocks stand still, and no new game begins. You may still move.
event-resumed-headline = the moderator has set { $tournament } going again
event-resumed = Its clocks run again. Reply "games" to see your deadlines.
event-aborted-headline = the moderator has aborted { $tournament }
event-aborted = Its unfinished games do not count. Finished ones keep their results and ratings.
pairings-headline = { $tournament } begins
pairings-round-headline = the pairings for round { $round } of { $tournament }
pairings-title = Pairings
pairings-yours = You play { side } against { $opponent }. Game { $game } comes in a mail of its own.
pairings-your-bye = You have the bye in this round: no game, and a full point.
pairings-bye = { $name } has the bye, which scores a point.
pairings-half-bye = { $name } sits this round out, for half a point.
pairings-your-half-bye = You sit this round out as you asked, and get half a point.
pairings-your-knockout-bye = You have a bye in the first round. I will write when your first match begins.
pairings-left-out = You are not paired, since you have forfeited a game. To play the next rounds, reply "join { $tournament }".
pairings-not-paired = Not paired in this round: { $names }.
pairings-next-round = The next round is paired by { $date }. Games that still run then go on.
standings-headline = the standings
standings-none-headline = there is no tournament yet
standings-title = Tournament { $tournament }, after { $finished } of { $games } games
standings-player = { $name }{ $withdrawn ->
    [yes] { " " }(withdrawn)
   *[no] { "" }
}
standings-column-points = Points
standings-column-buchholz = Buchholz
standings-column-sonneborn-berger = Sonneborn-Berger
standings-column-buchholz-cut-1 = Buchholz cut 1
standings-column-direct-encounter = Direct encounter
standings-column-wins = Wins
standings-column-black-wins = Wins with Black
standings-column-black-games = Games with Black
standings-column-progressive = Progressive
standings-column-koya = Koya
column-team = Team
column-matches = Matches
column-match-points = Match points
column-game-points = Game points
column-board = Board
column-against = Against
column-winner = Winner
matches-title = Matches
match-title = Match: { $team } against { $opponent }
bracket-title = Bracket
bracket-round = { $matches ->
    [1] Final
    [2] Semi-finals
    [4] Quarter-finals
   *[other] Round { $round }
}
bracket-bye = bye
bracket-key = A player without an opponent has a bye, or waits for another match to end. A match that stays tied goes to the higher seed.
crosstable-title = Crosstable
crosstable-column-row = No.
crosstable-key = { $swiss ->
    [yes] Each column is a round. A cell has the opponent's number, w for White or b for Black, and the score. A lone + is a bye, and = a half-point bye.
   *[no] Each column is the opponent of that number.
} The signs + and - mark points won and lost without play, * an aborted game, and … one that is not over.
final-headline = the final table of { $tournament }
final-winner = The winner is { $name }.
final-winners = First place is shared by { $names }.
final-no-winner = There is no winner.
final-revised = A result has been changed, so this table replaces the one that you got before.
final-thanks = All games are attached. Thank you for playing.
final-early = The tournament ends after round { $rounds }, since the rules allow no further pairing of its players.

## Mail about the public site

site-news-headline = the club has a public site
site-news = It shows players' names, ratings, tournaments and games. Of a running game it shows only what both players know. It never shows an address, a message, a note or a plan.
site-news-prompt = { $days ->
    [0] Your name will be on it when it is next published.
    [one] Your name will be on it in one day.
   *[other] Your name will be on it in { $days } days.
} To keep your name and your casual games off it, reply "private".
site-note = The club's public site shows names, results and games, but no address and nothing that is hidden. To keep your name and your casual games off it, reply "private".
site-name = Your name there is { $name }. For another, reply "name" and the new one.
site-link = On the web:

## The public site

site-home = Club
site-games = Games
site-events = Tournaments
site-players = Players
site-rules = Rules
site-skip = Skip to the content
site-navigation = Sections of the site
site-feed = Feed of results
site-club-pgn = All games as PGN
site-standard-pgn = Games of ordinary chess, as PGN for any program
site-pgn = Download PGN
site-made-by = Played by mail, with lagmail
site-about = We play chess by mail, above all Lag Chess, in which you answer your opponent's last move without knowing it.
site-play = Play the computer
site-help = Ask for help
site-learn = Learn Lag Chess
site-apply = Ask for a place
site-apply-text = I would like to become a member.
site-join = All you need is a mail client. Write to { $address }, and you are in.
site-closed = This club is for its members, who play by writing to { $address }. To become one, ask for a place and say who you are. The moderator decides.
site-unnamed = a private player
site-running = Being played
site-latest = Latest results
site-results = Results
site-all-games = All games
site-archive = Archive
site-won = { $name } won
site-no-players = Players are listed here once they have joined.
site-no-events = No tournament has been announced yet.
site-no-results = No game has ended yet.
site-no-games = No game has begun yet. Yours can be the first.
site-earlier-games = Earlier games
site-later-games = Later games
site-to-archive = All results, by month
site-month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
site-volume = Games { $first } to { $last }
site-turn = turn { $number }
site-on-turn = { side } is to play turn { $number }
site-known-to-both = This shows only the turns that both players have been told, so it helps neither.
site-nothing-known = In this game neither player sees a move of the other's, so there is nothing to watch until it is over.
site-in-event = Tournament { $tournament }{ $round ->
    [0] { "" }
   *[other] , round { $round }
}
site-open-events = Open and running tournaments
site-past-events = Past tournaments
site-sections = Sections
site-standings = Standings
site-enter = Enter { $tournament }
site-event-running = Under way, with { $finished } of { $games } games finished.
site-game-number = Game { $number }
site-round = Round { $round }
site-watch = playing
site-rounds = Rounds
site-event-paused = Paused: the clocks stand still.
site-event-round = Round { $round } of { $rounds }.
site-event-over = Finished.
site-event-aborted = Called off.
site-all-players = All players
site-challenge = Challenge { $name }
site-curve = The rating after each game. It ranged from { $least } to { $most }, and was last { $rating }.
site-lag = The board that you see is a turn behind, so you cannot know what is legal. You send a list of tries, best first, and the first that is legal on the true board is played.
site-phrase = A game is a variant, a lag and a turn order, named in one phrase such as "third runner lag 2 doublemove".
site-reach = { $board } The { $piece } can go to { $squares }.
site-example = The picture shows one example.
ways-title = Ways to play
way-lag-chess = Lag Chess
way-lag-chess-text = It is chess in which you answer your opponent's last move without knowing it.
way-longer-lag = A longer lag
way-infinity = Lag infinity
way-kriegspiel = Kriegspiel
way-fog = Fog of War
way-open = Open play
way-doublemove = Doublemove
way-progressive = Progressive
way-avalanche = Avalanche
way-umpire = With an umpire
way-hints = With hints
way-credit = Ralph Betza invented Lag Chess, and its forms with a longer lag and with several moves a turn. The pieces move as in chess.
way-longer-lag-text = At lag 2 you play without knowing your opponent's last two turns, at lag 3 the last three, and so on. Each time that you are to move, you learn the oldest of the turns that were hidden.
way-umpire-text = Moves stay hidden, but an umpire tells both players at once where a piece was taken, and from which direction a check was given.
way-hints-text = Each turn mail works out which hidden moves are still possible, and which of your pieces may be gone. It uses only what you know yourself, so it saves work and gives nothing away.
way-steps = You send a list of tries for each step of your turn, all in one mail or one mail at a time. This can be played with any lag, in the fog, or with nothing hidden.
way-phrase = To play a friend, write "{ $phrase }" in your challenge.
way-example = An example
way-example-opening = A game begins { $moves }. White is to move, and knows less than we do.
way-view = What { side } sees
way-mail = The mail
way-mail-text = White gets a mail like this. It tells of Black's first move, but not of the second.
way-mail-subject = Your move: turn 3 as White
way-list = The reply
way-list-text = A black pawn may have come to f5 or d5. So White first tries to take on both squares, and then names an ordinary move. The whole reply is one line:
way-try-rejected = There is nothing to take on f5. The try costs nothing, and Black never hears of it.
way-try-accepted = It is legal on the true board, so it is played.
way-try-unread = It is not needed, since a move has been played.
way-after = Now Black must answer without knowing that the pawn is gone. A careful Black begins the list with e6-d5, which is legal only if a white piece has come there.
way-advice = How to write a list
way-end = If no try is legal, perhaps because of a check that you cannot see, you are told so and send more. Mate wins, and is announced at once.

## Why a mail did nothing

problem-headline = I could not do that
problem-prompt = Reply to this mail to try again, or reply "help" to see what you can send.
problem-may-mean = You may mean { $spellings }.
problem-last = That makes several mails in a row that I could not act on, so I will not answer more of that kind for up to a day. Tries and commands that I can read still work.
problem-move-stands = Your last turn stands as it was played: { $moves }.
question-headline = a question, nothing is played yet
reading-tries = I think that you mean these tries: { $tries }.
reading-resign = I take it that you resign.
reading-draw = I take it that you offer a draw, or accept the one on offer.
reading-say = Your message would go to your opponent.
reading-decline = I take it that you decline.
reading-note = Your note would be:
reading-plan = Your plan would have these lines:
reading-confirm = If that is right, reply "confirm". If not, send what you mean.
reading-commands = If that is what you meant, reply "confirm".
problem-empty = I found no move and no command. Type them above the quoted mail, on a line of their own, with no other words on that line. To reach a person, start a line with "moderator:".
problem-not-a-move = This looks like a move, but I cannot read it as one. A line of moves holds nothing else; write each from square to square.
problem-maybe-sentence = This line may be the end of the sentence above it. A blank line before it would leave no doubt.
problem-second-run = This line has moves too, but stands apart from the first ones. Keep all your tries together, with no words between them.
problem-maybe-message = This line may be a part of your message, or may not be meant for your opponent at all. To pass it on, start it with "say:" too. Otherwise put a blank line before it.
problem-maybe-plan = This line may be a part of the plan above it, or tries for now. To go on with a plan, end the line before with a comma. Otherwise put a blank line between.
problem-maybe-sequel = This line may go on with the one above it, which would then be only the start of a sentence. A blank line between them would leave no doubt.
problem-maybe-just-words = These words stand for tries, but beside the rest of your mail they may be just words.
problem-maybe-fallback = This may be a further try for now, or a plan for your next turn. For a further try, leave out the colon. For a plan, start the line with "next:".
problem-indented-plan = This line is indented, so it may be meant for a later turn. For that, number the moves, like "if 2...Nc6: 3.Bb5". Otherwise leave out the indent.
problem-other-game = This line seems to be for another game than the one whose mail you answered. Answer that game's own mail, or reply "desk" to get one mail for all your games.
problem-which-game = I am not sure which game this is for. Give each game a line of its own, which starts with its id and a colon.
problem-no-question = To be safe, a draw is accepted only by "draw", or by a "yes" with no other word or signature. To accept it, reply "draw"; to refuse it, reply "decline" or make your move.
problem-in-signature = Your mail has words only inside its signature, where I do not look for moves or commands.
problem-score = The numbered moves do not fit this turn, or do not agree with the moves that you have been told. Send only your tries for this turn.
problem-nothing-to-preview = Put the tries on the same line, like "preview: e2-e4, d2-d4", in a reply to a mail about the game.
problem-nothing-left-to-confirm = I have no reading of your last mail to confirm. Send your tries or command again; lines that are in your signature will not be asked about.
problem-join-while-playing = The two players are in one game or tournament. When that has ended, answer a mail of the other player from here again.
problem-already-played = That turn is already played, and a move is final. I will write when it is your turn again.
problem-misspelt = I do not know this command. Did you mean "{ $example }" ({ $meaning })?
problem-unreadable = I could not read this try: { $why }.
problem-empty-list = The word "then" needs a list of tries after it.
problem-over-limit = The mail is over the limit of { $limit } { $bound ->
    [megabytes] megabytes
    [kilobytes-of-text] kilobytes of text
    [mime-parts] nested MIME parts
    [html-levels] levels of HTML
    [words-in-tag] words in one HTML tag
    [plan-lines] lines in a plan
    [tries] tries
   *[commands] commands
}. Send a short, fresh reply without attachments or old quotes.
problem-too-fast = You have sent more than { $limit } mails in a minute. Tries are still judged; send anything else again in a minute.
problem-contradiction = The mail holds both { $which ->
    [resign-and-draw] "resign" and "draw"
    [accept-and-decline] "accept" and "decline"
    [ending-and-no] a word that would end the game and "no"
    [tries-and-abort] tries and "abort"
    [tries-and-resign] tries and "resign"
   *[tries-and-acceptance] tries and the acceptance of a draw
}. Send the one that you mean.
problem-two-tokens = The subject belongs to one of my mails, but the reply was written to another. Answer this mail instead, leaving its subject as it is.
problem-no-game = That needs to be a reply to a mail about the game, sent from your own address with the subject left as it is.
problem-not-your-turn = It is not your turn. I will write when it is; send your tries in reply to that mail.
problem-stale = You answered an earlier mail, and the game has moved on. Look at the board below, and answer this mail instead.
problem-offer-unseen = Your opponent has offered a draw since the mail that you answered. To accept it, answer this mail with "draw".
problem-already-offered = Your offer of a draw already stands.
problem-game-over = The game is over. Reply "replay" to see it again, or "rematch" for another.
problem-game-running = The game is still running. Ask again when it is over.
problem-game-stopped = The record of that game is damaged, so the game is stopped and no clock runs in it. The moderator can end it.
problem-opponent-gone = Your opponent in that game has left the club. Try "seek", or challenge someone else.
problem-used-up = You have used up today's { $allowance ->
    [offers] offers of a draw
    [messages] messages in this game
    [messages-to-moderator] messages to the moderator
    [reviews] reviews
    [invitations] invitations
   *[address-changes] changes of address
}. Try again tomorrow.
problem-nothing-to-confirm = Nothing is waiting for your confirmation in the mail that you answered; a request is carried out once, and expires after a week. Reply with the request itself.
problem-no-invitation = There is no open invitation or offer here. Answer the invitation itself; if it has expired or was withdrawn, send a "challenge" of your own.
problem-nothing-to-cancel = You have no seek or challenge to cancel.
problem-unknown-opponent = I know no player of that name. Challenge a mail address, a name from "ratings", or "computer".
problem-self-challenge = You cannot challenge yourself. Try "challenge computer" or "seek".
problem-not-invitable = That player cannot be invited: they take no invitations at present, or are not in this club.
problem-already-open = You already have that challenge or seek open. Wait for its answer, or reply "cancel".
problem-too-many-games = You have too many open games and challenges; the limit is { $limit }. Finish a game, or reply "cancel".
problem-not-admitted = That address is not admitted to this club. Ask the moderator.
problem-unknown-rules-word = One word is not a variant or a word of the rules. Rules read like "lines-of-relay lag 2 doublemove"; the command "rules" lists them all.
problem-rules-conflict = I could not read the rules: "{ $first }" and "{ $second }" cannot both hold; choose one.
problem-which-armies = I could not read the rules: which armies? Name two as WHITE-vs-BLACK, from: { $armies }.
problem-lag-too-long = I could not read the rules: a lag is a number up to 999, or infinity.
problem-armies-clash = These two armies cannot meet, since each has another piece under the letter { $letter }.
problem-no-ruling = I have no sound rules for { $variant } with "{ $word }": { $obstacle ->
    [last-move] a side that is about to lose is owed one last move.
    [en-passant] two pawns could cross one square in one turn.
    [pawns] its pawns do not step straight ahead.
    [promotion] its pawns do not promote as in chess.
    [checks] check does not work there as in chess.
    [no-mate] it is not won by mate.
   *[captures] captures do not work there as in chess.
}
problem-clock = I could not read the clock. Write it like "3 days per move", "30 days + 2 days", "10 moves in 50 days" or "no clock".
problem-clock-too-long = No time in a clock may be longer than { $limit } days. For a game without deadlines, write "no clock".
problem-members-only = Only members learn who the members are. To show that this address is yours, reply to this mail with the same command.
problem-too-many-requests = You have asked for as many mails today as one player may: { $limit }. Your moves are still taken, and your turn notices still come.
problem-too-many-replays = You have had as many replays today as one player may: { $limit }. Try again tomorrow.
problem-failed-dmarc = A reply came from your address, but failed your domain's check against forgery (DMARC), so nothing in it was done. If it was yours, send it again through your provider's own server or web mail.
problem-twice = The rules name two { $setting ->
    [clock] clocks
    [rating] words on rating
    [colour] colours
   *[level] levels
}. Choose one.
problem-level = Only the computer has levels, and they are "level 1", "level 2" and "level 3".
problem-not-for-pairings = A colour or a level belongs in a challenge, not in these rules.
problem-unknown-tournament = I know no such tournament. Reply "tournaments" to see those that are open or running.
problem-entries-closed = That tournament has begun or is over, and takes no more entries by mail. To ask for a late entry, start a line with "moderator:".
problem-already-entered = You are in that tournament already.
problem-not-entered = You are not in that tournament, or it is over.
problem-tournament-full = That tournament is full. Places: { $limit }.
problem-outside-ratings = That tournament is for ratings { $range }, and yours is { $rating }.
problem-no-byes = That tournament gives no byes on request. To stop your clocks, take leave.
problem-all-paired = All rounds of that tournament have been paired.
problem-bye-round = You can sit out only a round that has not been paired. The next is round { $first }, and the last round { $last }.
problem-byes-used-up = You have asked for all the byes that this tournament allows, which is { $limit }.
problem-no-such-bye = You have no bye in that round, or it has been paired already.
problem-line-without-game = A reply to a desk must say which game each line is for. Start the line with the game's id and a colon.
problem-not-on-desk = { $count ->
    [0] The mail that you answered has no game. Reply "desk" for a new one.
   *[other] The mail that you answered has no game with this id. Its games are: { $games }.
}
problem-bad-plan = I am not sure how to read this plan. Write it like "next: e2-e4, d2-d4" or "if e7-e5: Ng1-f3", with a colon before the tries and commas between them.
problem-plan-numbers = The numbers in this plan do not fit. Your next turn is number { $number }, and when it starts you are told of the opponent's turn { $released }. A line for a later turn must follow one for the turn before.
problem-plan-numbers-blind = The numbers in this plan do not fit. Your next turn is number { $number }, and when it starts you are told of no move. For that turn, use "next:".
problem-plan-twice = Your plan answers this move in two different ways. Give it one line, with commas between the tries.
problem-too-many-lines = The mail has more than { $limit } lines besides its quotes. Send a short, fresh reply.
problem-plans-too-large = The plans in this mail have more than { $limit } moves in all. Send shorter ones.
problem-unknown-game = You have no game with this id. Reply "games" or "history" to list yours.
problem-unknown-player = I know no player of that name. Reply "players" to list them.
problem-too-late-to-abort = You have already moved in this game, so it cannot be called off. You can offer a draw, or resign.
problem-no-abort-in-tournament = A tournament game cannot be called off. You can resign it, or withdraw from the tournament.
problem-no-clock = This game has no clock.
problem-gift-too-large = You can still give { days } in this game. Give at least one day, and no more than that.
problem-which-challenge = That names none of your open challenges, or several. Reply "games" to see their numbers, and then "cancel" and a number.
problem-leave-date = Leave can begin today or within a year, and cannot end in the past. Write the date like 2030-07-01.
problem-leave-overlaps = That overlaps the leave that you have booked from { $from } until { $until }. Choose other days, or reply "back" to cancel the next booking.
problem-no-moderator = This club has named no moderator's address, so I cannot pass that on.
problem-ask-for-a-place = This club is for its members, and your address is not admitted. To ask for a place, reply with a line that starts with "moderator:", and say who you are.
problem-orders-expired = That question is too old to be confirmed. Send the order again.
problem-not-a-moderator = Only a moderator or an event's director can do that, from the address that the club has for them.
problem-bad-name = That cannot be a name: a name is one word of 2 to 24 Latin letters and digits, starting with a letter. For the name that others see, send "full name" and any name.
problem-bad-full-name = That cannot be a full name. One has up to 60 characters, starts with a word that has no digit, and holds no at sign, colon or square bracket.
problem-name-in-archive = The archive has games under that name. If they are yours, ask the moderator for the name and the games, in a line that starts with "moderator:".
problem-name-taken = That name is taken, reserved, or a word of the rules, or looks too much like another. Choose another.
problem-unknown-zone = I know no such time zone. Name it like "timezone America/New_York" or "timezone UTC+1".
problem-unknown-language = Send "language" with one of these: { $languages }.
problem-unknown-notation = Send "notation" with one of these: { $notations }.
problem-bad-address = That is not a mail address like name@example.org.
problem-address-taken = That address already belongs to a player.
problem-leave-allowance = You have { days } of leave left this year. Ask for at least one day, and no more than that.
problem-on-leave = You are already on leave. Reply "back" to end it.
problem-not-on-leave = You are not on leave.

## Why a try cannot be read. Each finishes a sentence.

why-not-a-move = that is not a move
why-numeric = numeric notation is for boards of 8 by 8 only
why-off-board = this board runs from a1 to { $corner }
why-unknown-letter = this game has no piece with the letter { $letter }
why-bad-promotion = a pawn can become only one of { $letters }
why-promotion-is-due = first name the piece for your pawn on { $square }
why-no-promotion-due = no pawn of yours is waiting to be promoted
why-push-is-due = a push is due: move one enemy pawn one square forward
why-one-move-or-two = "{ $from } { $to }" may be one move or two; for two, put a comma between
why-piece-or-file = its first letter may name a piece or a file
why-other-language = its first letter names a piece in another language, and yours are { $letters }; a line like "notation de" changes that
why-two-pieces = its letter may name either of two pieces, so write it from square to square
why-no-castling = this game has no castling on that side
why-no-drops = this game has no drops
why-must-capture = you can capture, and so you must
why-king-has-left = your king is not on { $square }
why-several-castlings = the king can castle to several squares on that side
why-push-names-piece = a pushed pawn's owner names its piece
why-no-pawn-to-push = your board shows no enemy pawn that steps there
why-promotion-unnamed = name the piece that the pawn becomes
why-does-not-promote = only a pawn that gets far enough promotes
why-nothing-to-capture = it is written as a capture, but nothing stands on { $square }
why-not-there = your board shows no { $piece } of yours on { $square }
why-none-reaches = your board shows no { $piece } of yours that can go to { $to }
why-several-reach = more than one { $piece } of yours can go to { $to }
why-nothing-to-recapture = your board shows nothing of yours on { $square } that could be taken
why-no-tries = here it stands for no try that is new in this step

## Alerts to the moderator

to-moderator-headline = { $name } writes to you
to-moderator = { $name } ({ $address }) writes:
to-moderator-game = It was written in reply to a mail of game { $game }.
to-moderator-prompt = Your reply goes to { $name }, down to any line that starts with "order:". Such lines are orders to me.
to-moderator-unproven = It was no reply to a mail of the club's, so its sender could be forged.
from-moderator-headline = the moderator answers you
from-moderator-prompt = To write back, start a line with "moderator:".
application-example = moderator: I would like to join the club.
application-headline = { $address } asks for a place
application = { $address } is no member, and writes:
application-prompt = To admit them, reply "accept" within 30 days. If you do nothing, they hear nothing.
application-unproven = Anybody can write under any address. To ask this person something, write to the address yourself.
admitted = The moderator has made you a member of this club. Others see you as { $name }, and type { $short } to challenge you.
my-data-headline = your data
my-data = The attached file has what the club holds about you: your record and settings, ratings, games, plans and notes, the orders that concern you, and the times of your mails. Of a running game it has what you have been told. Your mails themselves are in the club's mailbox.
orders-confirm-headline = please confirm { $count ->
    [one] an order
   *[other] { $count } orders
}
orders-prompt = To carry this out, reply "confirm" within two days.
order-foreseen = Afterwards I would report: "{ $effect }".
orders-done-headline = orders carried out: { $done } of { $count }
order-done = Done: { $effect }.
order-refused = Not done: { $cause }
reports-headline = what you asked to see
report-attached = It is attached as { $file }.
report-cut = These are only the last rows. The file { $file } has { $filed } of all { $count }.
alert-order = To do so by mail, reply "{ $order }".
alert-new-address = If the address is wrong, reply "{ $order }" followed by the right one.
alert-bounce-headline = a turn notice of { the-game } bounced
alert-bounce = Mail to { $name } ({ $address }) bounced. That player's clock is held for { days }. When the mailbox works again, run: lagmail resend { $game }
alert-bounce-again = Mail to { $name } ({ $address }) bounced again. That player's clock is no longer held for a bounce in this game. To stop it yourself, run: lagmail pause { $game }
alert-trouble-headline = { $part ->
    [quota] the sending quota is spent
    [backup] the backup is overdue
    [config] an entry of the config cannot be used
    [games] a game is stopped
    [site] the site cannot be written
    [fetching] a mail cannot be fetched
    [inbox] lasting trouble with the inbox
    [outbox] lasting trouble with the outbox
   *[disk] lasting trouble with the disk
}
alert-trouble-advice = The service keeps trying, and this is the only mail about it. `lagmail status` shows how things stand.
alert-stopped-headline = { the-game } is stopped
alert-stopped = The record of game { $game } cannot be read, so the game and its clock are stopped. All other games go on. Restore a backup, or end the game with: lagmail abort { $game }
