//! Drawing what a player means, and typing it with people's slips.

use fastrand::Rng;

use crate::command::Word;
use crate::words::{Words, say};

/// For each language: a greeting, a closing, and things that people write. Some end like a move or a command.
const PHRASES: [(&str, &str, &str, [&str; 6]); 5] = [
    (
        "en",
        "Hello Una,",
        "Best wishes",
        [
            "good luck",
            "Thanks for the game last week, I enjoyed it very much and hope for another one soon.",
            "whatever happens in this long and difficult game of ours, I will never resign",
            "last time I spent a whole evening wondering about d4",
            "Shall we have a rematch afterwards? It should not be a draw",
            "I am away in room 12 until the end of the month, so write to ivo@example.net if you like",
        ],
    ),
    (
        "de",
        "Hallo Una,",
        "Viele Grüße",
        [
            "Viel Glück",
            "Danke für das schöne Spiel letzte Woche, es hat mir viel Freude gemacht, bis bald.",
            "was auch immer in diesem langen und schweren Spiel geschieht, ich werde niemals aufgeben",
            "beim letzten Mal hatte ich einen ganzen Abend lang Ärger mit d4",
            "Spielen wir danach noch einmal? Ich will kein Remis",
            "Ich wohne bis Ende des Monats in Zimmer 12, schreib also an ivo@example.net wenn du magst",
        ],
    ),
    (
        "es",
        "Hola Una,",
        "Un saludo",
        [
            "buena suerte",
            "Gracias por el juego de la semana pasada, lo disfruté mucho y espero otro muy pronto.",
            "pase lo que pase en este juego tan largo y tan difícil, yo nunca abandono",
            "la última vez estuve una tarde entera dudando con d4",
            "¿Jugamos otra después? Mejor sin tablas",
            "Estoy en la habitación 12 hasta fin de mes, escribe a ivo@example.net cuando quieras",
        ],
    ),
    (
        "fr",
        "Bonjour Una,",
        "Bien à vous",
        [
            "bonne chance",
            "Merci pour le jeu de la semaine dernière, je me suis bien amusé et j’en espère un autre.",
            "quoi qu’il arrive dans ce jeu si long et si difficile, je ne vais jamais abandonner",
            "la dernière fois j’ai hésité toute une soirée avec d4",
            "On en refait une après ? Je ne veux pas de nulle",
            "Je suis dans la chambre 12 jusqu’à la fin du mois, écrivez à ivo@example.net au besoin",
        ],
    ),
    (
        "ru",
        "Привет, Уна!",
        "С уважением",
        [
            "удачи",
            "Спасибо за игру на прошлой неделе, мне очень понравилось, надеюсь скоро сыграть ещё.",
            "что бы ни случилось в этой долгой и трудной борьбе, я никогда не сдаюсь",
            "в прошлый раз я целый вечер раздумывал про d4",
            "Сыграем потом ещё раз? Это точно не ничья",
            "До конца месяца я в комнате 12, так что пишите на ivo@example.net когда захотите",
        ],
    ),
];

/// None of these is legal at the start.
const HOPELESS: [&str; 9] = ["e2-d3", "e2-f3", "Bf1-b5", "Bf1-c4", "Qd1-h5", "Qd1-f3", "Qd1-g4", "Ra1-a4", "d2-e3"];
/// No move stands in two of these lists, so that one in the wrong place shows.
const NOW: [&str; 4] = ["e2-e4", "c2-c4", "g2-g3", "b2-b3"];
const LATER: [&str; 8] = ["Ng1-f3", "Nb1-c3", "a2-a3", "h2-h3", "a2-a4", "h2-h4", "Ng1-h3", "Nb1-a3"];
const ANSWERS: [&str; 4] = ["e5", "c5", "d6", "g6"];

/// What a player means in one game. Moves are in English letters.
#[derive(Debug, Default)]
pub struct Intention {
    pub tries: Vec<&'static str>,
    /// Each line's condition and tries.
    pub plan: Vec<(Vec<&'static str>, Vec<&'static str>)>,
    pub message: Option<&'static str>,
    pub note: Option<&'static str>,
    pub ending: Option<Word>,
    /// As it is typed with no slip.
    pub lines: Vec<String>,
}

pub struct Typist<'a> {
    pub rng: &'a mut Rng,
    pub words: &'a Words,
}

