//! Which names a player may take.

#[cfg(test)]
mod fuzz;
mod list;
mod moderation;
mod reading;

use unicode_normalization::UnicodeNormalization;

pub use self::list::NameList;
pub use self::moderation::Moderation;
use super::refusal::{Code, Refusal};

const SHORTEST: usize = 2;
const LONGEST: usize = 24;

/// Gives the pseudo as it is stored and shown: trimmed, and in NFC.
///
/// The first call builds `rustrict`'s tables, which is too slow for a server's thread.
pub fn check(raw: &str, moderation: &Moderation) -> Result<String, Refusal> {
    let pseudo: String = raw.trim().nfc().collect();
    if let Some(unprintable) = pseudo.chars().find(|&c| is_unprintable(c)) {
        return Err(Code::PseudoInvalid.because(format!(
            "A pseudo cannot hold an unprintable character, and this one has U+{:04X}.",
            u32::from(unprintable)
        )));
    }
    let shown = visible(&pseudo).trim().chars().count();
    let length = if shown < SHORTEST { shown } else { pseudo.chars().count() };
    if !(SHORTEST..=LONGEST).contains(&length) {
        return Err(Code::PseudoInvalid.because(format!(
            "A pseudo has {SHORTEST} to {LONGEST} characters, and this one has {length}."
        )));
    }
    moderation.check(&visible(&pseudo))?;
    Ok(pseudo)
}

/// Whether a name of any length, such as a team's, may be shown to strangers. As slow as [`check`].
pub fn is_decent(name: &str, moderation: &Moderation) -> bool {
    moderation.check(name).is_ok()
}

/// Whether two pseudos differ only in case, or in ways that do not show.
pub fn same(one: &str, other: &str) -> bool {
    let shown = |pseudo| visible(pseudo).split_whitespace().collect::<Vec<_>>().join(" ");
    caseless::compatibility_caseless_match_str(&shown(one), &shown(other))
}

fn is_unprintable(c: char) -> bool {
    let breaks_lines = matches!(c, '\u{2028}' | '\u{2029}');
    let steers_text = matches!(c, '\u{061C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}');
    let has_no_width = matches!(c, '\u{00AD}' | '\u{200B}' | '\u{2060}'..='\u{206F}' | '\u{FEFF}');
    let is_filler = matches!(c, '\u{115F}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{FFA0}');
    let was_not_utf8 = c == char::REPLACEMENT_CHARACTER;
    c.is_control() || was_not_utf8 || breaks_lines || steers_text || has_no_width || is_filler
}

