//! Comparing a file of messages with the English one.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentArgs;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use lagmail_rules::Letters;

use super::book::{Book, Source};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// A message may choose by any value of this argument.
const OPEN_ARGUMENT: &str = "key";
/// No message is made of others so deeply, unless it is made of itself.
const DEEPEST: usize = 8;
const MISSING_LISTED: usize = 10;

#[derive(Debug, thiserror::Error)]
#[error("{file}: {flaw}")]
pub struct Finding {
    file: String,
    flaw: Flaw,
}

#[derive(Debug, thiserror::Error)]
enum Flaw {
    #[error("line {0} cannot be read: {1}")]
    Syntax(usize, String),
    #[error("there is no message {0:?}")]
    Unknown(String),
    #[error("{0:?} stands twice")]
    Twice(String),
    #[error("{0:?} uses {1:?}, which does not exist or uses itself")]
    BadReference(String, String),
    #[error("{0:?} has no argument ${1}")]
    WrongArgument(String, String),
    #[error("{0:?} chooses by ${1}, so it needs exactly these cases: {2}")]
    WrongCases(String, String, String),
    #[error("\"language-letters\" needs five different letters: for king, queen, rook, bishop and knight")]
    Letters,
    #[error("{0:?} leaves out ${1}")]
    LeftOut(String, String),
    #[error("messages that are missing, and will be in English: {0}, among them {1}")]
    Missing(usize, String),
}

impl Finding {
    /// Otherwise it may be meant.
    pub fn is_mistake(&self) -> bool {
        !matches!(self.flaw, Flaw::LeftOut(..) | Flaw::Missing(..))
    }
}

/// By name. A term's begins with a hyphen.
type Patterns<'a> = BTreeMap<String, &'a Pattern<&'a str>>;

fn entries(source: &Source) -> Vec<(String, &Pattern<&str>)> {
    let mut entries = Vec::new();
    for entry in source.resource.entries() {
        match entry {
            Entry::Message(message) => {
                entries.extend(message.value.as_ref().map(|value| (message.id.name.to_owned(), value)))
            }
            Entry::Term(term) => entries.push((format!("-{}", term.id.name), &term.value)),
            _ => {}
        }
    }
    entries
}

/// What a message needs, with those that it is made of.
#[derive(Default)]
struct Needs<'a> {
    printed: BTreeSet<&'a str>,
    /// The arguments that it chooses by, each with its cases but for numbers and plurals.
    choices: BTreeMap<&'a str, BTreeSet<&'a str>>,
    bad_reference: Option<String>,
}

impl<'a> Needs<'a> {
    fn of(pattern: &Pattern<&'a str>, all: &Patterns<'a>) -> Needs<'a> {
        let mut needs = Needs::default();
        needs.add_pattern(pattern, all, 0);
        needs
    }

    fn has(&self, argument: &str) -> bool {
        self.printed.contains(argument) || self.choices.contains_key(argument)
    }

    fn add_pattern(&mut self, pattern: &Pattern<&'a str>, all: &Patterns<'a>, depth: usize) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression, all, depth);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'a str>, all: &Patterns<'a>, depth: usize) {
        match expression {
            Expression::Select { selector, variants } => {
                if let InlineExpression::VariableReference { id } = selector {
                    let cases = self.choices.entry(id.name).or_default();
                    for variant in variants {
                        match variant.key {
                            VariantKey::Identifier { name } if !PLURALS.contains(&name) => _ = cases.insert(name),
                            _ => {}
                        }
                    }
                }
                for variant in variants {
                    self.add_pattern(&variant.value, all, depth);
                }
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => _ = self.printed.insert(id.name),
            Expression::Inline(InlineExpression::Placeable { expression }) => {
                self.add_expression(expression, all, depth)
            }
            Expression::Inline(InlineExpression::MessageReference { id, .. }) => match all.get(id.name) {
                Some(pattern) if depth < DEEPEST && self.bad_reference.is_none() => {
                    self.add_pattern(pattern, all, depth + 1)
                }
                _ => _ = self.bad_reference.get_or_insert(id.name.to_owned()),
            },
            // A term has arguments of its own.
            Expression::Inline(InlineExpression::TermReference { id, .. })
                if !all.contains_key(&format!("-{}", id.name)) =>
            {
                self.bad_reference = Some(format!("-{}", id.name));
            }
            Expression::Inline(InlineExpression::FunctionReference { id, .. }) => {
                self.bad_reference = Some(id.name.to_owned())
            }
            Expression::Inline(_) => {}
        }
    }
}

fn compare(id: &str, own: &Needs, english: &Needs) -> Vec<Flaw> {
    if let Some(reference) = &own.bad_reference {
        return vec![Flaw::BadReference(id.to_owned(), reference.clone())];
    }
    let mut flaws = Vec::new();
    let used: BTreeSet<&str> = own.printed.iter().chain(own.choices.keys()).copied().collect();
    for argument in used.into_iter().filter(|argument| !english.has(argument)) {
        flaws.push(Flaw::WrongArgument(id.to_owned(), argument.to_owned()));
    }
    for (&argument, cases) in own.choices.iter().filter(|choice| *choice.0 != OPEN_ARGUMENT) {
        if let Some(wanted) = english.choices.get(argument).filter(|&wanted| wanted != cases) {
            let listed = if wanted.is_empty() { PLURALS.to_vec() } else { wanted.iter().copied().collect() };
            flaws.push(Flaw::WrongCases(id.to_owned(), argument.to_owned(), listed.join(", ")));
        }
    }
    let decisive = english.choices.iter().filter(|(_, cases)| !cases.is_empty()).map(|(argument, _)| argument);
    for argument in english.printed.iter().chain(decisive).filter(|argument| !own.has(argument)) {
        flaws.push(Flaw::LeftOut(id.to_owned(), (*argument).to_owned()));
    }
    flaws
}

/// Of the book's last file.
pub(super) fn findings(book: &Book, english: &Book) -> Vec<Finding> {
    let Some(source) = book.sources.last() else { return Vec::new() };
    let [all, originals]: [Patterns; 2] = [book, english].map(|book| book.sources.iter().flat_map(entries).collect());
    let (mut flaws, mut seen) = (Vec::new(), BTreeSet::new());
    for error in &source.errors {
        let line = 1 + source.resource.source().bytes().take(error.pos.start).filter(|&byte| byte == b'\n').count();
        flaws.push(Flaw::Syntax(line, error.kind.to_string()));
    }
    for (id, pattern) in entries(source) {
        match originals.get(&id) {
            _ if !seen.insert(id.clone()) => flaws.push(Flaw::Twice(id)),
            Some(original) => flaws.extend(compare(&id, &Needs::of(pattern, &all), &Needs::of(original, &originals))),
            None if id.starts_with('-') => {}
            None => flaws.push(Flaw::Unknown(id)),
        }
    }
    if book.own("language-letters", &FluentArgs::new()).is_some_and(|letters| Letters::parse(&letters).is_none()) {
        flaws.push(Flaw::Letters);
    }
    let missing: Vec<&str> = originals.keys().filter(|id| !all.contains_key(*id)).map(String::as_str).collect();
    if !missing.is_empty() {
        flaws.push(Flaw::Missing(missing.len(), missing[..missing.len().min(MISSING_LISTED)].join(", ")));
    }
    flaws.into_iter().map(|flaw| Finding { file: source.name.clone(), flaw }).collect()
}