impl Typist<'_> {
    fn phrases(&self) -> (&'static str, &'static str, [&'static str; 6]) {
        let (_, greeting, closing, remarks) =
            PHRASES.into_iter().find(|row| row.0 == self.words.language().as_str()).unwrap();
        (greeting, closing, remarks)
    }

    fn some(&mut self, pool: &[&'static str], most: usize) -> Vec<&'static str> {
        let count = self.rng.usize(1..=most);
        self.rng.choose_multiple(pool.iter().copied(), count)
    }

    fn list(&self, moves: &[&str]) -> String {
        self.words.step(moves.join(", "))
    }

    pub fn intend(&mut self, is_offered_draw: bool) -> Intention {
        let (mut meant, words, remarks) = (Intention::default(), self.words, self.phrases().2);
        if self.rng.u8(..5) > 0 {
            meant.tries = self.some(&HOPELESS, 9)[1..].to_vec();
            meant.tries.extend(self.some(&NOW, 2));
            meant.lines.push(self.list(&meant.tries));
        }
        meant.ending = match self.rng.u8(..6) {
            0 if meant.tries.is_empty() => Some(Word::Resign),
            1 if meant.tries.is_empty() || !is_offered_draw => Some(Word::Draw),
            _ => None,
        };
        meant.lines.extend(meant.ending.map(|word| words.word(word)));
        if meant.ending != Some(Word::Resign) && !(is_offered_draw && meant.ending.is_some()) {
            self.plan(&mut meant);
            let note = self.rng.choice(remarks);
            if self.rng.u8(..3) == 0 {
                meant.note = note;
            }
        }
        meant.message = self.rng.choice(remarks).filter(|&remark| Some(remark) != meant.note && self.rng.bool());
        for (word, text) in [(Word::Note, meant.note), (Word::Say, meant.message)] {
            meant.lines.extend(text.map(|text| format!("{}: {text}", words.word(word))));
        }
        if meant.lines.is_empty() { self.intend(is_offered_draw) } else { meant }
    }

    fn plan(&mut self, meant: &mut Intention) {
        let [when, next] = [Word::If, Word::Next].map(|word| self.words.word(word));
        let kind = self.rng.u8(..5);
        if kind == 0 {
            let own = self.rng.choose_multiple(LATER, 2);
            meant.lines.push(format!("{when} 1...e5 2.{} a6 3.{}", self.list(&own[..1]), self.list(&own[1..])));
            meant.plan.extend([(vec!["e5"], vec![own[0]]), (vec!["e5", "a6"], vec![own[1]])]);
        }
        for answer in if kind == 1 { self.some(&ANSWERS, 3) } else { Vec::new() } {
            let tries = self.some(&LATER, 8);
            meant.lines.push(format!("{when} {answer}: {}", self.list(&tries)));
            meant.plan.push((vec![answer], tries));
        }
        if kind <= 2 && self.rng.bool() {
            let tries = self.some(&LATER, 8);
            meant.lines.push(format!("{next}: {}", self.list(&tries)));
            meant.plan.push((Vec::new(), tries));
        }
    }

    /// A game's id as it is, or as its heading on a desk begins.
    pub fn label(&mut self, id: &str) -> String {
        let heading = say!(self.words, "game-headline", game = id, named = false, opponent = "x", news = "");
        if self.rng.bool() { id.to_owned() } else { format!("{}{id}", heading.split(id).next().unwrap()) }
    }

    /// The mail, and whether it has a slip.
    pub fn slip(&mut self, mut lines: Vec<String>) -> (String, bool) {
        let (greeting, closing, _) = self.phrases();
        let slips = if self.rng.u8(..5) == 0 { 0 } else { self.rng.u8(1..32) };
        if slips & 1 != 0 {
            self.rng.shuffle(&mut lines);
        }
        if slips & 2 != 0 {
            let line = self.rng.usize(..lines.len());
            let colons: Vec<usize> = lines[line].match_indices(':').map(|(at, _)| at).collect();
            self.rng.choice(colons).map(|at| lines[line].remove(at));
        }
        if slips & 4 != 0 {
            lines.insert(0, format!("{greeting}{}", if self.rng.bool() { "\n" } else { "" }));
        }
        if slips & 8 != 0 {
            lines.extend(self.rng.bool().then(String::new));
            let signature =
                [closing, "Ivo Tam", "ivo.tam@example.com", "+44 7700 900123", "NOTE: This mail is confidential."];
            for line in signature {
                if self.rng.bool() {
                    lines.push(line.to_owned());
                }
            }
        }
        let width = if slips & 16 != 0 { self.rng.usize(16..=80) } else { usize::MAX };
        (lines.iter().map(|line| wrapped(line, width)).collect::<Vec<_>>().join("\n"), slips != 0)
    }
}

fn wrapped(line: &str, width: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in line.split(' ') {
        match lines.last_mut() {
            Some(last) if last.chars().count() + 1 + word.chars().count() <= width => last.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n")
}
