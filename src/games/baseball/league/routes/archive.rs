//! A league's games as one Retrosheet season, in a zip file.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use actix_web::web::{Data, Path};
use actix_web::{HttpRequest, HttpResponse};
use time::{Date, Duration, Month};
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::reading::read;
use crate::games::baseball::league::LeagueServices;
use crate::games::baseball::routes::scorebook::read_beside_rooms;
use crate::games::baseball::rules::scorebook::Scorebook;
use crate::games::baseball::rules::scorebook::retrosheet::{
    GameFiles, Occasion, SeasonTeam, season_files, team_ids,
};
use crate::games::baseball::rules::team::Ballplayer;
use crate::games::baseball::rules::terms::BySide;
use crate::http::blocking::off_the_rooms_thread;
use crate::http::{App, attachment};
use crate::rules::Refusal;
use crate::store::StoreReason;

/// For a league whose players are of no season.
const ANY_YEAR: u16 = 2000;

pub async fn download(
    app: Data<App>,
    leagues: Data<LeagueServices>,
    http: HttpRequest,
    id: Path<String>,
) -> Result<HttpResponse, Refusal> {
    let stored = read(&http, &id).await?;
    let _turn = leagues.archiving.try_acquire().map_err(|_| StoreReason::RecordsBusy)?;
    let (kit, draft) = (stored.kit.clone(), stored.league.terms.draft);
    let year = draft
        .map(|draft| draft.season)
        .or(kit.clubs.iter().filter_map(|club| club.season).max())
        .unwrap_or(ANY_YEAR);
    let opening_day = Date::from_calendar_date(year.into(), Month::April, 1)
        .expect("a season's year is in the calendar");
    let ids = team_ids(kit.clubs.iter().map(|club| &**club.code.as_ref().unwrap_or(&club.name)));

    // No team plays twice in a day.
    let (mut games, mut next_days) = (Vec::new(), vec![0; ids.len()]);
    for row in stored.with_games(&app.store, |_, rows| Vec::from_iter(rows)).await? {
        let teams = BySide::from_fn(|side| usize::from(row.teams[side]));
        let day = next_days[teams.away].max(next_days[teams.home]);
        (next_days[teams.away], next_days[teams.home]) = (day + 1, day + 1);
        let occasion = Occasion {
            date: opening_day + Duration::days(day),
            teams: BySide::from_fn(|side| ids[teams[side]].clone()),
        };
        let room = app.rooms.stored(&row.game_id).await?;
        // One that was conceded before its first pitch has nothing to write.
        if room.started_at_ms.is_some() {
            let write_up = move |book: &Scorebook| GameFiles::of(book, &occasion, names_of);
            games.extend(read_beside_rooms(&app, room.number, write_up).await?);
        }
    }
    let pack = move || {
        let teams = ids.into_iter().zip(&kit.clubs).map(|(id, club)| SeasonTeam {
            id,
            league: 'A',
            name: &club.name,
        });
        zipped(season_files(year, &Vec::from_iter(teams), games))
            .expect("writing to memory cannot fail")
    };
    let archive = off_the_rooms_thread(pack).await?;
    let body = app
        .downloads
        .body(format!("{id} in {} bytes", archive.len()), async { Ok(archive) })
        .await?;
    Ok(attachment::download("application/zip", format!("league-{:.8}.zip", *id), body))
}

fn names_of(player: &Ballplayer) -> (String, String) {
    let (first, last) = player.name.split_once(' ').unwrap_or(("", &player.name));
    (first.into(), last.into())
}

fn zipped(files: BTreeMap<String, String>) -> ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(text.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}
