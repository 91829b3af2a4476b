//! Why a table gives no deck.

use crate::rules::reasons;
use crate::sheets::quote::{Quote, Quotes};

reasons! {
    pub enum DeckReason {
        DeckRowless => InvalidRequest, "the file has no rows below its header";
        DeckWithoutNames => InvalidRequest, "no column holds text";
        DeckNamesRepeat { name: Quote, repeats: usize, rows: usize } => InvalidRequest,
            "{name} repeats an earlier name, as {repeats} of {rows} rows do";
        DeckRowForEach { name: Quote, column: Quote, example: Quote } => InvalidRequest,
            "{name} has a row for each {column}, and a deck takes one row for each card; keep \
             only the rows of one {column}, such as {example}, or give each a column of its own";

        DeckColumnMissing { title: Quote } => InvalidRequest, "the header has no column {title}";
        DeckColumnAmbiguous { titles: Quotes } => InvalidRequest,
            "more than one column goes by this name: {titles}";
        DeckColumnEmpty => InvalidRequest, "it is empty";
        DeckTitleUnfit { most: usize } => InvalidRequest,
            "a title takes up to {most} characters, and no control ones";
        DeckIndicatorCount { fewest: usize, most: usize, found: usize } => InvalidRequest,
            "a deck takes {fewest} to {most} indicators, and this has {found}";

        DeckCardCount { fewest: usize, most: usize, found: usize } => InvalidRequest,
            "a deck takes {fewest} to {most} cards, and this has {found}";
        DeckTooManyGaps { fewest: usize, whole: usize, rows: usize, emptiest: Quote, filled: usize }
            => InvalidRequest,
            "a deck needs {fewest} cards, and only {whole} of {rows} rows have a value in every \
             chosen column; {emptiest} has only {filled}";

        DeckNameUnfit { most: usize } => InvalidRequest,
            "a deck needs a name of 1 to {most} characters, none of them a control character";
    }
}
