//! What a name that players will see may not hold.

/// Whether it has a control character, or one that turns the text around it backwards.
pub fn has_hidden_characters(text: &str) -> bool {
    let turns_text = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.contains(|c: char| c.is_control() || turns_text(c))
}
