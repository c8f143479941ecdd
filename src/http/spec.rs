//! The OpenAPI document.

use std::collections::BTreeMap;

use utoipa::openapi::OpenApi as Document;
use utoipa::openapi::path::{Operation, OperationBuilder};
use utoipa::openapi::request_body::RequestBody;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityRequirement, SecurityScheme};
use utoipa::openapi::{
    Content, Header, Object, Ref, RefOr, Required, ResponseBuilder, Schema, Type,
};
use utoipa::{OpenApi, PartialSchema, ToSchema};

use super::error::MEDIA_TYPE;
use crate::api::nqueens::CountRequest;
use crate::api::zhangqi::MoveRequest;
use crate::api::{Problem, Request};

const MAIN_PATHS: [&str; 2] = [CountRequest::PATH, MoveRequest::PATH];
const JSON: &str = "application/json";

#[derive(OpenApi)]
#[openapi(
    info(
        title = "qisolve",
        description = "Counts, lists, completes and checks N-Queens boards; solves, explains, makes and repairs \
            region puzzles; and plays Zhangqi perfectly.\n\n\
            Most callers want one of two calls. `POST /nqueens` with `{\"n\": 8}` counts the solutions. \
            `POST /zhangqi/move` with `{\"black\": [2], \"white\": [17]}` plays the next turn.\n\n\
            A body is JSON whatever its `Content-Type`. `null` for an optional field is the same as \
            leaving it out. Later releases may add fields to answers, and codes to errors.",
        license(name = "MIT OR Apache-2.0", identifier = "MIT OR Apache-2.0"),
    ),
    tags(
        (name = "Start here", description = "The two main calls."),
        (name = "N-Queens", description = "Rows and columns count from 0."),
        (name = "Regions", description = "One queen in each row, column and region, with no two touching."),
        (name = "Zhangqi", description = "Outcomes are named by colour."),
        (name = "Jobs", description = "Counts that outlast `wait_ms`."),
        (name = "Service"),
    ),
    servers((url = ".", description = "Where this document came from")),
    components(schemas(Problem)),
)]
struct Base;

/// The document for the routes that the API key guards, and for those that are open.
pub(super) fn document(mut guarded: Document, open: Document) -> Document {
    merge_parts(&mut guarded);
    stamp_answers(&mut guarded);
    for (path, item) in &mut guarded.paths.paths {
        for operation in [&mut item.get, &mut item.post, &mut item.delete].into_iter().flatten() {
            let mut errors = vec![
                ("401", "The server wants an API key"),
                ("500", "A bug"),
                ("503", "Busy; see `Retry-After`"),
            ];
            if operation.request_body.is_some() {
                errors.extend([
                    ("400", "Not JSON"),
                    ("408", "Too slow"),
                    ("413", "Too large"),
                    ("422", "Not a valid question"),
                ]);
            }
            let is_read_only = operation.request_body.is_none()
                && operation.responses.responses.contains_key("200");
            errors.extend((!is_read_only).then_some(("403", "Sent by a page of another site")));
            errors.extend(path.contains("{id}").then_some(("404", "No such job")));
            for (status, description) in errors {
                let problem = response(description).content(MEDIA_TYPE, content("Problem"));
                operation.responses.responses.insert(status.to_owned(), problem.into());
            }
            let with_key = SecurityRequirement::new("api_key", [""; 0]);
            operation.security = Some(vec![SecurityRequirement::default(), with_key]);
        }
    }
    let mut document = Base::openapi().merge_from(guarded).merge_from(open);
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("api_key", bearer);
    document
}

/// A route that takes a question. Its path gives its tag and its id.
pub(super) fn operation<R: Request>() -> Operation {
    question_operation(R::PATH, R::SUMMARY, &R::name(), &R::Answer::name())
}

fn question_operation(path: &str, summary: &str, request: &str, answer: &str) -> Operation {
    let body =
        RequestBody::builder().content(JSON, content(request)).required(Some(Required::True));
    let last_word = path.rsplit('/').next().unwrap_or_default();
    let (tag, id) = match path.split('/').nth(1) {
        Some("nqueens") => ("N-Queens", last_word.to_owned()),
        Some("regions") => ("Regions", format!("regions_{last_word}")),
        _ => ("Zhangqi", last_word.to_owned()),
    };
    Operation::builder()
        // Generators put a function in the module of its first tag.
        .tags(Some([tag].into_iter().chain(MAIN_PATHS.contains(&path).then_some("Start here"))))
        .summary(Some(summary))
        .operation_id(Some(id))
        .request_body(Some(body.build()))
        .response("200", response("The answer").content(JSON, content(answer)))
        .build()
}

