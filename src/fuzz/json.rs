//! Changes that keep JSON well formed, and so reach what is behind the parser.

use serde_json::{Value, json};

use super::Case;

impl Case<'_> {
    /// Parts of `donors` are grafted on, which is how it comes by names that mean something.
    /// Now and then the text itself is spoilt.
    pub fn spoil_json(&mut self, sound: &Value, donors: &[Value]) -> String {
        if self.one_in(10) {
            return self.spoil_text(&sound.to_string());
        }
        let mut value = sound.clone();
        for _ in 0..self.changes() {
            let donor = if donors.is_empty() { sound } else { self.pick(donors) };
            self.spoil_within(&mut value, donor);
        }
        value.to_string()
    }

    /// Each level is chosen alike, so a short field is tried as often as a long list beside it.
    /// `kin` follows the same path through the donor for as long as it can.
    fn spoil_within(&mut self, value: &mut Value, kin: &Value) {
        let goes_deeper = !self.one_in(7);
        match value {
            Value::Object(fields) if goes_deeper && !fields.is_empty() => {
                let at = self.below(fields.len());
                let (name, field) = fields.iter_mut().nth(at).unwrap();
                self.spoil_within(field, kin.get(name).unwrap_or(kin));
            }
            Value::Array(items) if goes_deeper && !items.is_empty() => {
                let at = self.below(items.len());
                let kin = self.member_of(kin).map_or(kin, |(_, member)| member);
                self.spoil_within(&mut items[at], kin);
            }
            _ if self.one_in(5) => *value = kin.clone(),
            Value::Null => *value = self.any_json(),
            _ if self.one_in(8) => *value = self.any_json(),
            Value::Object(fields) => match self.member_of(kin) {
                Some((name, field)) if self.one_in(2) => drop(fields.insert(name, field.clone())),
                _ => fields.retain(|_, _| !self.one_in(4)),
            },
            Value::Array(items) => self.rearrange(items),
            Value::String(text) => *text = self.spoil_text(text),
            Value::Bool(flag) => *flag = !*flag,
            Value::Number(number) => match number.as_i64().filter(|_| self.one_in(3)) {
                Some(whole) => *number = whole.wrapping_add(*self.pick(&[-1, 1, 100])).into(),
                None => *number = self.number().parse().unwrap(),
            },
        }
    }

    fn member_of<'a>(&mut self, value: &'a Value) -> Option<(String, &'a Value)> {
        let members = match value {
            Value::Object(fields) => Vec::from_iter(fields.iter().map(|(k, v)| (k.as_str(), v))),
            Value::Array(items) => Vec::from_iter(items.iter().map(|item| ("", item))),
            _ => Vec::new(),
        };
        let &(name, member) = (!members.is_empty()).then(|| self.pick(&members))?;
        Some((name.into(), member))
    }

    fn any_json(&mut self) -> Value {
        match self.below(8) {
            0 | 1 => Value::Null,
            2 | 3 => self.number().parse().unwrap(),
            4 | 5 => self.word().into(),
            6 => self.pick(&[json!([]), json!({}), json!(true), json!([null])]).clone(),
            _ => (0..*self.pick(&[1, 3, 200])).fold(json!(1), |inner, _| Value::Array(vec![inner])),
        }
    }
}
