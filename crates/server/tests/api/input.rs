use std::collections::BTreeSet;

use axum::body::Body;
use axum::http::{Request, StatusCode};
use gunbai_report::MISSING;
use serde_json::json;
use tempfile::TempDir;

use crate::site::{CAVES, Site, text};

#[tokio::test]
async fn a_bad_request_gets_a_4xx_and_a_reason_in_either_language() {
    let site = Site::new();
    let [light, ..] = site.caves().await;
    let stored = site.stored_lines();
    let huge = json!({ "moment": "", "text": "x".repeat(2 << 20) }).to_string();
    let cases = [
        (400, "POST", "v1/battle/decision", "{"),
        (400, "POST", "v1/battle/decision", r#"{"text": "no moment"}"#),
        (400, "POST", "v1/battle/dice", r#"{"moment": "", "faces": [-1]}"#),
        (400, "GET", "v1/battle/report?turn=soon", ""),
        (404, "GET", "v2/battle", ""),
        (405, "DELETE", "v1/battle", ""),
        (409, "POST", "v1/battle/decision", r#"{"moment": "", "text": ""}"#),
        (413, "POST", "v1/battle/decision", &huge),
        (415, "POST", "v1/battles", "scenario=ring-caves"),
        (422, "GET", "v1/battle/report?turn=99", ""),
        (422, "GET", "v1/battle/report?format=pdf", ""),
        (422, "GET", "v1/battle/picture?as=nobody", ""),
        (422, "POST", "v1/battles", r#"{"seat": "light"}"#),
        (422, "POST", "v1/battles", r#"{"seat": "light", "scenario": "chess"}"#),
        (422, "POST", "v1/battles", r#"{"seat": "light", "scenario_text": "ruleset = \"ring\""}"#),
        (422, "POST", "v1/battles", r#"{"seat": "light", "scenario": "ring-caves", "bots": {"light": "script"}}"#),
        (422, "POST", "v1/battles", r#"{"seat": "light", "scenario": "ring-caves", "bots": {"dark": "oracle"}}"#),
    ];
    for (status, method, path, body) in cases {
        for (accepted, russian) in [("de, en-GB;q=0.9, ru;q=0.8", false), ("ru-RU,ru;q=0.9", true)] {
            let request = Request::builder()
                .method(method)
                .uri(format!("/api/{path}"))
                .header("authorization", format!("Bearer {light}"))
                .header("accept-language", accepted)
                .header("content-type", if status == 415 { "text/plain" } else { "application/json" });
            let answer = site.send(request.body(body.to_owned().into()).unwrap()).await;
            let reason = text(&answer.body["errors"][0]["message"]);
            assert_eq!(answer.status.as_u16(), status, "{path}: {reason}");
            assert_eq!(reason.contains(|letter| ('а'..='я').contains(&letter)), russian, "{reason}");
            assert!(!reason.contains(MISSING), "{reason}");
        }
    }
    assert_eq!(site.stored_lines(), stored);
}

#[tokio::test]
async fn a_missing_or_wrong_token_gets_no_data() {
    let site = Site::new();
    let [light, ..] = site.caves().await;
    for token in ["", &light[1..], &"0".repeat(32)] {
        let answer = site.get(token, "v1/battle").await;
        assert_eq!(answer.status, StatusCode::UNAUTHORIZED);
        assert_eq!(answer.body.as_object().unwrap().keys().collect::<Vec<_>>(), ["errors"]);
    }
}

#[tokio::test]
async fn a_host_key_guards_only_the_starting_of_battles() {
    let site = Site::open(TempDir::new().unwrap(), Some("веер"));
    let new = |key: Option<&str>| json!({ "scenario": CAVES, "seat": "light", "host_key": key });
    for key in [None, Some(""), Some("fan")] {
        assert_eq!(site.post("", "v1/battles", &new(key)).await.status, StatusCode::FORBIDDEN);
    }
    site.decide(&site.start(new(Some("веер"))).await).await;
}

#[tokio::test]
async fn every_page_carries_the_policy() {
    let site = Site::new();
    let pages = [("/", 200), ("/healthz", 200), ("/rules/ring/Z8", 200), ("/nowhere", 404), ("/assets/none.js", 404)];
    for (path, status) in pages {
        let response = site.raw(Request::get(path).body(Body::empty()).unwrap()).await;
        assert_eq!(response.status().as_u16(), status, "{path}");
        assert!(response.headers()["content-security-policy"].as_bytes().starts_with(b"default-src 'none'"));
    }
}

#[test]
fn the_servers_words_are_in_both_languages_once_each() {
    let keys =
        |source: &'static str| source.lines().filter_map(|line| Some(line.split_once(" = ")?.0)).collect::<Vec<_>>();
    assert_eq!(keys(gunbai_server::CATALOG.en), keys(gunbai_server::CATALOG.ru));
    let all = keys(gunbai_server::CATALOG.en);
    assert_eq!(BTreeSet::from_iter(&all).len(), all.len());
}
