//! Who sits with whom.

use std::cmp::Reverse;

use super::state::Member;
use crate::rules::{Dice, PlayerId};

/// To avoid a repeat, a table looks this many tables' worth of people down the standings.
const TABLES_AHEAD: usize = 3;

pub struct Draw {
    pub tables: Vec<Vec<PlayerId>>,
    /// Those whom no table has room for.
    pub left_out: Vec<PlayerId>,
}

/// As large as they may be, and then as even as can be.
pub fn table_sizes(people: usize, (fewest, most): (u8, u8)) -> Vec<usize> {
    let (fewest, most) = (usize::from(fewest), usize::from(most));
    let tables = people.div_ceil(most).min(people / fewest);
    let seated = people.min(tables * most);
    (0..tables).map(|table| seated / tables + usize::from(table < seated % tables)).collect()
}

/// By standing, and among equals by chance.
pub fn draw(members: &[Member], sizes: (u8, u8), dice: &mut Dice) -> Draw {
    let sizes = table_sizes(members.len(), sizes);
    let mut hat = Vec::from_iter(members);
    let mut queue = Vec::from_iter(members.iter().map(|_| dice.draw(&mut hat)));
    // Whoever has played most can best sit one out.
    queue.sort_by_key(|member| member.games_played());
    let left_out = queue.split_off(sizes.iter().sum()).iter().map(|member| member.id).collect();
    queue.sort_by_key(|member| Reverse(member.merit()));
    let tables = sizes.iter().map(|&size| next_table(&mut queue, size)).collect();
    Draw { tables, left_out }
}

fn next_table(queue: &mut Vec<&Member>, size: usize) -> Vec<PlayerId> {
    let mut table: Vec<&Member> = Vec::new();
    for _ in 0..size {
        let repeats =
            |&place: &usize| table.iter().map(|one| meetings(one, queue[place])).sum::<usize>();
        let next = (0..queue.len().min(TABLES_AHEAD * size)).min_by_key(repeats);
        table.push(queue.remove(next.expect("the sizes add up to the queue")));
    }
    table.iter().map(|member| member.id).collect()
}

pub fn meetings(one: &Member, other: &Member) -> usize {
    one.sittings.iter().filter(|it| it.table.is_some() && other.sittings.contains(it)).count()
}
