//! The table of routes.

use std::sync::Arc;

use actix_web::http::Method;
use actix_web::web::Payload;
use actix_web::{FromRequest, Handler, HttpRequest, HttpResponse, Resource, Responder, guard, web};
use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;

use super::messages::Protocol;
use super::operation::{Bearer, Operation, Reply};
use super::signature::{DescribeInput, DescribeOutput};

type Configure = dyn Fn(&mut web::ServiceConfig) + Send + Sync;

#[derive(Default)]
pub struct Routes {
    pub(super) endpoints: Vec<Endpoint>,
    protocols: Vec<Protocol>,
    shared: Vec<Box<Configure>>,
}

pub struct Endpoint {
    pub(super) methods: Vec<Method>,
    /// The handler also gets the other methods, to refuse in its own way.
    hears_any_method: bool,
    /// In actix's syntax.
    pub(super) path: String,
    pub(super) summary: &'static str,
    pub(super) notes: Vec<Note>,
    /// Each of the server's threads builds the resource afresh.
    parts: Vec<Part>,
}

type Part = Box<dyn Fn(Resource) -> Resource + Send + Sync>;

type Note = Box<dyn Fn(&mut Operation) + Send + Sync>;

/// A handler that the server's threads can share.
pub trait Serves<A>: Handler<A, Output: Responder + 'static> + Send + Sync {}

impl<F: Handler<A, Output: Responder + 'static> + Send + Sync, A> Serves<A> for F {}

pub trait Arguments: FromRequest + DescribeInput + 'static {}

impl<A: FromRequest + DescribeInput + 'static> Arguments for A {}

macro_rules! typed_routes {
    ($($name:ident: $method:ident),+) => {$(
        pub fn $name<A: Arguments, F: Serves<A, Output: DescribeOutput>>(
            &mut self,
            path: &str,
            handler: F,
            summary: &'static str,
        ) -> &mut Endpoint {
            self.push(&[Method::$method], path, handler, summary).note(F::Output::describe)
        }
    )+};
}

impl Routes {
    typed_routes!(get: GET, post: POST, patch: PATCH);

    /// Something of a player's own, answered by 204.
    pub fn delete<A: Arguments>(
        &mut self,
        path: &str,
        handler: impl Serves<A>,
        summary: &'static str,
    ) {
        let endpoint = self.add(&[Method::DELETE], path, handler, Reply::Nothing, summary);
        endpoint.note(|operation| operation.needs(Bearer::Player));
    }

    pub fn socket<A: Arguments>(
        &mut self,
        path: &str,
        handler: impl Serves<A>,
        summary: &'static str,
    ) -> &mut Endpoint {
        self.add(&[Method::GET], path, handler, Reply::WebSocket, summary)
    }

    /// For a handler that builds its own `HttpResponse`, whose type says nothing of the `reply`.
    pub fn add<A: Arguments>(
        &mut self,
        methods: &[Method],
        path: &str,
        handler: impl Serves<A>,
        reply: Reply,
        summary: &'static str,
    ) -> &mut Endpoint {
        self.push(methods, path, handler, summary).note(move |operation| operation.replies(reply))
    }

    fn push<A: Arguments>(
        &mut self,
        methods: &[Method],
        path: &str,
        handler: impl Serves<A>,
        summary: &'static str,
    ) -> &mut Endpoint {
        let answer = move |request: HttpRequest, body: Payload| {
            let (arguments, handler) =
                (A::from_request(&request, &mut body.into_inner()), handler.clone());
            async move {
                let arguments = arguments.await.map_err(Into::into)?;
                Ok(handler.call(arguments).await.respond_to(&request).map_into_boxed_body())
            }
            .boxed_local()
        };
        self.endpoints.push_mut(Endpoint {
            methods: methods.into(),
            hears_any_method: false,
            path: path.into(),
            summary,
            notes: vec![Box::new(A::describe)],
            parts: vec![served_by(Arc::new(answer))],
        })
    }

    /// Gives every handler a `Data<T>`.
    pub fn share<T: Send + Sync + 'static>(&mut self, value: Arc<T>) {
        self.shared.push(Box::new(move |config| {
            config.app_data(web::Data::from(value.clone()));
        }));
    }

    pub fn describe_messages(&mut self, protocol: Protocol) {
        self.protocols.push(protocol);
    }

    pub fn protocols(&self) -> &[Protocol] {
        &self.protocols
    }

    pub fn install(&self, config: &mut web::ServiceConfig) {
        self.shared.iter().for_each(|share| share(config));
        for &Endpoint { ref methods, hears_any_method, ref path, ref parts, .. } in &self.endpoints
        {
            // actix sends no body in answer to a HEAD.
            let head = methods.contains(&Method::GET).then_some(Method::HEAD);
            let methods = Vec::from_iter(methods.iter().cloned().chain(head));
            let is_meant = guard::fn_guard(move |request| {
                hears_any_method || methods.contains(&request.head().method)
            });
            let resource = web::resource(path).guard(is_meant);
            config.service(parts.iter().fold(resource, |resource, part| part(resource)));
        }
    }
}

/// A handler with its type erased, so that actix's services are compiled once and not for each.
type Answer = dyn Fn(HttpRequest, Payload) -> LocalBoxFuture<'static, actix_web::Result<HttpResponse>>
    + Send
    + Sync;

fn served_by(answer: Arc<Answer>) -> Part {
    Box::new(move |resource| {
        let answer = answer.clone();
        resource.to(move |request, body| answer(request, body))
    })
}

impl Endpoint {
    /// Gives the handler a `ThinData<T>`.
    pub fn with<T: Clone + Send + Sync + 'static>(&mut self, data: T) -> &mut Self {
        self.parts.push(Box::new(move |resource: Resource| {
            resource.app_data(web::ThinData(data.clone()))
        }));
        self
    }

    pub fn hear_any_method(&mut self) -> &mut Self {
        self.hears_any_method = true;
        self
    }

    /// Describes what the handler reads from the request by itself.
    pub fn note(&mut self, note: impl Fn(&mut Operation) + Send + Sync + 'static) -> &mut Self {
        self.notes.push(Box::new(note));
        self
    }
}
