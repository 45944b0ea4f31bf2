//! Nothing leaks: two games that a player cannot tell apart send them the same mail.
//!
//! Whether they can tell them apart is judged here from the true games, by the rules, and never from a `View`.

use std::collections::BTreeSet;

use fastrand::Rng;
use lagmail_rules::{Catalog, Game, Group, Lag, Level, Position, Rules, Shorthand, Side, Square, Step, choose_tries};

use crate::model::HOUR;
use crate::simulator::{Simulator, pairing};

/// A game, and the lists that were mailed in it.
#[derive(Clone)]
struct History {
    game: Game,
    mails: Vec<(Side, Vec<Step>)>,
}

impl History {
    fn send(&mut self, tries: Vec<Step>) -> Vec<lagmail_rules::Judged> {
        self.mails.push((self.game.mover().unwrap(), tries.clone()));
        self.game.play(&tries)
    }

    /// Plays a random turn, with mails of illegal tries in between, and returns what the opponent may learn of it.
    fn any_turn(&mut self, rng: &mut Rng, pushes: &mut Rng) -> String {
        let (mover, rules) = (self.game.mover(), self.game.rules().clone());
        let (mut captures, mut checks, mut push, mut rejected) = (Vec::new(), Vec::new(), None, 0);
        let could_capture = self.can_capture_with_a_pawn();
        while self.game.mover() == mover {
            let mut legal = self.game.legal_steps();
            legal.sort();
            let is_push = matches!(legal[0], Step::Push(_));
            if legal[0].is_move() && rng.bool() {
                rejected += self.send(vec!["d5d5".parse().unwrap()]).len();
            }
            // Hidden captures are where most leaks would show, so they are favoured.
            let board = self.game.true_board();
            let capture =
                legal.iter().copied().find(|step| step.squares().is_some_and(|[_, to]| board.get(to).is_some()));
            let step = if is_push {
                pushes.choice(legal)
            } else if capture.is_some() && rng.bool() {
                capture
            } else {
                rng.choice(legal)
            }
            .unwrap();
            let calls = self.send(vec![step]).remove(0).calls;
            captures.extend(calls.captures);
            (checks, push) = (calls.checks, is_push.then_some(step));
        }
        format!("{captures:?} {checks:?} {push:?} {:?}", rules.kriegspiel.then_some((rejected, could_capture)))
    }

    fn can_capture_with_a_pawn(&self) -> bool {
        let is_pawn_capture = |step: &Step| {
            let by_pawn = |from| self.game.true_board().get(from).is_some_and(|piece| piece.kind.letter() == 'P');
            step.squares().is_some_and(|[from, to]| by_pawn(from) && from.file() != to.file())
        };
        self.game.legal_steps().iter().any(is_pawn_capture)
    }

    /// The kind of step that is due, which its player is told, and under Kriegspiel whether a pawn can capture.
    fn told(&self) -> impl PartialEq + use<> {
        let step = self.game.legal_steps().first().map(|step| (step.is_move(), matches!(step, Step::Push(_))));
        (self.game.mover(), step, self.game.rules().kriegspiel && self.can_capture_with_a_pawn())
    }

    /// In the fog: the observer's pieces and hand, and the squares that their moves reach if they are on turn, or else
    /// would reach if the opponent passed.
    fn sight(&self, observer: Side) -> Option<impl PartialEq + use<>> {
        let (rules, board) = (self.game.rules(), self.game.true_board());
        if rules.lag != Lag::Fog {
            return None;
        }
        let steps = if self.game.legal_steps().first().is_some_and(|step| step.is_move())
            && self.game.mover() == Some(observer)
        {
            self.game.legal_steps()
        } else {
            let fen = format!("{board} {} - -", ["w", "b"][observer]);
            Position::from_fen(&rules.variant, &fen)
                .map(|position| position.legal_steps(&rules.variant))
                .unwrap_or_default()
        };
        let mut seen = pieces(self, observer);
        seen.extend(
            steps.iter().filter(|step| !matches!(step, Step::Drop(..))).filter_map(|step| Some(step.squares()?[1])),
        );
        let seen: Vec<_> = seen.into_iter().map(|square| (square, board.get(square))).collect();
        Some((seen, board.hand(observer).collect::<Vec<_>>()))
    }
}

