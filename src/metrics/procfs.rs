//! Reading figures out of the text of Linux's `/proc` files.

/// Linux's `USER_HZ`, which is fixed for programs whatever the kernel's own tick.
const TICKS_A_SECOND: f64 = 100.0;

/// Fields 14 and 15 of `stat`. The second is the program's name, in brackets, and may hold anything.
pub fn cpu_seconds(stat: &str) -> Option<f64> {
    let mut fields = stat.rsplit_once(')')?.1.split_whitespace().skip(11);
    let mut ticks = || fields.next()?.parse::<f64>().ok();
    Some((ticks()? + ticks()?) / TICKS_A_SECOND)
}

pub fn number_after(label: &str, table: &str) -> Option<f64> {
    let rest = table.lines().find_map(|line| line.strip_prefix(label))?;
    rest.split_whitespace().next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cpu_time_is_read_whatever_the_program_is_called() {
        let stat = "7 (a) b) S 1 7 7 0 -1 4194560 900 0 3 0 250 75 8 9 20 0 4 0 1234";
        assert_eq!(cpu_seconds(stat), Some(3.25));
    }
}
