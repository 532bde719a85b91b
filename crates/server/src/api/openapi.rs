//! The OpenAPI description of a set of routes.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Value, json};

use super::Reply;
use crate::refusal::Refused;

pub struct Description {
    internal: bool,
    paths: Value,
    /// An `Option` may be left out of a request but is always in an answer, so the two are described apart.
    inputs: SchemaGenerator,
    outputs: SchemaGenerator,
}

impl Description {
    pub fn new(internal: bool) -> Description {
        let settings = SchemaSettings::draft2020_12().with(|it| it.definitions_path = "/components/schemas".into());
        let (inputs, outputs) = (settings.clone().for_deserialize().into(), settings.for_serialize().into());
        Description { internal, paths: json!({}), inputs, outputs }
    }

    pub fn get<I: JsonSchema, O: Reply>(&mut self, path: String, about: &str, needs_link: bool) {
        let query = I::json_schema(&mut self.inputs).to_value();
        let parameter = |(name, schema): (&String, &Value)| {
            let required = query["required"].as_array().is_some_and(|names| names.contains(&json!(name)));
            json!({ "name": name, "in": "query", "required": required, "schema": schema })
        };
        let mut operation = self.operation::<O>(about, needs_link);
        operation["parameters"] = query["properties"].as_object().into_iter().flatten().map(parameter).collect();
        self.paths[path]["get"] = operation;
    }

    pub fn post<I: JsonSchema, O: Reply>(&mut self, path: String, about: &str, needs_link: bool) {
        let mut operation = self.operation::<O>(about, needs_link);
        let content = json!({ "application/json": { "schema": self.inputs.subschema_for::<I>() } });
        operation["requestBody"] = json!({ "required": true, "content": content });
        self.paths[path]["post"] = operation;
    }

    /// Describes a type that no route names, since it travels inside another's answer.
    pub fn mention<T: JsonSchema>(&mut self) {
        self.outputs.subschema_for::<T>();
    }

    fn operation<O: Reply>(&mut self, about: &str, needs_link: bool) -> Value {
        json!({
            "summary": about,
            "security": if needs_link { json!([{ "link": [] }]) } else { json!([]) },
            "responses": {
                "200": { "description": "Done", "content": O::content(&mut self.outputs) },
                "429": { "$ref": "#/components/responses/TooMuch" },
                "503": { "$ref": "#/components/responses/Busy" },
                "default": { "description": "Refused", "content": Refused::content(&mut self.outputs) },
            },
        })
    }

    fn retry_later(&mut self, about: &str) -> Value {
        json!({
            "description": about,
            "headers": { "Retry-After": { "description": "The seconds to wait", "schema": { "type": "integer" } } },
            "content": Refused::content(&mut self.outputs),
        })
    }

    pub fn finish(mut self) -> Value {
        let responses = json!({
            "TooMuch": self.retry_later("This link or address has asked for too much. Nothing was changed"),
            "Busy": self.retry_later("The server has no room for it now. Nothing was changed"),
        });
        let mut schemas = self.inputs.take_definitions(true);
        schemas.extend(self.outputs.take_definitions(true));
        let about = match self.internal {
            true => "Internal: these routes serve Gunbai's own pages, and change without notice.",
            false => "Sentences follow Accept-Language: ru or en. What is marked x-internal may change without notice.",
        };
        json!({
            "openapi": "3.1.0",
            "info": { "title": "Gunbai", "version": "1", "description": about, "x-internal": self.internal },
            "paths": self.paths,
            "components": {
                "schemas": schemas,
                "responses": responses,
                "securitySchemes": {
                    "link": { "type": "http", "scheme": "bearer", "description": "What follows # in a battle's link" },
                },
            },
        })
    }
}