fn pieces(history: &History, side: Side) -> BTreeSet<Square> {
    history.game.true_board().pieces().filter(|(_, piece)| piece.side == side).map(|(square, _)| square).collect()
}

/// Plays on in both games, again and again until they go on and `play` finds that they looked alike.
fn keep_alike(
    pair: &[History; 2],
    observer: Side,
    mut play: impl FnMut(&mut [History; 2]) -> bool,
) -> Option<[History; 2]> {
    (0..100).find_map(|_| {
        let mut pair = pair.clone();
        let looks_alike = play(&mut pair) && pair[0].told() == pair[1].told();
        (looks_alike && pair[0].game.mover().is_some() && pair[0].sight(observer) == pair[1].sight(observer))
            .then_some(pair)
    })
}

/// Two histories with a common start, in which the last turns of the observer's opponent differ.
fn twins(rules: &Rules, observer: Side, rng: &mut Rng) -> Option<[History; 2]> {
    let mut common =
        History { game: Game::new(rules.clone(), Some(&rules.variant.draw_start(1))).unwrap(), mails: Vec::new() };
    let length = rng.usize(1..if rules.series == lagmail_rules::Series::Single { 24 } else { 3 });
    while common.game.turns().len() <= length || common.game.mover()? == observer {
        common.game.mover()?;
        common.any_turn(&mut rng.fork(), rng);
    }
    let mut pair = [common.clone(), common];
    for _ in 0..if let Lag::Turns(turns) = rules.lag { turns } else { 2 } {
        pair = keep_alike(&pair, observer, |pair| {
            let pushes = rng.fork();
            let learnt = pair.each_mut().map(|history| history.any_turn(rng, &mut pushes.clone()));
            learnt[0] == learnt[1]
        })?;
        while pair[0].game.mover() == Some(observer) {
            pair = keep_alike(&pair, observer, |pair| {
                let mut tries = rng.choose_multiple(pair.iter().flat_map(|history| history.game.legal_steps()), 4);
                if tries[0].is_move() {
                    // First a hopeless try with each piece that only one twin still has.
                    let [first, second] = pair.each_ref().map(|history| pieces(history, observer));
                    let hopeless =
                        first.symmetric_difference(&second).map(|square| format!("{square}{square}").parse().unwrap());
                    tries.splice(..0, hopeless);
                }
                let verdicts = pair.each_mut().map(|history| history.send(tries.clone()));
                let essence = |judged: &lagmail_rules::Judged| (judged.accepted, judged.calls.clone());
                verdicts[0].iter().map(essence).eq(verdicts[1].iter().map(essence))
            })?;
        }
    }
    (pair[0].game.true_board() != pair[1].game.true_board()).then_some(pair)
}

