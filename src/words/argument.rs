//! What can fill a blank in a message.

use fluent_bundle::FluentValue;
use lagmail_rules::{Board, Check, Group, Letters, Level, Obstacle, Reason, Rules, Side, Square};
use serde::Serialize;

use crate::model::{
    Address, Allowance, Bound, Contradiction, FullName, GameId, Language, Name, PhrasePart, Pool, ServicePart, Title,
};

pub trait Argument {
    fn value(&self) -> FluentValue<'static>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'static> {
        (*self).value()
    }
}

/// A message selects on `yes` or `no`.
impl Argument for bool {
    fn value(&self) -> FluentValue<'static> {
        FluentValue::from(if *self { "yes" } else { "no" })
    }
}

/// A message selects on `none`, or takes the value.
impl<T: Argument> Argument for Option<T> {
    fn value(&self) -> FluentValue<'static> {
        self.as_ref().map_or(FluentValue::from("none"), T::value)
    }
}

macro_rules! arguments {
    ($convert:expr => $($type:ty),*) => {
        $(impl Argument for $type {
            fn value(&self) -> FluentValue<'static> {
                FluentValue::from($convert(self))
            }
        })*
    };
}

arguments!(Clone::clone => i8, u8, u16, i32, u32, i64, usize);
arguments!(ToString::to_string => str, String, char, Address, FullName, GameId, Name, Title, Board, Language, Letters, Rules, Square);
arguments!(selector => Side, Reason, Group, Obstacle, Check, Allowance, Bound, Contradiction, PhrasePart, ServicePart, Pool);

arguments!(|level: &Level| u8::from(*level) => Level);

/// A plain enum's stored name, with hyphens, for a message to select on.
fn selector(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default().trim_matches('"').replace('_', "-")
}