/// Without the joiners, selectors and tags that Persian, Indic scripts and emoji are spelled with.
fn visible(pseudo: &str) -> String {
    let only_shapes = |c| {
        matches!(c, '\u{034F}' | '\u{180B}'..='\u{180F}' | '\u{200C}' | '\u{200D}')
            || matches!(c, '\u{FE00}'..='\u{FE0F}' | '\u{E0000}'..='\u{E01EF}')
    };
    pseudo.replace(only_shapes, "")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn operator(allowed: &str, denied: &str) -> Moderation {
        Moderation { allowed: allowed.parse().unwrap(), denied: denied.parse().unwrap() }
    }

    #[track_caller]
    fn expect(code: Option<Code>, pseudos: &str) {
        expect_under(&Moderation::default(), code, pseudos);
    }

    /// Checks a list of pseudos, split at commas, and names all that get another answer.
    #[track_caller]
    fn expect_under(lists: &Moderation, code: Option<Code>, pseudos: &str) {
        let is_wrong = |pseudo: &&str| check(pseudo, lists).err().map(|no| no.code) != code;
        assert_eq!(pseudos.split(',').filter(is_wrong).collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn a_pseudo_is_trimmed_and_composed() {
        assert_eq!(check("  Zoe\u{308} B. ", &Moderation::default()).unwrap(), "Zoë B.");
    }

    #[test]
    fn length_is_counted_in_characters_after_composing() {
        expect(None, &format!("Al,李明,{}", "e\u{301}l".repeat(12)));
        expect(Some(Code::PseudoInvalid), &format!(",   , A ,e\u{301},{}x", "él".repeat(12)));
    }

    #[test]
    fn control_and_invisible_characters_are_refused() {
        expect(
            Some(Code::PseudoInvalid),
            "An\nna,An\0na,An\u{202E}na,An\u{2066}na,An\u{200B}na,\u{3164}\u{3164},\u{200D}\u{200D}",
        );
    }

    #[test]
    fn any_script_and_punctuation_is_welcome() {
        expect(
            None,
            "Дмитрий,محمد,علی\u{200C}رضا,さくら,O'Brien,J.-P.,<b>Bo</b>,50%/50,👩\u{200D}🚀",
        );
    }

    #[test]
    fn real_names_and_harmless_words_pass() {
        expect(
            None,
            "Anaïs,Virginie,Fanny,Nassim,Hoarau,xX_Lucas_Xx,Cassandra,Hancock,Dickens,Connor,
             Constance,Dominique,Monique,Véronique,Elsa Lopez,teresalopez,Yamashita,Kshitij,Nazim,
             Scunthorpe,Penistone,Dick Van Dyke,Gaylord,Nigel,Niger,Montenegro,Computer,Dispute,
             Badminton,Stafford,Modou,Sussex,Peacock,Therapist,Player 1,Bob1987,p455,Ana L,Pénélope",
        );
    }

    #[test]
    fn english_abuse_is_refused_however_it_is_spelled() {
        expect(
            Some(Code::PseudoToxic),
            "fuck,FuckYou,motherfucker99,f.u.c.k,fuuuck,ｆｕｃｋ,sh1t,a$$hole,b!tch,xX_cunt_Xx,n1gger,
             faggot,Hitler,kill yourself,BigDick,dickhead,Fanny fucker,whore,fu\u{200D}ck",
        );
    }

    #[test]
    fn french_abuse_is_refused_however_it_is_spelled() {
        expect(
            Some(Code::PseudoToxic),
            "connard,C0nn4rd,grosconnard,Salope,enculé,ENCULE,fils de pute,FilsDePute,fdp,ta gueule,
             nique ta mère,niquetamere,gros con,pédé,sale nègre,bougnoule,merde,p.u.t.e,bâtard77",
        );
    }

    #[test]
    fn nobody_poses_as_staff() {
        let staff =
            "admin,Admin_Bob,4dm1n,\u{430}dmin,Modérateur,modo42,Rumpus Team,System,[STAFF] Jo";
        expect(Some(Code::PseudoToxic), staff);
        assert!(check("Moderator", &Moderation::default()).unwrap_err().message.contains("staff"));
    }

    #[test]
    fn an_operator_denies_words_numbers_and_signs_and_overrules_the_bundled_names() {
        let lists =
            operator("", "\u{FEFF}# Ours\r\nGargamel, *troll, =chef\r\n1488, agent47, 🍆, Fanny");
        let denied = "gargamel,G4rg4mel,Le Gargamel,Patrolls,Chef,Bo1488,AGENT47,Bo🍆,Fanny";
        expect(None, denied);
        expect_under(&lists, Some(Code::PseudoToxic), denied);
        expect_under(&lists, None, "Gargamelle,Chef Bo,Bo1487,Agent,Ours,Ann");
    }

    #[test]
    fn an_operator_allows_names_but_no_abuse_beside_them() {
        let lists = operator("Jean Connard, =Admin, System, Trollope", "*troll");
        expect(Some(Code::PseudoToxic), "Jean Connard,Dr Jean Connard,admin,System");
        expect_under(&lists, None, "Jean Connard,Dr Jean Connard,admin,System,Jo Trollope");
        expect_under(&lists, Some(Code::PseudoToxic), "Connard,Jean Connard fdp,Admin Bob,Troll");
    }

    #[test]
    fn pseudos_are_the_same_regardless_of_case() {
        assert!(same("Élodie", "éLODIE") && same("Strauß", "STRAUSS"));
        assert!(same("Ann Lee", "ann  lee") && same("Ann", "A\u{200D}nn"));
        assert!(!same("Ann Lee", "AnnLee") && !same("Ann Lee", "Ann") && !same("Zoe", "Zoé"));
    }
}
