use serde_json::json;

use super::*;

const FINGERPRINT: &str = "6bf04f16d85d3920";

#[test]
fn snapshots() {
    for (name, arguments, full, empty) in [
        ("latest", "", &["latest"][..], &["latest-empty"][..]),
        ("history", " 3", &["history"], &["history-empty"]),
        ("analyze", " --threshold-ms 5", &["analyze"], &["analyze-empty"]),
        ("delete", " --history-id 08b96111 -c shop -y", &["history", "history-delete"], &["history-empty"]),
        ("trends", "", &["tracked"], &["tracked-empty"]),
        ("regressions", "", &["regressions"], &["regressions-empty", "tracked-empty"]),
        ("timeline", " 6bf04f16d85d3920", &["timeline"], &["timeline-empty"]),
        ("samples", " 6bf04f16d85d3920", &["samples", "tracked"], &["samples-empty", "tracked-empty"]),
        ("customers", "", &["customers"], &["customers-empty"]),
        ("insights", "", &["insights"], &["insights-empty"]),
        ("trigger", "", &["analyze-now"], &["analyze-now-no-events"]),
    ] {
        // Some were recorded with other ids.
        let load = |name: &&str| {
            let recording = Recording::load(&format!("slow-queries/{name}"));
            let path = recording.path.replace("0123456789abcdef", FINGERPRINT);
            recording.at(path.replace("7a48e9ca-74f4-4293-be1e-7be5319505d9", "08b96111-4a50-4b3b-ac83-112259a5df8f"))
        };
        let (full, empty) = (full.iter().map(load).collect(), empty.iter().map(load).collect());
        snapshot!(
            format!("performance/slow-queries-{name}"),
            three_cases(&format!("slow-queries {name}{arguments}"), full, empty)
        );
    }
}

#[test]
fn analyze_sends_its_flags_and_ranks_by_total_time() {
    let reversed = edited("slow-queries/analyze", |body| body["topSlowQueries"].as_array_mut().unwrap().reverse());
    let server = server::<Recording>([]);
    let body = json!({"connectionId": SHOP, "timeRange": "LAST_HOUR", "thresholdMs": 5.0, "limit": 7});
    let sent = server.replay_when(reversed, |when| when.json_body(body));
    let run = run(&server, "slow-queries analyze --time-range last_hour --thresholdMs 5 --limit 7 --json");
    assert!(run.stderr.contains("only a label"), "{run}");
    let analysis = run.json();
    let totals = column(&analysis["topSlowQueries"], "totalExecutionTimeMs");
    assert!(totals.len() == 7 && totals.is_sorted_by(|a, b| a.as_f64() >= b.as_f64()));
    assert_eq!(analysis["generalRecommendations"], json!([]), "a hit ratio of 1.0 is not low");
    sent.assert();
}

#[test]
fn the_servers_own_probes_are_left_out() {
    let run = run(&server(["slow-queries/analyze-mysql"]), "slow-queries analyze -c music --json");
    assert!(run.stderr.contains("Left out 3 statements") && run.stderr.contains("--limit 100"), "{run}");
    assert_eq!(run.json()["topSlowQueries"], json!([]));

    let probe = json!("select * from information_schema.columns");
    let insights = edited("slow-queries/insights", |body| body["remediation"]["items"][0]["queryPreview"] = probe);
    let shown = super::run(&server([insights]), "slow-queries insights").ok();
    assert!(!shown.contains(FINGERPRINT) && shown.contains("0fddfc59f2c0f683"), "{shown}");
}

#[test]
fn a_failed_collection_is_not_excellent_health() {
    let hint = "Install pg_stat_statements extension: CREATE EXTENSION pg_stat_statements";
    let failed = edited("slow-queries/analyze-empty", |body| body["generalRecommendations"] = json!([hint]));
    let run = run(&server([failed]), "slow-queries analyze");
    assert!(run.code == 1 && run.stdout.is_empty() && run.stderr.contains(hint), "{run}");
}

#[test]
fn latest_without_an_analysis_is_null_only_as_json() {
    let server = server(["slow-queries/latest-empty"]);
    assert_eq!(run(&server, "slow-queries latest --json").ok(), "null\n");
    assert_eq!(run(&server, "slow-queries latest").ok(), "");
}

#[test]
fn history_is_cut_to_the_count() {
    let server = server(["slow-queries/history"]);
    for count in ["2", "--count 2", "--n 2"] {
        let runs = run(&server, &format!("slow-queries history {count} --json")).json();
        assert_eq!(column(&runs, "id").len(), 2);
    }
}

#[test]
fn the_window_and_the_factor_reach_the_server() {
    let server = server::<Recording>([]);
    server.replay_when("slow-queries/insights", |when| when.query_param("window", "30d").query_param("limit", "10"));
    server.replay_when("slow-queries/regressions", |when| when.query_param("minFactor", "2.5"));
    let section = run(&server, "slow-queries insights --window LAST_30_DAYS --kind plan-drift --json").json();
    let recorded: Value = serde_json::from_str(&Recording::load("slow-queries/insights-plan-drift").body).unwrap();
    assert_eq!(section, recorded);
    assert_eq!(run(&server, "slow-queries regressions --min-factor 2.5 --json").json()[0]["fingerprint"], FINGERPRINT);
}

#[test]
fn a_swapped_sample_loses_its_text_and_a_prefix_is_enough() {
    let server = server(["slow-queries/samples-replaced", "slow-queries/tracked", "slow-queries/timeline"]);
    let samples = run(&server, "slow-queries samples 6bf0 --limit 2 --json").json();
    assert_eq!(
        column(&samples, "rawSql"),
        [&json!("SELECT id, total FROM orders WHERE customer_id = 1234"), &Value::Null]
    );
    assert_eq!(run(&server, "slow-queries timeline 6bf0 --json").json()[0]["day"], "2026-12-30");
}

#[test]
fn deleting_everything_needs_the_flag_and_a_confirmation() {
    let server = server::<Recording>([]);
    let deleted = server.replay("slow-queries/history-delete-all");
    assert_eq!(run(&server, "slow-queries delete --yes").code, 2);
    assert_eq!(run(&server, "slow-queries delete --connection shop").code, 3);
    deleted.assert_calls(0);
    assert_eq!(run(&server, "slow-queries delete -c shop --yes").ok(), "Deleted every saved analysis of shop.\n");
    deleted.assert();
}

#[test]
fn trigger_without_a_log_source_says_where_to_set_one() {
    let run = run(&server(["slow-queries/analyze-now-not-configured"]), "slow-queries trigger");
    assert!(run.code == 1 && run.stderr.contains("log source in the DeepSQL web app"), "{run}");
}
