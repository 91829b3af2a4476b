//! The words of the game: sides, bases, positions and outcomes.

mod base;
mod outcome;
mod position;
mod side;

pub use base::{Base, BaseSet, Outs};
pub use outcome::{Action, Infield, Outcome};
pub use position::Position;
pub use side::{BySide, Half, Side};

/// An enum whose variants have one spelling for messages, cards and charts alike.
macro_rules! spelled {
    ($(#[$meta:meta])* $what:literal, $name:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $text:literal,)+
    }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        $(#[$meta])*
        pub enum $name {
            $($(#[$variant_meta])* #[serde(rename = $text)] $variant,)+
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            pub fn spelling(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)+
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.spelling())
            }
        }

        impl std::str::FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                let mut all = Self::ALL.iter().copied();
                all.find(|one| one.spelling().eq_ignore_ascii_case(text)).ok_or_else(|| {
                    let known: Vec<_> = Self::ALL.iter().map(|one| one.spelling()).collect();
                    format!("{text:?} is not {}: use one of {}", $what, known.join(", "))
                })
            }
        }
    };
}
pub(super) use spelled;
