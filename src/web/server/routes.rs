//! The table of routes. Every route is added through it, so that a test can go through them all.

use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request};
use axum::handler::Handler;
use axum::http::Method;
use axum::middleware::from_fn_with_state;
use axum::response::Response;
use axum::routing::{MethodRouter, get, post};
use futures_util::future::BoxFuture;
use tower_http::timeout::{RequestBodyDeadlineLayer, RequestBodyTimeoutLayer};

use super::once;
use crate::limits;
use crate::web::Shared;

#[derive(Default)]
pub struct Routes {
    router: Router<Shared>,
    pub listed: Vec<(Method, &'static str)>,
}

impl Routes {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn get<T: 'static>(self, path: &'static str, handler: impl Handler<T, Shared>) -> Self {
        self.add(Method::GET, path, get(boxed(handler)))
    }

    /// Its body must arrive within [`limits::CLIENT_PAUSE`].
    pub fn post<T: 'static>(self, path: &'static str, handler: impl Handler<T, Shared>) -> Self {
        self.add(
            Method::POST,
            path,
            post(boxed(handler)).layer(RequestBodyDeadlineLayer::new(limits::CLIENT_PAUSE)),
        )
    }

    /// A post that acts once, however often the same form is sent. See [`once::act_once`].
    pub fn form<T: 'static>(self, path: &'static str, handler: impl Handler<T, Shared>) -> Self {
        self.post(path, boxed(handler).layer(from_fn_with_state(Arc::default(), once::act_once)))
    }

    /// A post with files in it. It may be as slow as it likes, while it keeps coming.
    pub fn upload<T: 'static>(
        self,
        path: &'static str,
        bytes: u64,
        handler: impl Handler<T, Shared>,
    ) -> Self {
        let limit = DefaultBodyLimit::max(bytes.try_into().unwrap_or(usize::MAX));
        let pause = RequestBodyTimeoutLayer::new(limits::CLIENT_PAUSE);
        self.add(Method::POST, path, post(boxed(handler)).layer((limit, pause)))
    }

    pub fn and(self, other: Self) -> Self {
        let listed = [self.listed, other.listed].concat();
        Self { router: self.router.merge(other.router), listed }
    }

    pub fn into_router(self) -> Router<Shared> {
        self.router
    }

    fn add(mut self, method: Method, path: &'static str, route: MethodRouter<Shared>) -> Self {
        self.listed.push((method, path));
        Self { router: self.router.route(path, route), ..self }
    }
}

/// Any handler, as one type. Otherwise axum's layers would be compiled again for each route.
#[derive(Clone)]
struct Boxed(Arc<dyn Fn(Request, Shared) -> BoxFuture<'static, Response> + Send + Sync>);

fn boxed<T>(handler: impl Handler<T, Shared>) -> Boxed {
    Boxed(Arc::new(move |request, server| Box::pin(handler.clone().call(request, server))))
}

impl Handler<(), Shared> for Boxed {
    type Future = BoxFuture<'static, Response>;

    fn call(self, request: Request, server: Shared) -> Self::Future {
        (self.0)(request, server)
    }
}
