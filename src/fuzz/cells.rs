//! Changes to the cells of a table, and to the values and tags of XML.

use super::Case;

impl Case<'_> {
    /// `sound` has a row on each line, and no quoted cell.
    pub fn spoil_table(&mut self, sound: &str, delimiter: &str) -> String {
        let cells = |line: &str| Vec::from_iter(line.split(delimiter).map(String::from));
        let mut rows = Vec::from_iter(sound.lines().map(cells));
        for _ in 0..self.changes() {
            let row = if self.one_in(8) { 0 } else { self.below(rows.len().max(1)) };
            let Some(width) = rows.get(row).map(Vec::len).filter(|&width| width > 0) else { break };
            let column = self.below(width);
            let cell = match self.below(6) {
                0 | 1 => self.number(),
                2 => self.word(),
                3 => self.spoil_text(&rows[row][column]),
                4 => self.pick(&rows).get(column).cloned().unwrap_or_default(),
                _ => self.pick(&["", "0"]).to_string(),
            };
            match self.below(8) {
                0 => self.rearrange(&mut rows),
                1 => self.rearrange(&mut rows[row]),
                2 | 3 => {
                    let below_the_header = rows.iter_mut().skip(1);
                    let whole_column = below_the_header.filter_map(|row| row.get_mut(column));
                    whole_column.for_each(|old| old.clone_from(&cell));
                }
                _ => rows[row][column] = cell,
            }
        }
        String::from_iter(rows.iter().map(|row| row.join(delimiter) + "\n"))
    }

    pub fn spoil_xml(&mut self, sound: &str) -> String {
        let mut tags = Vec::from_iter(sound.split_inclusive('>').map(String::from));
        for _ in 0..self.changes() {
            if tags.is_empty() || self.one_in(4) {
                self.rearrange(&mut tags);
                continue;
            }
            // The text before a tag, and the values of its attributes, fall between these marks.
            let at = self.below(tags.len());
            let mut pieces = Vec::from_iter(tags[at].split_inclusive(['<', '"']).map(String::from));
            let which = self.below(pieces.len().div_ceil(2)) * 2;
            let mark = pieces[which].pop();
            pieces[which] = match self.below(4) {
                0 => self.spoil_text(&pieces[which]),
                1 => self.word(),
                _ => self.number(),
            };
            pieces[which].extend(mark);
            tags[at] = pieces.concat();
        }
        tags.concat()
    }
}
