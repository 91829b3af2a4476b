//! The spans of time in which some node was serving.

use std::ops::Range;

use diesel::prelude::*;

use super::Connection;
use super::connection::on_either;
use super::running::RunQueryDsl;
use super::schema::uptime;

/// Longer than any allowance that a game gives.
const KEPT_MS: i64 = 100 * 24 * 60 * 60 * 1000;

/// Draws the latest span out to now, or begins another if it ended too long ago. Gives the gaps
/// between all the spans, in order.
pub async fn note(
    connection: &mut Connection,
    now_ms: u64,
    longest_gap_ms: u64,
) -> QueryResult<Vec<Range<u64>>> {
    let now = now_ms as i64;
    let mut spans: Vec<(i64, i64)> = uptime::table.order(uptime::from_ms).load(connection).await?;
    match spans.last() {
        Some(&(from, until)) if now - until <= longest_gap_ms as i64 => {
            let latest = uptime::table.find(from).filter(uptime::until_ms.lt(now));
            diesel::update(latest).set(uptime::until_ms.eq(now)).execute(connection).await?;
        }
        _ => {
            let span = (uptime::from_ms.eq(now), uptime::until_ms.eq(now));
            let insert = diesel::insert_into(uptime::table).values(span);
            on_either!(connection, |db| insert.on_conflict_do_nothing().execute(db).await)?;
            // The latest of the old ones is kept, since an outage began with its end.
            let old = spans.iter().rfind(|span| span.1 < now - KEPT_MS).map_or(0, |span| span.0);
            diesel::delete(uptime::table.filter(uptime::from_ms.lt(old)))
                .execute(connection)
                .await?;
            spans.push((now, now));
        }
    }
    let gaps = spans.windows(2).map(|pair| pair[0].1 as u64..pair[1].0 as u64);
    Ok(gaps.filter(|gap| !gap.is_empty()).collect())
}
