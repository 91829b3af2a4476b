//! The OpenAPI document of a table of routes.

use std::collections::BTreeMap;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};
use serde::Serialize;

use super::operation::{Bearer, Operation, definitions};
use super::routes::Routes;

/// An OpenAPI 3.1 document.
#[derive(Serialize, JsonSchema)]
#[serde(rename = "OpenApi")]
pub struct Document {
    openapi: &'static str,
    #[schemars(skip)]
    info: Info,
    /// By path, then method.
    #[schemars(skip)]
    paths: BTreeMap<String, BTreeMap<String, Operation>>,
    #[schemars(skip)]
    components: Components,
}

#[derive(Serialize)]
struct Info {
    title: &'static str,
    description: &'static str,
    version: &'static str,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Components {
    schemas: BTreeMap<String, Schema>,
    security_schemes: BTreeMap<Bearer, Scheme>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "http")]
struct Scheme {
    scheme: &'static str,
    description: &'static str,
}

impl Document {
    pub fn of(routes: &Routes) -> Self {
        let settings = SchemaSettings::draft2020_12().for_serialize();
        let mut written =
            settings.with(|it| it.definitions_path = "/components/schemas".into()).into_generator();
        let mut paths: BTreeMap<String, BTreeMap<_, _>> = BTreeMap::new();
        for endpoint in &routes.endpoints {
            let (path, parameters) = template(&endpoint.path);
            for method in &endpoint.methods {
                let mut operation = Operation::new(endpoint.summary, &parameters);
                endpoint.notes.iter().for_each(|note| note(&mut operation));
                let operations = paths.entry(path.clone()).or_default();
                operations.insert(method.as_str().to_lowercase(), operation.finish(&mut written));
            }
        }
        let tokens = [
            (Bearer::Player, "A player's token, from POST /players or a first join"),
            (Bearer::Operator, "The server's --admin-token"),
        ];
        Self {
            openapi: "3.1.0",
            info: Info {
                title: "Rumpus",
                description: env!("CARGO_PKG_DESCRIPTION"),
                version: env!("CARGO_PKG_VERSION"),
            },
            paths,
            components: Components {
                schemas: definitions(written),
                security_schemes: tokens
                    .map(|(token, description)| (token, Scheme { scheme: "bearer", description }))
                    .into(),
            },
        }
    }
}

/// A path without actix's patterns, so `{name}` for `{name:.*}`, and the names of its parameters.
fn template(path: &str) -> (String, Vec<&str>) {
    let mut pieces = path.split('{');
    let (mut template, mut names) = (pieces.next().unwrap_or_default().to_owned(), Vec::new());
    for piece in pieces {
        let (parameter, rest) = piece.split_once('}').expect("a pattern has no braces of its own");
        let name = parameter.split_once(':').map_or(parameter, |(name, _)| name);
        template += &format!("{{{name}}}{rest}");
        names.push(name);
    }
    (template, names)
}