pub(super) fn count_operation() -> Operation {
    let mut location = Header::new(Object::with_type(Type::String));
    location.description = Some("The job's path".to_owned());
    let accepted = response("Not done within `wait_ms`; it goes on as a job");
    let refusal = "A count that would take longer than the server's `--max-job-seconds` is refused as `too_expensive`.";
    OperationBuilder::from(operation::<CountRequest>())
        .operation_id(Some("count"))
        .description(Some(refusal))
        .response("202", accepted.content(JSON, content("Job")).header("Location", location))
        .build()
}

pub(super) fn schemas<R: Request>() -> Vec<(String, RefOr<Schema>)> {
    let mut schemas =
        vec![(R::name().into(), R::schema()), (R::Answer::name().into(), R::Answer::schema())];
    R::schemas(&mut schemas);
    R::Answer::schemas(&mut schemas);
    schemas
}

/// Makes a plain object of each answer that has flattened parts, since those are simpler to read and
/// to generate code from. A part that is no answer by itself is then dropped.
fn merge_parts(document: &mut Document) {
    let schemas = &mut document.components.get_or_insert_default().schemas;
    let unmerged = schemas.clone();
    for schema in schemas.values_mut() {
        if let RefOr::T(Schema::AllOf(whole)) = schema {
            let mut object = Object::with_type(Type::Object);
            object.description = whole.description.clone();
            object.example = whole.example.clone();
            add_fields(&mut object, schema, &unmerged);
            *schema = object.into();
        }
    }
    schemas.retain(|name, _| !["Limit", "Clues", "PuzzleFacts"].contains(&name.as_str()));
}

fn add_fields(
    object: &mut Object,
    part: &RefOr<Schema>,
    schemas: &BTreeMap<String, RefOr<Schema>>,
) {
    match part {
        RefOr::Ref(reference) => {
            let name = reference.ref_location.rsplit('/').next().unwrap_or_default();
            add_fields(object, &schemas[name], schemas);
        }
        RefOr::T(Schema::AllOf(whole)) => {
            // utoipa lists a struct's own fields last, and JSON has them first.
            whole.items.iter().rev().for_each(|part| add_fields(object, part, schemas));
        }
        RefOr::T(Schema::Object(own)) => {
            object.properties.extend(own.properties.clone());
            object.required.extend(own.required.clone());
        }
        RefOr::T(_) => unreachable!("only structs are flattened"),
    }
}

/// Adds the two fields that every answer to a question is stamped with.
fn stamp_answers(document: &mut Document) {
    let answer_name = |operation: &Operation| {
        let response = serde_json::to_value(operation.responses.responses.get("200")?).ok()?;
        Some(response["content"][JSON]["schema"]["$ref"].as_str()?.rsplit('/').next()?.to_owned())
    };
    let schemas = &mut document.components.get_or_insert_default().schemas;
    for name in document.paths.paths.values().filter_map(|item| answer_name(item.post.as_ref()?)) {
        let Some(RefOr::T(Schema::Object(answer))) = schemas.get_mut(&name) else { continue };
        for (field, kind, text, example) in [
            (
                "cached",
                Type::Boolean,
                "Whether the answer came from the result cache.",
                false.into(),
            ),
            ("elapsed_ms", Type::Number, "How long this request took.", 0.25.into()),
        ] {
            let schema = Object::builder().schema_type(kind).description(Some(text));
            answer.properties.insert(field.to_owned(), schema.into());
            answer.required.push(field.to_owned());
            if let Some(serde_json::Value::Object(fields)) = &mut answer.example {
                fields.insert(field.to_owned(), example);
            }
        }
    }
}

fn response(description: &str) -> ResponseBuilder {
    ResponseBuilder::new().description(description)
}

fn content(schema: &str) -> Content {
    Content::new(Some(Ref::from_schema_name(schema)))
}
