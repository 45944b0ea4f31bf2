//! How one reader is addressed, and the few blocks that many mails share.

use std::collections::BTreeMap;
use std::ops::Deref;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use lagmail_rules::{Side, Variant};

use crate::command::Word;
use crate::config::{Config, SiteSettings};
use crate::model::{FullName, GameId, Mailing, Names, PlayerId, Token, zone_named};
use crate::notice::document::{Block, Button, Document};
use crate::views::{BOARD_PAGE, BoardLink, Ranking, RankingCell, TextTable};
use crate::words::{Languages, Words, say};

#[derive(Clone)]
pub(in crate::notice) struct Recipient<'a> {
    words: Words,
    pub languages: &'a Languages,
    has_chosen_language: bool,
    zone: TimeZone,
    site: Option<&'a SiteSettings>,
    pub names: Names,
    pub reader: Option<PlayerId>,
    token: Token,
    /// In one game's part of a desk, what a reply's line for that game starts with.
    label: Option<GameId>,
}

impl Deref for Recipient<'_> {
    type Target = Words;

    fn deref(&self) -> &Words {
        &self.words
    }
}

impl<'a> Recipient<'a> {
    pub fn new(mailing: &Mailing, config: &'a Config) -> Recipient<'a> {
        let outgoing = mailing.outgoing();
        let zone = zone_named(outgoing.style.zone.as_ref().unwrap_or(&config.club.timezone));
        let zone = zone.map_or(TimeZone::UTC, |(zone, _)| zone);
        Recipient {
            words: config.words(&outgoing.style),
            languages: &config.languages,
            has_chosen_language: outgoing.style.language.is_some(),
            zone,
            site: config.site.as_ref(),
            names: mailing.names.clone(),
            reader: outgoing.player,
            token: outgoing.token.clone(),
            label: None,
        }
    }

    /// For a mail, or a part of one, about a game of that variant.
    pub fn about(&self, variant: &Variant) -> Recipient<'a> {
        Recipient { words: self.words.about(variant), ..self.clone() }
    }

    /// For one game's part of a desk.
    pub fn on_desk(&self, game: &GameId, variant: &Variant) -> Recipient<'a> {
        Recipient { label: Some(game.clone()), ..self.about(variant) }
    }

    /// A button for each of these commands, none of which may end a game.
    pub fn buttons(&self, words: &[Word]) -> Block {
        Block::Buttons(words.iter().map(|&word| self.button(&self.word(word))).collect())
    }

    pub fn button(&self, command: &str) -> Button {
        let reply = match &self.label {
            Some(game) => format!("{game}: {command}\n"),
            None => format!("{command}\n"),
        };
        Button { text: say!(self, "button-reply", command = command), reply }
    }

    /// Where the site has an address, the way to the board that `link` describes.
    pub fn board_to_tap(&self, link: impl FnOnce() -> Option<BoardLink>) -> Option<Block> {
        let page = self.link(BOARD_PAGE)?;
        let url = link()?.with_label(self.label.clone()).url(&page, Some(&self.token));
        Some(Block::LinkButton { text: say!(self, "tap-link"), url })
    }

    /// A headline that names a game.
    pub fn headline_about(&self, id: &str, game: &GameId) -> String {
        say!(self, id, game = game, named = self.names_a_game(game))
    }

    pub fn language_offer(&self) -> Block {
        Block::Small(say!(self, "language-offer", languages = self.list(self.languages.choices())))
    }

    pub fn language_offer_to_newcomer(&self) -> Option<Block> {
        (!self.has_chosen_language).then(|| self.language_offer())
    }

    pub fn name(&self, player: PlayerId) -> FullName {
        (self.names)(player)
    }

    pub fn link(&self, path: &str) -> Option<String> {
        self.site?.link(path)
    }

    pub fn link_to_site(&self) -> Option<Block> {
        Some(Block::Link { text: say!(self, "site-link"), url: self.link("")? })
    }

    /// `is_the_news` if the rest of the mail is about the site already.
    pub fn name_on_site(&self, player: PlayerId, is_the_news: bool) -> Vec<Block> {
        let name = Block::Text(say!(self, "site-name", name = self.name(player)));
        if is_the_news { vec![name] } else { vec![Block::Text(say!(self, "site-note")), name] }
    }

    /// For an invitation, which may go to a stranger.
    pub fn about_site(&self) -> Vec<Block> {
        if self.site.is_none() {
            return Vec::new();
        }
        let mut blocks = vec![Block::Text(say!(self, "site-note"))];
        blocks.extend(self.link_to_site());
        blocks
    }

    pub fn when(&self, time: Timestamp) -> String {
        self.date(time, &self.zone)
    }

    pub fn game_document(&self, game: &GameId, opponent: PlayerId, news: &str, blocks: Vec<Block>) -> Document {
        let headline = self.game_line("game-headline", game, opponent, news);
        Document { subject: self.game_subject(game, opponent, news), ..Document::new(headline, blocks) }
    }

    pub fn game_subject(&self, game: &GameId, opponent: PlayerId, news: &str) -> String {
        self.game_line("game-subject", game, opponent, news)
    }

    pub fn game_line(&self, id: &str, game: &GameId, opponent: PlayerId, news: &str) -> String {
        say!(self, id, game = game, named = self.names_a_game(game), opponent = self.name(opponent), news = news)
    }

    pub fn chat(&self, speaker: PlayerId, said: Option<&str>) -> Vec<Block> {
        let Some(said) = said else { return Vec::new() };
        vec![Block::Text(say!(self, "says", name = self.name(speaker))), Block::Quote(said.to_owned())]
    }

    pub fn ranking(&self, title: String, ranking: Ranking) -> Block {
        let headings: Vec<String> = ranking.columns.iter().map(|column| column.heading(self)).collect();
        let mut table = TextTable::new(title, &headings);
        for row in ranking.rows {
            table.rows.push(row.into_iter().map(|cell| self.cell(cell).into()).collect());
        }
        Block::Table(table)
    }

    fn cell(&self, cell: RankingCell) -> String {
        match cell {
            RankingCell::Empty => String::new(),
            RankingCell::Number(number) => number.to_string(),
            RankingCell::Points(points) => points.to_string(),
            RankingCell::Text(text) => text,
            RankingCell::Player { id, has_withdrawn } => {
                say!(self, "standings-player", name = self.name(id), withdrawn = has_withdrawn)
            }
            RankingCell::Results(results) => results.into_iter().map(|(sign, _)| sign).collect::<Vec<_>>().join(" "),
        }
    }

    /// The moves in two columns, from each turn's side, number and text.
    pub fn move_table(&self, title: String, turns: impl Iterator<Item = (Side, u32, String)>) -> Option<Block> {
        let mut rows = BTreeMap::<u32, [String; 2]>::new();
        for (side, number, text) in turns {
            if !text.is_empty() {
                rows.entry(number).or_default()[side] = text;
            }
        }
        let mut table = self.table(title, &["column-turn", "column-white", "column-black"]);
        for (number, [white, black]) in rows {
            table.rows.push(vec![number.into(), white.into(), black.into()]);
        }
        (!table.rows.is_empty()).then_some(Block::Moves(table))
    }
}
