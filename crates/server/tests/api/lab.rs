use std::time::Duration;

use axum::http::StatusCode;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::site::{Answer, CAVES, Site, list, text};

async fn order(site: &Site, changes: Value) -> Answer {
    order_as(site, "", changes).await
}

async fn order_as(site: &Site, token: &str, changes: Value) -> Answer {
    let mut order = json!({
        "source": { "scenario": CAVES }, "question": "study", "battles": 4,
        "first_bot": "script", "second_bot": "random", "swap": false, "seed": 1,
    });
    order.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    site.post(token, "internal/lab/start", &order).await
}

async fn finished(site: &Site, id: &str) -> Value {
    loop {
        let job = site.get("", &format!("internal/lab/job?id={id}")).await.ok();
        if !job["report"].is_null() {
            return job;
        }
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}

#[tokio::test]
async fn a_job_gives_its_report_and_its_files() {
    let site = Site::new();
    let id = text(&order(&site, json!({ "question": "sweep", "setting": "rounds", "values": "1,2" })).await.ok()["id"]);
    let job = finished(&site, &id).await;
    assert_eq!(json!([job["played"], job["planned"], job["report"]["halt"]]), json!([8, 8, null]));
    assert!(list(&job["report"]["sections"][1]).iter().any(|block| block["kind"] == "picture"));

    let file = async |ending: &str| site.get("", &format!("internal/lab/file?id={id}&ending={ending}")).await;
    assert_eq!(text(&file("csv").await.ok()["text"]).lines().count(), 3);
    assert_eq!(file("toml").await.status, StatusCode::UNPROCESSABLE_ENTITY);
    assert_eq!(site.get("", "internal/lab/job?id=0").await.status, StatusCode::NOT_FOUND);
}

#[tokio::test]
async fn two_jobs_fill_the_lab_and_hold_up_nothing_else() {
    let site = Site::new();
    let long = async || order(&site, json!({ "battles": 250_000 })).await;
    let ids = [text(&long().await.ok()["id"]), text(&long().await.ok()["id"])];
    assert_eq!(long().await.status, StatusCode::TOO_MANY_REQUESTS);
    let other = site.refereed(CAVES).await;
    assert_eq!(order_as(&site, &other, json!({})).await.status, StatusCode::SERVICE_UNAVAILABLE);
    assert_eq!(site.get("", &format!("internal/lab/file?id={}&ending=csv", ids[0])).await.status, StatusCode::CONFLICT);

    for id in &ids {
        site.post("", "internal/lab/stop", &json!({ "id": id })).await.ok();
    }
    for id in &ids {
        let job = finished(&site, id).await;
        let file = site.get("", &format!("internal/lab/file?id={id}&ending=json")).await.ok();
        let study: Value = serde_json::from_str(&text(&file["text"])).unwrap();
        assert_eq!(
            json!([job["report"]["halt"], study["stopped"], study["battles"]]),
            json!(["asked", true, job["played"]])
        );
    }
    order(&site, json!({})).await.ok();
}

#[tokio::test]
async fn too_much_work_and_a_missing_key_are_refused() {
    let site = Site::open(TempDir::new().unwrap(), Some("key"));
    assert_eq!(order(&site, json!({})).await.status, StatusCode::FORBIDDEN);
    for (mut changes, cause) in [
        (json!({ "battles": 250_001 }), "at most 250000"),
        (json!({ "question": "sweep", "setting": "rounds", "values": "1..26", "battles": 10_000 }), "260000 battles"),
        (json!({ "question": "even", "battles": 20_000 }), "960000 battles"),
        (json!({ "question": "sweep", "setting": "rounds", "values": "0" }), "value 0 will not do"),
        (json!({ "source": { "scenario_text": "#".repeat(200_000) } }), "128 KB"),
        (json!({ "battles": 0 }), "malformed"),
    ] {
        changes["host_key"] = json!("key");
        let refusal = order(&site, changes).await;
        assert!(
            refusal.status.is_client_error() && text(&refusal.body["errors"][0]["message"]).contains(cause),
            "{refusal:?}"
        );
    }
    order(&site, json!({ "host_key": "key" })).await.ok();
}
