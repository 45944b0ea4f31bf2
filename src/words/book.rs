//! The messages of one language, with another book to fall back on.

use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::parser::ParserError;

use crate::model::{Language, digest};

/// One file of messages.
#[derive(Clone)]
pub(super) struct Source {
    pub name: String,
    /// All that could be read of it.
    pub resource: Arc<FluentResource>,
    pub errors: Vec<ParserError>,
}

impl Source {
    pub fn parse(name: String, text: &str) -> Source {
        // Fluent ends no line at a bare CR, so such a file could pass for one long comment.
        let text = if text.contains('\n') { text.to_owned() } else { text.replace('\r', "\n") };
        let (resource, errors) = match FluentResource::try_new(text) {
            Ok(whole) => (whole, Vec::new()),
            Err((readable_part, errors)) => (readable_part, errors),
        };
        Source { name, resource: Arc::new(resource), errors }
    }
}

pub(super) struct Book {
    pub language: Language,
    /// A later one overrides an earlier one.
    pub sources: Vec<Source>,
    /// A hash of all its wording.
    pub digest: String,
    bundle: FluentBundle<Arc<FluentResource>>,
    fallback: Option<Arc<Book>>,
}

impl Book {
    pub fn new(language: Language, sources: Vec<Source>, fallback: Option<Arc<Book>>) -> Book {
        let mut bundle = FluentBundle::new_concurrent(vec![language.as_str().parse().unwrap_or_default()]);
        // The marks that isolate a variable's direction would break the lines that programs read.
        bundle.set_use_isolating(false);
        for source in &sources {
            bundle.add_resource_overriding(source.resource.clone());
        }
        let texts = sources.iter().map(|source| source.resource.source());
        let digest = digest(texts.chain(fallback.iter().map(|book| book.digest.as_str())));
        Book { language, sources, digest, bundle, fallback }
    }

    /// The size of the largest file that its messages come from.
    pub fn bytes(&self) -> usize {
        let own = self.sources.iter().map(|source| source.resource.source().len()).max().unwrap_or(0);
        own.max(self.fallback.as_ref().map_or(0, |fallback| fallback.bytes()))
    }

    /// `None` if it is missing here, or wrong.
    pub fn own(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(self.bundle.get_message(id)?.value()?, Some(arguments), &mut errors);
        if errors.is_empty() { Some(text.into_owned()) } else { None }
    }

    pub fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        self.own(id, arguments).or_else(|| self.fallback.as_ref()?.format(id, arguments))
    }
}
