//! Serves the application's routes, each on the thread that suits it.

mod body;
mod live;
mod openapi;
mod shared;

use std::sync::{Arc, OnceLock};

use axum::Router;
use axum::body::Bytes;
use axum::extract::{Extension, Request, State};
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodFilter, get, on};
use gunbai_app::api::{Call, JSON, Method, Route};
use gunbai_app::{App, Refusal};
use gunbai_core::msg;

use crate::answers::Representation;
use crate::caller::{Caller, bearer_token, language};
use crate::limits::{Address, Pass};
use crate::rejection::Rejection;
use crate::state::ServerState;

/// Each set of routes, and beside it its description as `openapi.json`.
pub fn routes(app: &Arc<App>) -> Router<Arc<ServerState>> {
    let mut router = Router::new();
    for (index, api) in app.apis().iter().enumerate() {
        for route in &api.routes {
            let method = if let Method::Post(_) = route.method { MethodFilter::POST } else { MethodFilter::GET };
            router = router.route(&route.path, on(method, serve).route_layer(Extension(route.clone())));
        }
        let (app, made) = (app.clone(), Arc::new(OnceLock::new()));
        let describe = async move || {
            let description = made.get_or_init(|| Bytes::from(openapi::describe(&app.apis()[index]).to_string()));
            ([(CONTENT_TYPE, JSON)], description.clone())
        };
        router = router.route(&format!("{}/openapi.json", api.base), get(describe));
    }
    router
}

/// Puts an `Arc<Pass>` among a request's extensions, or refuses it.
pub async fn admit(State(server): State<Arc<ServerState>>, mut request: Request, next: Next) -> Response {
    let (token, address) = (bearer_token(request.headers()), Address::of(&request));
    match Pass::issue(server.limiter.clone(), &server.database, token, address).await {
        Ok(pass) => request.extensions_mut().insert(Arc::new(pass)),
        Err(refusal) => return Rejection::from(refusal).respond(&server.app, language(request.headers())),
    };
    next.run(request).await
}

async fn serve(
    State(server): State<Arc<ServerState>>,
    Extension(route): Extension<Arc<Route>>,
    Extension(pass): Extension<Arc<Pass>>,
    request: Request,
) -> Response {
    let caller = Caller::new(server.clone(), pass.clone(), request.headers());
    let lang = caller.lang;
    let answered = async { Ok(body::reserve(dispatch(caller, route, request).await?, &pass).await?) };
    answered.await.unwrap_or_else(|rejection: Rejection| rejection.respond(&server.app, lang))
}

/// Answers block on rules and on the disk, so none is made on the thread that serves the sockets.
async fn dispatch(caller: Caller, route: Arc<Route>, request: Request) -> Result<Response, Rejection> {
    let (server, pass) = (caller.server.clone(), caller.pass.clone());
    let query = request.uri().query().unwrap_or_default().as_bytes();
    let call = match route.method {
        Method::Post(payload) => {
            let body = body::receive(request, &pass, payload).await?;
            if body.is_long() {
                return Ok(server.limiter.slow_lane.run(move || answer(&caller, &route, body.parse(&route)?)).await?);
            }
            body.parse(&route)?
        }
        Method::Get => route.read(query)?,
        Method::Shared(weight) => {
            let call = route.read(query)?;
            let wanted = Representation::new(request.uri().to_string(), request.headers());
            drop(request);
            return Ok(shared::respond(&shared::fetch(caller, weight, wanted, call).await?.1, &pass)?);
        }
        Method::Live => {
            let after = gunbai_app::api::After::read(query)?;
            let wanted = Representation::new(route.path.clone(), request.headers());
            drop(request);
            return Ok(live::wait(caller, &route, after, wanted).await?);
        }
    };
    let is_slow = call.is_slow;
    let work = move || answer(&caller, &route, call);
    Ok(if is_slow { server.limiter.slow_lane.run(work).await } else { pass.work(work).await }?)
}

fn answer(caller: &Caller, route: &Route, call: Call) -> Result<Response, Refusal> {
    caller.answer(route, call).map(|body| ([(CONTENT_TYPE, body.content_type)], body.bytes).into_response())
}

pub async fn wrong_method(State(server): State<Arc<ServerState>>, headers: HeaderMap) -> Response {
    Rejection::new(StatusCode::METHOD_NOT_ALLOWED, msg!("server-wrong-method")).respond(&server.app, language(&headers))
}
