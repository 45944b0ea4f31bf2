//! Whatever a player means and however they slip, nothing is done that was not meant, and nothing meant is lost.

mod typist;

use fastrand::Rng;
use lagmail_rules::{Side, Written};

use crate::club::records::games;
use crate::command::Word;
use crate::model::{News, Notice, SeatNotice};
use crate::simulator::{Sent, Simulator, pairing};
use crate::words::{Languages, Words};
use typist::{Intention, Typist};

/// So many mails are tried in one club, each by a player of its own.
const MAILS_IN_A_CLUB: usize = 25;

#[derive(Default)]
struct Count {
    mails: usize,
    without_slip: usize,
    asked: usize,
    faults: Vec<String>,
}

/// What the opponent was sent of the player's words.
fn passed_on(sent: &[Sent], id: &str) -> Vec<String> {
    let mut said = Vec::new();
    for mail in sent.iter().filter(|mail| mail.to() == "black") {
        match &mail.outgoing.notice {
            Notice::Seat { game, at, notice } if game.as_str() == id => {
                said.extend(at.untold.iter().filter_map(|untold| untold.said.clone()));
                if let SeatNotice::News(News::Message(text)) = notice {
                    said.push(text.clone());
                }
            }
            _ => {}
        }
    }
    said
}

/// What was meant and not done, each as words that an answer could mention it by. An error is what was not meant.
fn undone(
    sim: &Simulator,
    sent: &[Sent],
    id: &str,
    meant: &Intention,
    words: &Words,
    was_offered: bool,
) -> Result<Vec<String>, String> {
    let mut undone = Vec::new();
    let head = games::get(&sim.db(), &id.parse().unwrap()).unwrap();
    let view = games::sealed(&sim.db(), &head).unwrap().view(head.seat(Side::White));
    let tried: Vec<String> = view.turns()[0].turn.tries.iter().map(ToString::to_string).collect();
    if tried.len() > meant.tries.len() || tried != meant.tries[..tried.len()] {
        return Err(format!("tried {tried:?}"));
    }
    if view.last_own().is_none() {
        undone.extend(meant.tries.get(tried.len()).map(|step| words.step(step)));
    }

    let has_offered = head.offer.is_some_and(|offer| offer.by == Side::White) || head.held.offer;
    let ending = match head.ending() {
        Some(ending) if ending.score() == "0-1" => Some(Word::Resign),
        ending => (has_offered || ending.is_some() && was_offered).then_some(Word::Draw),
    };
    match ending {
        Some(word) if ending != meant.ending => return Err(format!("did {word:?}")),
        Some(_) => {}
        None => undone.extend(meant.ending.map(|word| words.word(word))),
    }

    let private = games::private(&sim.db(), head.seat(Side::White)).unwrap();
    let texts = |moves: Vec<&Written>| moves.iter().map(|step| step.text()).collect::<Vec<_>>().join(" ");
    let stored: Vec<String> = private.plan.iter().map(|line| texts(line.moves().collect())).collect();
    let planned: Vec<String> =
        meant.plan.iter().map(|(steps, tries)| words.step([&steps[..], tries].concat().join(" "))).collect();
    if let Some(line) = stored.iter().find(|line| !planned.contains(line)) {
        return Err(format!("planned {line}"));
    }
    for (line, (_, tries)) in planned.iter().zip(&meant.plan) {
        undone.extend((!stored.contains(line)).then(|| words.step(tries[0])));
    }

    let said = passed_on(sent, id).into_iter().chain(head.held.said.clone()).collect::<Vec<_>>().join(" ");
    let Some(unsaid) = meant.message.unwrap_or_default().strip_prefix(&said) else {
        return Err(format!("said {said:?}"));
    };
    let unnoted = meant.note.unwrap_or_default().strip_prefix(&private.note.unwrap_or_default()).unwrap_or_default();
    undone.extend([unsaid, unnoted].into_iter().filter_map(|text| text.split_whitespace().next()).map(String::from));
    Ok(undone)
}

