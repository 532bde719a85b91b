//! Turns plain functions into routes, and describes each from its types, so that the two cannot disagree.

mod calculators;
mod caller;
mod host;
mod wire;

use std::sync::Arc;

pub use calculators::Calculators;
pub use caller::{Access, Caller, Request};
pub(crate) use caller::{LinkHolder, RuleReader};
pub use host::{Halt, Host, Job, Permit, Work};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
pub use wire::{After, Body, JSON, Reply, Upload, status};
pub(crate) use wire::{Done, Html, Nothing, Picture, Versioned, version};

use crate::{Changed, Refusal};

/// What a request carries: the query of a GET, or the JSON body of a POST.
pub trait Input: DeserializeOwned + JsonSchema + Send + 'static {}

impl<T: DeserializeOwned + JsonSchema + Send + 'static> Input for T {}

pub(crate) trait Handler<C, I, O>: Fn(&C, I) -> Result<O, Refusal> + Copy + Send + Sync + 'static {}

impl<C, I, O, F: Fn(&C, I) -> Result<O, Refusal> + Copy + Send + Sync + 'static> Handler<C, I, O> for F {}

/// How a route is asked, with what a host needs to know to spare itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Get,
    /// A GET whose answer takes a while to make, and is the same for all who hold one link.
    Shared(Weight),
    /// A GET whose answer has a version. The host may wait until it is not the one in [`After`].
    Live,
    Post(Payload),
}

/// How much work an answer is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Weight {
    /// Of one turn.
    Light,
    Picture,
    /// Of the whole battle.
    Whole,
}

/// The largest thing that the body of a POST must have room for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Payload {
    Scenario,
    /// A scenario or an army as an [`Upload`].
    Upload,
    BattleFile,
}

type Reader = Box<dyn Fn(&[u8]) -> Result<Call, Refusal> + Send + Sync>;
type Answerer = Box<dyn FnOnce(Request) -> Result<Changed<Body>, Refusal> + Send>;

pub struct Route {
    pub method: Method,
    pub path: String,
    pub about: &'static str,
    pub access: Access,
    /// Its answer may come with a [`Change`](crate::Change).
    pub is_command: bool,
    pub schemas: Option<Schemas>,
    read: Reader,
}

/// The standalone page describes its routes to nobody, and is a tenth smaller without their schemas.
const HAS_SCHEMAS: bool = !cfg!(target_family = "wasm");

pub struct Schemas {
    /// Of the query, or a reference to that of the body.
    pub input: fn(&mut SchemaGenerator) -> Schema,
    /// The OpenAPI `content` of the answer.
    pub content: fn(&mut SchemaGenerator) -> Value,
}

impl Route {
    /// Takes the query or the body. It looks at no battle.
    pub fn read(&self, input: &[u8]) -> Result<Call, Refusal> {
        (self.read)(input)
    }
}

/// A request's input, read and ready to be answered.
pub struct Call {
    /// It may take seconds.
    pub is_slow: bool,
    answer: Answerer,
}

impl Call {
    pub fn answer(self, request: Request) -> Result<Changed<Body>, Refusal> {
        (self.answer)(request)
    }
}

/// Routes whose paths begin alike.
pub struct Api {
    pub base: String,
    /// They serve only our own pages, and may change with them.
    pub is_internal: bool,
    pub routes: Vec<Arc<Route>>,
    /// The schemas of types that no route names, since they travel inside another's answer.
    pub mentioned: Vec<fn(&mut SchemaGenerator) -> Schema>,
}

impl Api {
    /// Routes that other programs may rely on.
    pub(crate) fn public() -> Api {
        Api { base: "/api/v1".to_owned(), is_internal: false, ..Api::internal("") }
    }

    pub(crate) fn internal(base: &str) -> Api {
        Api { base: format!("/api/internal{base}"), is_internal: true, routes: Vec::new(), mentioned: Vec::new() }
    }

    pub(crate) fn mention<T: JsonSchema>(&mut self) {
        if HAS_SCHEMAS {
            self.mentioned.push(SchemaGenerator::subschema_for::<T>);
        }
    }

    pub(crate) fn get<C: Caller, I: Input, O: Reply>(
        &mut self,
        path: &str,
        about: &'static str,
        handler: impl Handler<C, I, O>,
    ) {
        self.add(Method::Get, path, about, handler);
    }

    pub(crate) fn post<C: Caller, I: Input, O: Reply>(
        &mut self,
        path: &str,
        about: &'static str,
        handler: impl Handler<C, I, O>,
    ) {
        self.add(Method::Post(Payload::Scenario), path, about, handler);
    }

    pub(crate) fn live<T>(&mut self, path: &str, about: &'static str, look: fn(&LinkHolder) -> Result<T, Refusal>)
    where
        T: Serialize + JsonSchema + 'static,
    {
        self.add(Method::Live, path, about, move |holder: &LinkHolder, _: After| look(holder).map(Versioned::new));
    }

    pub(crate) fn add<C: Caller, I: Input, O: Reply>(
        &mut self,
        method: Method,
        path: &str,
        about: &'static str,
        handler: impl Handler<C, I, O>,
    ) {
        self.add_slow_if(|_| false, method, path, about, handler);
    }

    /// A route of which some requests, though short, take long to answer.
    pub(crate) fn add_slow_if<C: Caller, I: Input, O: Reply>(
        &mut self,
        is_slow: fn(&I) -> bool,
        method: Method,
        path: &str,
        about: &'static str,
        handler: impl Handler<C, I, O>,
    ) {
        let is_post = matches!(method, Method::Post(_));
        let is_internal = self.is_internal;
        let read = move |bytes: &[u8]| {
            let input = if is_post { wire::read_json(bytes) } else { wire::read_query(bytes) };
            let input = input.map_err(|refusal| if is_internal { refusal.for_a_page() } else { refusal })?;
            let is_slow = is_slow(&input);
            let answer = move |request| {
                let caller = C::admit(request)?;
                handler(&caller, input).map(O::into_body).map_err(|refusal| caller.explain(refusal))
            };
            Ok(Call { is_slow, answer: Box::new(answer) })
        };
        let input = if is_post { SchemaGenerator::subschema_for::<I> } else { I::json_schema };
        self.routes.push(Arc::new(Route {
            method,
            path: self.base.clone() + path,
            about,
            access: C::ACCESS,
            is_command: O::IS_COMMAND,
            schemas: HAS_SCHEMAS.then_some(Schemas { input, content: O::content }),
            read: Box::new(read),
        }));
    }
}
