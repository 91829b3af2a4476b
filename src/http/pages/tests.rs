use std::fs;
use std::path::Path;

use actix_web::dev::ServiceResponse;
use actix_web::http::{StatusCode, header};
use actix_web::{App, test as http};
use tempfile::TempDir;

use super::{OwnPages, routes};
use crate::http::api::Routes;

const PAGE: &str = "<script>play()</script>";

/// `site/` is served, and has a file beside it that is not.
fn folder() -> (TempDir, OwnPages) {
    let top = TempDir::new().unwrap();
    for (name, text) in [
        ("site/index.html", PAGE),
        ("site/assets/game.js", "play"),
        ("site/art/a die.svg", "<svg/>"),
        ("site/healthz", "a file"),
        ("site/.env", "secret"),
        ("site/art/.git/config", "secret"),
        ("beside.txt", "secret"),
    ] {
        let path = top.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let own = OwnPages::Folder(top.path().join("site"));
    (top, own)
}

async fn ask(own: Option<&OwnPages>, request: http::TestRequest) -> ServiceResponse {
    let mut table = Routes::default();
    table.get("/healthz", async || "a route", "Stands for the API");
    routes(&mut table, own, &["TIC_TAC_TOE"]);
    let app = http::init_service(App::new().configure(|config| table.install(config))).await;
    http::call_service(&app, request.to_request()).await
}

async fn get(own: &OwnPages, path: &str) -> ServiceResponse {
    ask(Some(own), http::TestRequest::with_uri(path)).await
}

#[actix::test]
async fn an_own_page_is_at_the_top_and_under_its_game_with_no_policy() {
    let (_top, folder) = folder();
    for own in [folder, OwnPages::Html(PAGE)] {
        own.check().unwrap();
        for path in ["/", "/play/tic_tac_toe", "/play/tic_tac_toe/", "/play/tic_tac_toe/a-room"] {
            let response = get(&own, path).await;
            let headers = response.headers();
            assert_eq!(headers.get(header::CONTENT_TYPE).unwrap(), "text/html; charset=utf-8");
            assert_eq!(headers.get(header::CACHE_CONTROL).unwrap(), "no-cache");
            assert_eq!(headers.get(header::CONTENT_SECURITY_POLICY), None);
            assert_eq!(http::read_body(response).await, PAGE, "{path}");
        }
        for path in ["/admin", "/play/me", "/play/tic_tac_toes"] {
            let response = get(&own, path).await;
            assert_eq!(response.status().is_success(), cfg!(feature = "web"), "{path}");
            assert_ne!(http::read_body(response).await, PAGE, "{path}");
        }
    }
}

#[actix::test]
async fn a_folders_files_are_served_where_no_route_is() {
    let (_top, own) = folder();
    for (path, text) in
        [("/assets/game.js", "play"), ("/art/a%20die.svg", "<svg/>"), ("/healthz", "a route")]
    {
        assert_eq!(http::read_body(get(&own, path).await).await, text);
    }
}

#[actix::test]
async fn nothing_hidden_or_outside_the_folder_is_served_and_nothing_is_listed() {
    let (top, own) = folder();
    let beside = top.path().join("beside.txt");
    #[cfg(unix)]
    std::os::unix::fs::symlink(&beside, top.path().join("site/link.txt")).unwrap();
    for path in [
        "/.env",
        "/%2Eenv",
        "/art/.git/config",
        "/../beside.txt",
        "/%2E%2E/beside.txt",
        "/assets/..%2F..%2Fbeside.txt",
        &format!("/{}", beside.display()),
        "/link.txt",
        "/art",
        "/art/",
        "/art%00",
    ] {
        assert_eq!(get(&own, path).await.status(), StatusCode::NOT_FOUND, "{path}");
    }
}

#[test]
fn a_folder_with_no_index_is_named_in_the_error() {
    let (top, _) = folder();
    for folder in [top.path(), Path::new("no-such-folder")] {
        let error = OwnPages::Folder(folder.into()).check().unwrap_err().to_string();
        assert!(
            error.contains("index.html") && error.contains(folder.to_str().unwrap()),
            "{error}"
        );
    }
}

#[actix::test]
async fn any_origin_may_import_the_module_and_need_not_fetch_it_twice() {
    let request = || http::TestRequest::with_uri("/rumpus.js");
    let first = ask(None, request()).await;
    let value = |name| first.headers().get(name).unwrap().to_str().unwrap().to_owned();
    assert_eq!(value(header::CONTENT_TYPE), "text/javascript; charset=utf-8");
    assert_eq!(value(header::ACCESS_CONTROL_ALLOW_ORIGIN), "*");
    assert_eq!(value(header::CACHE_CONTROL), "no-cache");
    let tag = value(header::ETAG);
    for (held, status) in [(&*tag, 304), (&format!("W/{tag}"), 304), ("\"older\"", 200)] {
        let again = ask(None, request().insert_header((header::IF_NONE_MATCH, held))).await;
        assert_eq!(again.status(), status, "{held}");
    }
}
