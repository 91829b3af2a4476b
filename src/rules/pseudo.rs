//! Which names a player may take, and by the same lists what they may say.

#[cfg(test)]
mod fuzz;
mod line;
mod list;
mod moderation;
mod reading;

use caseless::default_case_fold_str;
use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

#[cfg(test)]
pub use self::line::LineReason;
pub use self::line::check_line;
pub use self::list::NameList;
pub use self::moderation::Moderation;
use super::refusal::{Refusal, reasons};

const SHORTEST: usize = 2;
const LONGEST: usize = 24;

reasons! {
    pub enum PseudoReason {
        PseudoUnprintable { code_point: u32 } => PseudoInvalid,
            "A pseudo cannot hold an unprintable character, and this one has U+{code_point:04X}.";
        PseudoLength { least: usize, most: usize, length: usize } => PseudoInvalid,
            "A pseudo has {least} to {most} characters, and this one has {length}.";
        PseudoDenied => PseudoToxic, "That pseudo is not allowed on this server. Choose another.";
        PseudoOffensive => PseudoToxic, "That pseudo could offend other players. Choose another.";
        PseudoLikeStaff => PseudoToxic, "That pseudo could be taken for staff. Choose another.";
    }
}

/// Gives the pseudo as it is stored and shown: trimmed, and in NFC.
///
/// The first call builds `rustrict`'s tables, which is too slow for a server's thread.
pub fn check(raw: &str, moderation: &Moderation) -> Result<String, Refusal> {
    let pseudo = check_form(raw)?;
    moderation.check(&visible(&pseudo))?;
    Ok(pseudo)
}

/// As [`check`], whatever its words.
pub fn check_form(raw: &str) -> Result<String, Refusal> {
    let pseudo: String = raw.trim().nfc().collect();
    if let Some(unprintable) = pseudo.chars().find(|&c| is_unprintable(c)) {
        return Err(PseudoReason::PseudoUnprintable { code_point: unprintable.into() }.into());
    }
    let shown = visible(&pseudo).trim().chars().count();
    let length = if shown < SHORTEST { shown } else { pseudo.chars().count() };
    if !(SHORTEST..=LONGEST).contains(&length) {
        return Err(PseudoReason::PseudoLength { least: SHORTEST, most: LONGEST, length }.into());
    }
    Ok(pseudo)
}

/// Whether a name of any length, such as a team's, may be shown to strangers. As slow as [`check`].
pub fn is_decent(name: &str, moderation: &Moderation) -> bool {
    moderation.check(name).is_ok()
}

/// Whether two pseudos differ only in case, or in characters that pass for each other (UTS #39).
pub fn same(one: &str, other: &str) -> bool {
    let shapes = |text: &str| skeleton(text).collect::<String>();
    // Case goes first for `ALI` and `Ali`, and last for `AIice` and `Alice`.
    let case_first = |pseudo| shapes(&folded(pseudo));
    let shape_first = |pseudo| shapes(&folded(&shapes(&plain(pseudo))));
    case_first(one) == case_first(other) || shape_first(one) == shape_first(other)
}

/// Without what does not show, or is only a style of type.
fn plain(text: &str) -> String {
    visible(text).nfkc().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn folded(text: &str) -> String {
    default_case_fold_str(&plain(text))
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
            || matches!(c, '\u{17B4}' | '\u{17B5}' | '\u{FFF0}'..='\u{FFFB}')
            || matches!(c, '\u{1BCA0}'..='\u{1BCA3}' | '\u{1D173}'..='\u{1D17A}')
            || matches!(c, '\u{FE00}'..='\u{FE0F}' | '\u{E0000}'..='\u{E0FFF}')
    };
    pseudo.replace(only_shapes, "")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Code;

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
    fn a_rude_word_inside_a_name_is_no_abuse() {
        expect(
            None,
            "Bénichon,Amerdeep,Peniston,Bastardi,Cornichon,Trappist,Pique-nique,Salopek,Enculescu,
             Dildora,Whitler,Babitch,Merdeka,Pennisi,Batardeau,Baragouine,lisaleblanc,tommydickson",
        );
        let glued = "bigpenis,penisdestroyer,tasdemerde,lamerde,xxbitchxx,heilhitler,grossesalope";
        expect(Some(Code::PseudoToxic), glued);
    }

    #[test]
    fn a_name_that_is_a_letter_or_an_accent_from_abuse_is_none() {
        expect(None, "Kiké,kiké 12,Kiké Hernández,Râpé,Leçon,Conn,Mood,Rappe,Blitch,Fickling,Dick");
        expect(Some(Code::PseudoToxic), "kike,fück,shït,Nàzi,Coooon,salooope,blitch,Niqqer,dick");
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

    #[test]
    fn pseudos_that_only_look_alike_are_the_same() {
        for (one, other) in [
            ("Anna", "\u{410}nn\u{430}"),
            ("Tom", "\u{3A4}\u{39F}\u{39C}"),
            ("Alice", "aIice"),
            ("Alice", "A1ice"),
            ("ALI", "Ali"),
            ("Bob", "B0B"),
            ("Mamie", "Marnie"),
            ("O'Brien", "O’Brien"),
            ("Ann", "𝐀𝐧𝐧\u{17B4}"),
        ] {
            assert!(same(one, other) && same(other, one), "{one} and {other}");
        }
        assert!(!same("Ali", "All") && !same("Lea", "Leo") && !same("Ivan", "Иван"));
    }
}