/// Everything that the observer is sent or can look up, with their tokens made alike.
fn observed(language: &str, phrase: &str, history: &History, observer: Side) -> Vec<Vec<u8>> {
    let site = "site = { folder = \"/nowhere\", url = \"https://example.org\" }";
    let mut sim = Simulator::new(&format!(
        "club.language = {language:?}\n{site}\n{}fen = {:?}",
        pairing(phrase),
        history.game.start_fen()
    ));
    let names = ["alice", "bob"];
    let mut seen = Vec::new();
    for (index, (side, tries)) in history.mails.iter().enumerate() {
        if *side == observer && history.mails[index..].iter().all(|mail| mail.0 == observer) {
            let view = sim.game("g").view(observer);
            seen.push(format!("{:?}", choose_tries(&view, Level::try_from(1).unwrap())).into_bytes());
            let shorthand = [Shorthand::Recaptures, Shorthand::PawnCaptures, Shorthand::KingMoves];
            seen.push(format!("{:?}", shorthand.map(|shorthand| view.expand(shorthand))).into_bytes());
            // Short forms must be read on the view too. The second word keeps the list from being played.
            ["1. e4 e5 2. Nf3 Nc6", "preview: exd5, Ke1-e1=Q", "Nd4, Kp1", "preview: Rd2, Cd4", "status"]
                .iter()
                .for_each(|body| drop(sim.reply(names[observer], body)));
        }
        // The twins differ in how many mails a turn takes, but not in how long.
        if index > 0 && history.mails[index - 1].0 != *side {
            sim.pass(HOUR / 2);
        }
        let words: Vec<String> =
            tries.iter().map(|step| step.to_string().replace("push ", "").replace("castle ", "")).collect();
        assert_eq!(
            sim.reply(names[*side], &words[..if words[0].starts_with("promote") { 1 } else { words.len() }].join(", "))
                [0]
            .kind(),
            "receipt"
        );
    }
    // The opponent's mail in mid-turn must not show either; only one twin is likely to have it.
    if history.mails.len().is_multiple_of(2) {
        sim.reply(names[!observer], "d5-d5\ndraw\nsay: psst");
    }
    ["status", "e2-e4", "games", "desk"].iter().for_each(|body| drop(sim.reply(names[observer], body)));
    seen.extend(["show g", "games", "trace"].map(|order| sim.order(order).unwrap().into_bytes()));
    let mails: Vec<_> = sim.sent.iter().filter(|mail| mail.to() == names[observer]).collect();
    seen.push(mails.len().to_string().into_bytes());
    assert!(mails.iter().rev().take(6).any(|mail| mail.text().contains("/board.html#1.")));
    for mail in mails.into_iter().rev().take(6) {
        let raw = String::from_utf8(mail.raw()).unwrap().replace(mail.outgoing.token.as_str(), "");
        seen.push(raw.split("boundary=").next().unwrap().into());
        seen.extend(mail.parts_without_token());
    }
    seen
}

/// Returns whether the observer has lost a piece in only one twin.
fn check_phrase(language: &str, phrase: &str, observer: Side, rng: &mut Rng) -> bool {
    let rules = Rules::from_phrase(phrase, &Catalog::built_in()).unwrap();
    let pair = (0..200).find_map(|_| twins(&rules, observer, rng)).expect(phrase);
    let [first, second] = pair.each_ref().map(|history| observed(language, phrase, history, observer));
    assert_eq!(first.len(), second.len(), "{phrase}");
    for (first, second) in first.iter().zip(&second) {
        assert_eq!(String::from_utf8_lossy(first), String::from_utf8_lossy(second), "{phrase}");
    }
    pieces(&pair[0], observer) != pieces(&pair[1], observer)
}

#[test]
fn in_each_other_game() {
    let (catalog, mut rng, mut with_hidden_losses) = (Catalog::built_in(), Rng::with_seed(7), 0);
    let mut lags = ["lag 1 hints", "lag 2", "lag 1 umpire", "lag infinity", "lag 2 umpire hints"].into_iter().cycle();
    for name in catalog.variant_names().filter(|name| catalog.group(name) != Some(Group::Inventors)) {
        // What these games add would be the easiest to let slip.
        let times = if ["crazyhouse", "atomic", "three-check", "antichess"].contains(&name) { 5 } else { 1 };
        for lag in lags.by_ref().take(times) {
            let observer = Side::BOTH[rng.usize(..2)];
            with_hidden_losses += usize::from(check_phrase("en", &format!("{name} {lag}"), observer, &mut rng));
        }
    }
    assert!(with_hidden_losses >= 4, "{with_hidden_losses}");
}

fn check(language: &str, lags: &[&str]) {
    let variants = ["chess hints", "lines-of-relay", "third-runner", "clobberers-vs-nutters hints"];
    let orders = ["", "", "doublemove", "progressive", "avalanche", "progressive avalanche"];
    let (mut rng, mut with_hidden_losses) = (Rng::with_seed(7), 0);
    for (lag, order) in lags.iter().flat_map(|lag| orders.map(|order| (lag, order))) {
        for observer in Side::BOTH {
            let phrase = format!("{} {lag} {order}", variants[rng.usize(..variants.len())]);
            with_hidden_losses += usize::from(check_phrase(language, &phrase, observer, &mut rng));
        }
    }
    assert!(with_hidden_losses >= 2, "{with_hidden_losses}");
}

#[test]
fn at_lag_1() {
    check("en", &["lag 1", "lag 1 umpire"]);
}

#[test]
fn in_french() {
    check("fr", &["lag 1"]);
}

#[test]
fn at_lag_2() {
    check("en", &["lag 2", "lag 2 umpire"]);
}

