//! What one route takes and gives.

use std::collections::{BTreeMap, BTreeSet};

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use crate::rules::Refusal;

const JSON: &str = "application/json";

/// An OpenAPI operation in the making.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Operation {
    summary: &'static str,
    parameters: Vec<Parameter>,
    #[serde(skip_serializing_if = "Option::is_none")]
    request_body: Option<RequestBody>,
    responses: BTreeMap<&'static str, Response>,
    security: BTreeSet<BTreeMap<Bearer, [(); 0]>>,
    /// These become the `responses`, whose named schemas the whole document shares.
    #[serde(skip)]
    replies: Vec<Reply>,
    #[serde(skip)]
    refusal: Written,
}

#[derive(Serialize)]
struct Parameter {
    name: String,
    #[serde(rename = "in")]
    place: &'static str,
    required: bool,
    schema: Schema,
}

#[derive(Serialize)]
struct RequestBody {
    required: bool,
    content: Content,
}

#[derive(Serialize)]
struct Response {
    description: &'static str,
    #[serde(skip_serializing_if = "Content::is_empty")]
    content: Content,
}

type Content = BTreeMap<&'static str, Media>;

#[derive(Serialize)]
struct Media {
    schema: Schema,
}

fn content(media_type: &'static str, schema: Schema) -> Content {
    [(media_type, Media { schema })].into()
}

/// Whose token goes in `Authorization: Bearer`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Bearer {
    Player,
    Operator,
}

/// A route's answer when it does not refuse.
#[derive(Clone, Copy)]
pub enum Reply {
    Json(Written),
    /// A body of this media type.
    Other(&'static str),
    Nothing,
    Redirect,
    WebSocket,
}

type Written = fn(&mut SchemaGenerator) -> Schema;

impl Reply {
    pub fn json<T: JsonSchema>() -> Self {
        Self::Json(SchemaGenerator::subschema_for::<T>)
    }
}

/// A type may be read more loosely than it is written, so what is read is spelled out in place,
/// and names are kept for what is written.
pub fn as_read<T: JsonSchema>() -> Schema {
    let settings = SchemaSettings::draft2020_12().for_deserialize();
    settings.with(|it| it.inline_subschemas = true).into_generator().subschema_for::<T>()
}

/// The parts of a struct's or a tuple's schema.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Fields {
    properties: BTreeMap<String, Schema>,
    required: Vec<String>,
    prefix_items: Vec<Schema>,
}

impl Fields {
    fn of<T: JsonSchema>() -> Self {
        Self::deserialize(as_read::<T>().to_value()).expect("a parameter's schema is an object")
    }
}

impl Operation {
    pub(super) fn new(summary: &'static str, path_parameters: &[&str]) -> Self {
        let parameter = |&name: &&str| Parameter {
            name: name.into(),
            place: "path",
            required: true,
            schema: as_read::<String>(),
        };
        Self {
            summary,
            parameters: path_parameters.iter().map(parameter).collect(),
            request_body: None,
            responses: BTreeMap::new(),
            security: BTreeSet::new(),
            replies: Vec::new(),
            refusal: SchemaGenerator::subschema_for::<Refusal>,
        }
    }

    pub fn takes_query<T: JsonSchema>(&mut self) {
        let Fields { properties, required, .. } = Fields::of::<T>();
        self.parameters.extend(properties.into_iter().map(|(name, schema)| Parameter {
            required: required.contains(&name),
            name,
            place: "query",
            schema,
        }));
    }

    /// A struct names the path's parameters, a tuple has them in order, and anything else is the one.
    pub(super) fn takes_path<T: JsonSchema>(&mut self) {
        let Fields { mut properties, prefix_items, .. } = Fields::of::<T>();
        let mut in_order = prefix_items.into_iter();
        for parameter in self.parameters.iter_mut().filter(|it| it.place == "path") {
            let named = properties.remove(&parameter.name);
            parameter.schema = named.or_else(|| in_order.next()).unwrap_or_else(as_read::<T>);
        }
    }

    pub fn takes_json<T: JsonSchema>(&mut self) {
        self.takes_body(JSON, as_read::<T>());
    }

    /// As the whole body.
    pub fn takes_a_file(&mut self) {
        self.takes_body("application/octet-stream", Schema::default());
    }

    fn takes_body(&mut self, media_type: &'static str, schema: Schema) {
        let body = RequestBody { required: true, content: Content::new() };
        self.request_body.get_or_insert(body).content.extend(content(media_type, schema));
    }

    pub fn needs(&mut self, token: Bearer) {
        self.security.insert([(token, [])].into());
    }

    /// The route does more for a player's token, and also answers without one.
    pub fn welcomes_a_player(&mut self) {
        self.needs(Bearer::Player);
        self.security.insert(BTreeMap::new());
    }

    pub fn replies(&mut self, reply: Reply) {
        self.replies.push(reply);
    }

    pub fn refuses_with<E: JsonSchema>(&mut self) {
        self.refusal = SchemaGenerator::subschema_for::<E>;
    }

    pub(super) fn finish(mut self, written: &mut SchemaGenerator) -> Self {
        for reply in &self.replies {
            let (status, description, content) = match *reply {
                Reply::Json(schema) => ("200", "Done", content(JSON, schema(written))),
                Reply::Other(media_type) => ("200", "Done", content(media_type, Schema::default())),
                Reply::Nothing => ("204", "Done", Content::new()),
                Reply::Redirect => ("302", "See the page at Location", Content::new()),
                Reply::WebSocket => ("101", "See /messages.schema.json", Content::new()),
            };
            self.responses.insert(status, Response { description, content });
        }
        // An argument can refuse before its handler is called.
        let (own, plain) = ((self.refusal)(written), written.subschema_for::<Refusal>());
        let refusal = if own == plain { plain } else { json_schema!({"anyOf": [own, plain]}) };
        let refused = Response { description: "Refused", content: content(JSON, refusal) };
        self.responses.insert("default", refused);
        self
    }
}

pub fn definitions(mut generator: SchemaGenerator) -> BTreeMap<String, Schema> {
    let named = generator.take_definitions(true).into_iter();
    named.map(|(name, it)| (name, it.try_into().expect("a definition is a schema"))).collect()
}
