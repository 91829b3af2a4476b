//! Rule 9.19, by the lead of a reliever's side and the men on base as he comes in.

pub fn is_save_situation(lead: i32, runners: u16) -> bool {
    lead > 0 && (lead <= 3 || is_tying_run_on_deck(lead, runners))
}

/// Or nearer: at bat, or on base.
pub fn is_tying_run_on_deck(lead: i32, runners: u16) -> bool {
    lead <= i32::from(runners) + 2
}