#[test]
fn at_lag_infinity() {
    check("en", &["lag infinity", "lag infinity umpire", "kriegspiel"]);
}

#[test]
fn in_the_fog() {
    let mut rng = Rng::with_seed(7);
    let phrases = [
        "fog",
        "fog hints",
        "lines-of-relay fog hints",
        "crazyhouse fog",
        "atomic fog",
        "grasshopper fog",
        "fog doublemove",
        "fog avalanche",
        "horde fog umpire",
    ];
    for (phrase, observer) in phrases.into_iter().zip(Side::BOTH.into_iter().cycle()) {
        assert!(!check_phrase("en", phrase, observer, &mut rng), "{phrase}: a loss is never hidden");
    }
}

#[test]
fn the_opponent_cannot_tell_a_planned_move_from_a_typed_one() {
    for phrase in ["open", "lag 1 hints", "lag 2 umpire", "kriegspiel", "fog hints"] {
        let [planned, typed] = [true, false].map(|has_plan| {
            let mut sim = Simulator::new(&pairing(phrase));
            sim.play(&["e4", if has_plan { "d5\nnote: grab it\nif a3: a6\nnext: d5-c4, d5-e4" } else { "d5" }, "Nc3"]);
            if !has_plan {
                sim.reply("bob", "d5-c4, d5-e4");
            }
            let mails = sim.sent.iter().filter(|mail| mail.to() == "alice");
            let mut seen: Vec<Vec<u8>> = mails.flat_map(|mail| mail.parts_without_token()).collect();
            seen.push(sim.order("show g").unwrap().into_bytes());
            seen
        });
        assert!(planned == typed && planned.len() == 16, "{phrase}: {}", planned.len());
    }
}

/// All that alice and a moderator see, with nothing masked but tokens.
fn seen_by_alice(sim: &mut Simulator) -> Vec<String> {
    sim.reply("alice", "status\ngames");
    let mut seen = ["show g", "games", "trace", "outbox list"].map(|order| sim.order(order).unwrap()).to_vec();
    let mails = sim.sent.iter().filter(|mail| mail.to() == "alice");
    seen.extend(mails.map(|mail| format!("{} {}", mail.at, mail.text().replace(mail.outgoing.token.as_str(), ""))));
    seen
}

#[test]
fn rejected_tries_move_no_deadline_that_another_can_see() {
    for clock in ["3 days per move", "10 days + 1 day", "10 moves in 20 days"] {
        let [with_tries, without] = [true, false].map(|has_tries| {
            let mut sim = Simulator::new(&pairing(&format!("lag 1 {clock}")));
            sim.reply("alice", "e4");
            let mut seen = Vec::new();
            for (bobs, alices) in [("e5", "Nf3"), ("Nc6", "Bb5"), ("a6", "Ba4")] {
                sim.smtp_down = true;
                for body in ["a8-a1", "Nd4 or so"] {
                    sim.pass(HOUR);
                    if has_tries {
                        sim.reply("bob", body);
                    }
                }
                sim.pass(HOUR);
                sim.smtp_down = false;
                sim.settle();
                seen.extend(seen_by_alice(&mut sim));
                sim.pass(HOUR);
                sim.reply("bob", bobs);
                sim.reply("alice", alices);
            }
            seen
        });
        assert_eq!(with_tries, without, "{clock}");
    }
}

#[test]
fn nobody_else_can_tell_whether_a_planned_step_was_accepted() {
    let [accepted, rejected] = ["next: d7-d5", "next: d7-d4"].map(|plan| {
        let mut sim = Simulator::new(&pairing("doublemove lag 1 3 days"));
        sim.reply("bob", plan);
        sim.smtp_down = true;
        sim.reply("alice", "e4");
        sim.pass(HOUR);
        let waiting = sim.order("outbox list").unwrap().matches(" turn ").count();
        sim.smtp_down = false;
        sim.settle();
        (sim.latest("bob").kind().to_owned(), waiting, seen_by_alice(&mut sim))
    });
    assert_eq!((accepted.0.as_str(), rejected.0.as_str()), ("receipt", "turn"));
    assert_eq!((accepted.1, accepted.2), (rejected.1, rejected.2));
}
