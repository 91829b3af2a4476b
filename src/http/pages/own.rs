//! The pages that come with somebody's own game. They get no content security policy, since a
//! plain page has its script inline.

use std::future::ready;
use std::io;
use std::path::{Path, PathBuf};

use actix_files::{NamedFile, PathBufWrap};
use actix_web::http::header::{self, HeaderValue};
use actix_web::{HttpRequest, HttpResponse};

use super::fixed::FixedFile;
use super::{HTML, READ, not_found};
use crate::http::api::{Reply, Routes};
use crate::http::request_reasons::RequestReason;

const INDEX: &str = "index.html";

#[derive(Clone, Debug)]
pub enum OwnPages {
    /// Has an `index.html`. Its files are read at each request.
    Folder(PathBuf),
    Html(&'static str),
}

impl OwnPages {
    /// Fails if there is no page to serve.
    pub fn check(&self) -> io::Result<()> {
        let Self::Folder(folder) = self else { return Ok(()) };
        open(folder, Path::new(INDEX)).map(drop).map_err(|error| {
            let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.clone());
            let message = format!("cannot serve {INDEX} from {}: {error}", folder.display());
            io::Error::new(error.kind(), message)
        })
    }

    pub(super) fn index_routes(&self, routes: &mut Routes, game_types: &[&str]) {
        let under = |game_type: &&str| {
            let root = format!("/play/{}", game_type.to_lowercase());
            [format!("{root}/{{screen:.*}}"), root]
        };
        let summary = "The page of this server's own game";
        for path in game_types.iter().flat_map(under).chain(["/".into()]) {
            match self.clone() {
                Self::Html(text) => {
                    let page = FixedFile::new("text/html", text);
                    let serve = move |request: HttpRequest| ready(page.respond_to(&request));
                    routes.add(READ, &path, serve, HTML, summary)
                }
                Self::Folder(folder) => {
                    let serve = move |request: HttpRequest| ready(send(&folder, INDEX, &request));
                    routes.add(READ, &path, serve, HTML, summary)
                }
            };
        }
    }

    pub(super) fn file_routes(&self, routes: &mut Routes) {
        if let Self::Folder(folder) = self.clone() {
            let serve = move |request: HttpRequest| ready(send(&folder, request.path(), &request));
            let summary = "A file of this server's own pages";
            routes.add(READ, "/{file:.*}", serve, Reply::Other("*/*"), summary);
        }
    }
}

/// `path` is written as in a URL. One that has a hidden file or folder in it is not found.
pub(super) fn send(folder: &Path, path: &str, request: &HttpRequest) -> HttpResponse {
    let path = path.parse::<PathBufWrap>().ok();
    let Some(file) = path.and_then(|path| open(folder, path.as_ref()).ok()) else {
        return not_found(request, &RequestReason::NoSuchRoute.into());
    };
    let mut response = file.disable_content_disposition().into_response(request);
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

fn open(folder: &Path, file: &Path) -> io::Result<NamedFile> {
    let path = folder.join(file);
    if !path.canonicalize()?.starts_with(folder.canonicalize()?) {
        return Err(io::Error::other("it is a link that leads out of the folder"));
    }
    if !path.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    NamedFile::open(path)
}
