//! The OpenAPI description of a set of routes.

use gunbai_app::Refused;
use gunbai_app::api::{Access, Api, JSON, Method, Reply, Route, Schemas};
use schemars::SchemaGenerator;
use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

fn operation(route: &Route, schemas: &Schemas, inputs: &mut SchemaGenerator, outputs: &mut SchemaGenerator) -> Value {
    let mut operation = json!({
        "summary": route.about,
        "security": if route.access == Access::Link { json!([{ "link": [] }]) } else { json!([]) },
        "responses": {
        "200": { "description": "Done", "content": (schemas.content)(outputs) },
        "429": { "$ref": "#/components/responses/TooMuch" },
        "503": { "$ref": "#/components/responses/Busy" },
        "default": { "description": "Refused", "content": Refused::content(outputs) },
        },
    });
    let input = (schemas.input)(inputs).to_value();
    let parameter = |(name, schema): (&String, &Value)| {
        let required = input["required"].as_array().is_some_and(|names| names.contains(&json!(name)));
        json!({ "name": name, "in": "query", "required": required, "schema": schema })
    };
    match route.method {
        Method::Post(_) => {
            operation["requestBody"] = json!({ "required": true, "content": { JSON: { "schema": input } } })
        }
        _ => operation["parameters"] = input["properties"].as_object().into_iter().flatten().map(parameter).collect(),
    }
    operation
}

pub fn describe(api: &Api) -> Value {
    // An `Option` may be left out of a request but is always in an answer, so the two are described apart.
    let settings = SchemaSettings::draft2020_12().with(|it| it.definitions_path = "/components/schemas".into());
    let mut inputs = settings.clone().for_deserialize().into_generator();
    let mut outputs = settings.for_serialize().into_generator();
    api.mentioned.iter().for_each(|mention| drop(mention(&mut outputs)));
    let mut paths = json!({});
    for (route, schemas) in api.routes.iter().filter_map(|route| Some((route, route.schemas.as_ref()?))) {
        let method = if let Method::Post(_) = route.method { "post" } else { "get" };
        paths[&route.path][method] = operation(route, schemas, &mut inputs, &mut outputs);
    }
    let mut retry_later = |about: &str| {
        json!({
            "description": about,
            "headers": { "Retry-After": { "description": "The seconds to wait", "schema": { "type": "integer" } } },
            "content": Refused::content(&mut outputs),
        })
    };
    let responses = json!({
        "TooMuch": retry_later("This link or address has asked for too much. Nothing was changed"),
        "Busy": retry_later("The server has no room for it now. Nothing was changed"),
    });
    let mut schemas = inputs.take_definitions(true);
    schemas.extend(outputs.take_definitions(true));
    let about = match api.is_internal {
        true => "Internal: these routes serve Gunbai's own pages, and change without notice.",
        false => "Sentences follow Accept-Language: ru or en. What is marked x-internal may change without notice.",
    };
    json!({
            "openapi": "3.1.0",
        "info": { "title": "Gunbai", "version": "1", "description": about, "x-internal": api.is_internal },
        "paths": paths,
        "components": {
            "schemas": schemas,
            "responses": responses,
            "securitySchemes": {
                "link": { "type": "http", "scheme": "bearer", "description": "What follows # in a battle's link" },
            },
        },
    })
}
