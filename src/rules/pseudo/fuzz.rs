use super::*;
use crate::fuzz;
use crate::rules::{Code, has_hidden_characters};

const PSEUDOS: [&str; 6] = ["Anaïs", "xX_Lucas_Xx", "李明", "c0nn4rd", "Admin Bob", "👩\u{200D}🚀"];

#[test]
fn an_accepted_pseudo_is_printable_and_is_accepted_again_unchanged() {
    let moderation = Moderation::default();
    fuzz::run(400, |case| {
        let sound = case.pick(&PSEUDOS);
        let raw = case.spoil_text(sound);
        let Some(pseudo) = case.attempt(&raw, || check(&raw, &moderation)) else { return };
        assert!((SHORTEST..=LONGEST).contains(&pseudo.chars().count()));
        assert!(!has_hidden_characters(&pseudo) && same(&pseudo, &raw));
        assert_eq!(check(&pseudo, &moderation), Ok(pseudo));
    });
}

#[test]
fn a_deny_list_that_is_accepted_catches_a_name_that_is_added_to_it() {
    fuzz::run(200, |case| {
        let text =
            case.spoil_text("# Ours\r\nLe Chat, *troll, =chef\n1488, 🍆,*x,=y") + "\nGargamel";
        let Some(denied) = case.attempt(&text, || text.parse::<NameList>()) else { return };
        let moderation = Moderation { denied, ..Moderation::default() };
        assert_eq!(check("G4rgamel", &moderation).unwrap_err().code, Code::PseudoToxic);
        // Each entry is then tried against it.
        check(&case.spoil_text("Le Chat"), &moderation).ok();
    });
}