fn try_mail(sim: &mut Simulator, player: &str, ids: &[String], typist: &mut Typist, count: &mut Count) {
    let words = typist.words;
    let is_offered = typist.rng.u8(..3) == 0;
    if is_offered {
        let start = sim
            .sent
            .iter()
            .rfind(|mail| mail.to() == "black" && mail.outgoing.notice.game().unwrap().as_str() == ids[0]);
        sim.answer("black", &start.unwrap().clone(), "draw");
    }
    sim.reply(player, if ids.len() > 1 { "plain\ndesk" } else { "plain\nstatus" });
    let intentions: Vec<Intention> = (0..ids.len()).map(|index| typist.intend(is_offered && index == 0)).collect();
    let mut lines = Vec::new();
    for (id, meant) in ids.iter().zip(&intentions) {
        let label = if ids.len() > 1 { format!("{}: ", typist.label(id)) } else { String::new() };
        lines.extend(meant.lines.iter().map(|line| format!("{label}{line}")));
    }
    let (body, has_slip) = typist.slip(lines);
    let sent = sim.reply(player, &body);

    let answers: Vec<&Sent> = sent.iter().filter(|mail| mail.to() == player).collect();
    let is_asked = |id: &str| {
        answers.iter().any(|mail| match &mail.outgoing.notice {
            Notice::Desk(desk) => {
                let is_problem = |part: &crate::model::DeskPart| {
                    part.game.as_str() == id && matches!(part.notice, SeatNotice::Problem(_))
                };
                !desk.complaints.is_empty() || desk.parts.iter().any(is_problem)
            }
            _ => mail.kind() == "problem",
        })
    };
    count.mails += 1;
    count.without_slip += usize::from(!has_slip);
    count.asked += usize::from(ids.iter().any(|id| is_asked(id)));
    for (index, (id, meant)) in ids.iter().zip(&intentions).enumerate() {
        let fault = match undone(sim, &sent, id, meant, words, is_offered && index == 0) {
            Err(unmeant) => unmeant,
            Ok(undone) if !has_slip && (is_asked(id) || !undone.is_empty()) => format!("with no slip, left {undone:?}"),
            Ok(undone) if is_asked(id) || undone.is_empty() => continue,
            Ok(mut undone) => {
                let text: String = answers.iter().map(|mail| mail.text()).collect();
                undone.retain(|words| !text.lines().any(|line| line.starts_with('>') && line.contains(words)));
                if undone.is_empty() {
                    continue;
                }
                format!("lost {undone:?}")
            }
        };
        count.faults.push(format!("game {id} {fault}:\n{body}\n"));
    }
}

fn try_clubs(seeds: std::ops::Range<u64>) {
    let (languages, mut count) = (Languages::built_in().all().collect::<Vec<_>>(), Count::default());
    for seed in seeds {
        let (mut rng, words) = (Rng::with_seed(seed), languages[seed as usize % languages.len()]);
        let mut settings = format!("club.language = \"{}\"\nlimits.open_games = 99\n", words.language());
        let mut players = Vec::new();
        for number in 0..MAILS_IN_A_CLUB {
            let ids: Vec<String> =
                (1..=if rng.bool() { 1 } else { 2 }).map(|game| (2 * number + game).to_string()).collect();
            for id in &ids {
                settings += &pairing("open")
                    .replace("\"g\"", &format!("{id:?}"))
                    .replace("alice", &format!("p{number}"))
                    .replace("bob", "black");
            }
            players.push((format!("p{number}"), ids));
        }
        let mut sim = Simulator::new(&settings);
        for (player, ids) in &players {
            try_mail(&mut sim, player, ids, &mut Typist { rng: &mut rng, words }, &mut count);
        }
    }
    let Count { mails, without_slip, asked, faults } = count;
    println!("{mails} mails, {without_slip} without a slip; {asked} were asked about, and {} went wrong", faults.len());
    assert!(faults.is_empty(), "{}", faults[..faults.len().min(25)].join("\n"));
    assert!(without_slip > mails / 10 && asked < mails / 2);
}

#[test]
fn nothing_unmeant_is_done_and_nothing_meant_is_lost() {
    try_clubs(0..20);
}

#[test]
#[ignore = "a long run"]
fn long_run_of_intentions() {
    try_clubs(1000..1400);
}
