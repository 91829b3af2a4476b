//! What a SQLite database says of its own tables, so that a copy needs no list to be kept up.

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Bool, Text};

/// Migrations fill the first two, and the nodes of one database are nothing to another.
const NOT_COPIED: [&str; 3] = ["__diesel_schema_migrations", "additive_migrations", "nodes"];

pub(super) struct TableSchema {
    pub name: String,
    columns: Vec<Column>,
    parents: Vec<String>,
}

#[derive(QueryableByName)]
struct Column {
    #[diesel(sql_type = Text)]
    name: String,
    #[diesel(sql_type = Text)]
    kind: String,
    #[diesel(sql_type = Bool)]
    is_key: bool,
}

/// A query's one column, named `text`.
#[derive(QueryableByName)]
pub(super) struct TextRow {
    #[diesel(sql_type = Text)]
    pub text: String,
}

fn texts(source: &mut SqliteConnection, query: &str) -> QueryResult<Vec<String>> {
    let rows: Vec<TextRow> = diesel::sql_query(query).load(source)?;
    Ok(rows.into_iter().map(|row| row.text).collect())
}

pub(super) fn names(source: &mut SqliteConnection) -> QueryResult<Vec<String>> {
    let ours = "type = 'table' AND name NOT LIKE 'sqlite%'";
    texts(source, &format!("SELECT name AS text FROM sqlite_schema WHERE {ours}"))
}

/// Each comes after those that it refers to.
pub(super) fn to_copy(source: &mut SqliteConnection) -> QueryResult<Vec<TableSchema>> {
    let mut names = names(source)?;
    names.retain(|name| !NOT_COPIED.contains(&&**name));
    let mut waiting: Vec<_> = names
        .into_iter()
        .map(|name| TableSchema::read(source, name))
        .collect::<QueryResult<_>>()?;
    let mut ordered = Vec::new();
    while !waiting.is_empty() {
        let is_free =
            |table: &TableSchema| waiting.iter().all(|it| !table.parents.contains(&it.name));
        // In a circle, PostgreSQL says which reference it cannot follow.
        ordered.push(waiting.remove(waiting.iter().position(is_free).unwrap_or(0)));
    }
    Ok(ordered)
}

impl TableSchema {
    fn read(source: &mut SqliteConnection, name: String) -> QueryResult<Self> {
        let columns = "SELECT name, type AS kind, pk > 0 AS is_key FROM pragma_table_info(?)";
        let columns = diesel::sql_query(columns).bind::<Text, _>(&name).load(source)?;
        let parents = format!(r#"SELECT "table" AS text FROM pragma_foreign_key_list('{name}')"#);
        Ok(Self { parents: texts(source, &parents)?, name, columns })
    }

    /// For SQLite: each row as a JSON object, with values as PostgreSQL reads them.
    pub fn select_as_json(&self) -> String {
        let field = |Column { name, kind, .. }: &Column| match &**kind {
            "BLOB" => format!(r#"'{name}', iif("{name}" IS NULL, NULL, '\x' || hex("{name}"))"#),
            // With every digit, which JSON's numbers are not given.
            "DOUBLE" => {
                format!(r#"'{name}', iif("{name}" IS NULL, NULL, format('%!.20e', "{name}"))"#)
            }
            _ => format!(r#"'{name}', "{name}""#),
        };
        let fields = Vec::from_iter(self.columns.iter().map(field)).join(", ");
        format!(r#"SELECT json_object({fields}) AS text FROM "{}""#, self.name)
    }

    /// For PostgreSQL: inserts `$1`, a JSON array of such objects.
    pub fn insert_from_json(&self) -> String {
        let columns = self.columns.iter().map(|column| format!(r#""{}""#, column.name));
        let (table, columns) = (&self.name, Vec::from_iter(columns).join(", "));
        format!(
            r#"INSERT INTO "{table}" ({columns})
            SELECT {columns} FROM json_populate_recordset(NULL::"{table}", $1::json)"#
        )
    }

    /// The column that SQLite numbers, if any, and the highest number that it has given out.
    pub fn last_id(&self, source: &mut SqliteConnection) -> QueryResult<Option<(&str, i64)>> {
        let keys = Vec::from_iter(self.columns.iter().filter(|column| column.is_key));
        let [Column { name, kind, .. }] = keys[..] else { return Ok(None) };
        if kind != "INTEGER" {
            return Ok(None);
        }
        let table = &self.name;
        let last = format!(
            r#"max(coalesce((SELECT max("{name}") FROM "{table}"), 0),
            coalesce((SELECT seq FROM sqlite_sequence WHERE name = '{table}'), 0))"#
        );
        let last: i64 = diesel::select(diesel::dsl::sql::<BigInt>(&last)).get_result(source)?;
        Ok((last > 0).then_some((name, last)))
    }
}
