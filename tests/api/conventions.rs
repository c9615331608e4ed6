//! Conventions that apply to every route: problem responses, strict fields, limits and request ids.

use crate::support::*;

const JSON: &str = "application/json";

#[tokio::test]
async fn errors_from_routing_are_problems() {
    let server = Server::start().await;
    let ana = server.guest("Ana").await;
    for path in ["/nowhere", "/v1/nowhere", "/v1/games/not-a-uuid", "/v1/games/0198c5a0-0000-7000-8000-000000000000"] {
        ana.get(path).await.problem(404, "not_found");
    }
    let game = Game::between([&ana, &ana], json!({})).await;
    for request in [ana.put("/v1/games", json!({})), ana.get(game.at("/roll")), ana.delete("/health/live")] {
        request.await.problem(405, "method_not_allowed");
    }
    ana.get("/v1/games/bulk").await.problem(405, "method_not_allowed");
}

#[tokio::test]
async fn a_body_that_is_not_json_is_refused() {
    let server = Server::start().await;
    let sign_up = |content_type, body: &[u8]| server.request("POST", "/v1/players").body(content_type, body);
    for body in [&b"{"[..], b"{\"name\": \"Ana\"} x", b"{'name': 'Ana'}", b"{\"name\": \"\xff\"}"] {
        sign_up(JSON, body).await.problem(400, "invalid_json");
    }
    sign_up("text/plain", br#"{"name": "Ana"}"#).await.problem(415, "unsupported_media_type");
    sign_up("application/json; charset=utf-8", br#"{"name": "Ana"}"#).await.created();
    sign_up(JSON, b"\xef\xbb\xbf{\"name\": \"Ana\"}\r\n").await.created();
}

#[tokio::test]
async fn a_field_that_is_unknown_missing_or_mistyped_is_named() {
    let server = Server::start().await;
    let ana = server.guest("Ana").await;
    server.post("/v1/players", json!({"name": "Ana", "nick": "A"})).await.invalid("/nick");
    server.post("/v1/players", json!({"name": 7})).await.invalid("/name");

    let sound = json!({"rules": {"kind": "parchis"}, "seats": [{"player_id": ana.id}, {}]});
    for (pointer, change) in [
        ("/dise", json!({"dise": "manual"})),
        ("/dice", json!({"dice": "loaded"})),
        ("/rules/peices", json!({"rules": {"kind": "parchis", "peices": 2}})),
        ("/rules/pieces", json!({"rules": {"kind": "parchis", "pieces": 9}})),
        ("/rules/pieces", json!({"rules": {"kind": "snakes_and_ladders", "pieces": 2}})),
        ("/rules/kind", json!({"rules": {"kind": "chess"}})),
        ("/seats/1/color", json!({"seats": [{}, {"color": "red"}]})),
        ("/seats/1/player_id", json!({"seats": [{}, {"player_id": "ben"}]})),
        ("/seats", json!({"seats": [{}]})),
        ("/position/trun", json!({"position": {"pieces": [[0, 0, 0, 0], [0, 0, 0, 0]], "turn": 0, "trun": 0}})),
    ] {
        ana.post("/v1/games", merged(sound.clone(), change)).await.invalid(pointer);
    }

    let game = Game::between([&ana, &ana], json!({})).await;
    ana.post(game.at("/roll"), json!({})).await.invalid("/seq");
    game.act("roll", json!({"die": 6})).await.invalid("/die");
    ana.post(game.at("/resign"), json!({"seet": 0})).await.invalid("/seet");
    let problem = ana.get(game.at("/log?afetr=1")).await.problem(422, "invalid_value");
    assert!(problem["detail"].str().contains("afetr"), "{problem}");
}

#[tokio::test]
async fn a_value_that_cannot_be_read_is_told_what_to_be() {
    let server = Server::start().await;
    let ana = server.guest("Ana").await;
    for (change, field, expected) in [
        (json!({"rules": {"kind": "parchis", "pieces": -1}}), "`rules/pieces`", "a whole number"),
        (json!({"rules": {"kind": "parchis", "own_barrier": true}}), "`rules/own_barrier`", "one of its values"),
        (json!({"starts_at": "tomorrow"}), "`starts_at`", "a time such as"),
        (json!({"ends_at": "2030-01-31"}), "`ends_at`", "a time such as"),
    ] {
        let body = merged(json!({"rules": {"kind": "parchis"}, "seats": [{}, {}]}), change);
        let problem = ana.post("/v1/games", body).await.problem(422, "invalid_value");
        let detail = problem["detail"].str();
        assert!(detail.starts_with(field) && detail.contains(expected), "{detail}");
    }
}

#[tokio::test]
async fn an_array_does_not_stand_in_for_an_object() {
    let server = Server::start().await;
    for body in [json!(["Ana"]), json!(["Ana", null, null]), json!("Ana"), json!(null)] {
        server.post("/v1/players", body).await.problem(422, "invalid_value");
    }
}

#[tokio::test]
async fn a_body_may_have_64_kib() {
    let server = Server::start().await;
    let sign_up = |size: usize| {
        let body = format!(r#"{{"name": "Ana"}}{}"#, " ".repeat(size - 15));
        server.request("POST", "/v1/players").body(JSON, body)
    };
    sign_up(64 * 1024).await.created();
    let problem = sign_up(64 * 1024 + 1).await.problem(413, "too_large");
    assert!(problem["detail"].str().contains("64 KiB"), "{problem}");
}

#[tokio::test]
async fn deep_nesting_is_refused() {
    let server = Server::start().await;
    let ana = server.guest("Ana").await;
    let body = format!(r#"{{"seats": [{{}}, {{}}], "rules": {}{}}}"#, "[".repeat(30_000), "]".repeat(30_000));
    let reply = ana.request("POST", "/v1/games").body(JSON, body).await;
    assert!(matches!(reply.status, 400 | 422), "{reply:?}");
    server.get("/health/ready").await.ok();
}

#[tokio::test]
async fn a_name_is_1_to_60_characters_of_any_script_once_trimmed() {
    let server = Server::start().await;
    for name in ["Ñ", "李娜", "ليلى", &"🎲".repeat(60), "Robert'); DROP TABLE players;--", "<b>"] {
        assert_eq!(server.guest(&format!("  {name} ")).await.session["player"]["name"], name);
    }
    for name in ["", "   ", &"a".repeat(61), "a\0b", "two\nlines"] {
        server.post("/v1/players", json!({"name": name})).await.invalid("/name");
    }
}

#[tokio::test]
async fn ids_are_uuid_v7_times_are_utc_and_nothing_is_null() {
    let server = Server::start().await;
    let ana = server.guest("Ana").await;
    let game = Game::between([&ana, &ana], json!({})).await;
    let (state, log) = (game.play(20).await, game.log().await);
    for id in [&ana.id, &game.id] {
        assert_eq!(id.parse::<uuid::Uuid>().unwrap().get_version_num(), 7);
    }
    for at in log.each("at").list() {
        assert!(at.str().ends_with('Z') && chrono::DateTime::parse_from_rfc3339(at.str()).is_ok(), "{at}");
    }
    for answer in [&ana.session, &state, &log] {
        assert!(!answer.to_string().contains(":null"), "{answer}");
    }
}

#[tokio::test]
async fn a_request_can_be_found_in_the_logs_by_its_id_and_secrets_cannot() {
    let server = Server::start().await;
    let ana = server.guest("Ana").await;
    let game = Game::between([&ana, &ana], json!({})).await;
    let watch_token = game.created["watch_token"].str();
    server.get(game.at(&format!("?watch_token={watch_token}"))).await.ok();
    let seed = ana.post(game.at("/resign"), json!({"seat": 0})).await.ok()["game"]["fairness"]["seed"].take();

    let refused = ana.get("/v1/nowhere").await;
    let id = refused.header("x-request-id");
    until(async || server.logs().iter().any(|line| line.to_string().contains(id))).await;
    for secret in [&ana.token, watch_token, seed.str()] {
        assert!(!server.process.stderr().contains(secret));
    }
}

#[tokio::test]
async fn a_route_that_takes_no_body_or_query_refuses_one_and_changes_nothing() {
    let server = Server::start().await;
    let app = server.app("Club").await;
    let ana = app.guest("Ana").await;
    let game = Game::create(&ana, json!({"seats": [{"player_id": ana.id}, {}]})).await;
    app.put(format!("/v1/players/{}/ban", ana.id), json!({"until": "2030-01-01T00:00:00Z"})).await.invalid("/until");
    ana.post(game.at("/leave"), json!({"seat": 2})).await.invalid("/seat");
    ana.post(game.at("/le%61ve"), json!({"seat": 2})).await.invalid("/seat");
    ana.post(game.at("/leave?seat=2"), json!({})).await.invalid("/seat");
    ana.post(game.at("/resign?seat=0"), json!({})).await.invalid("/seat");
    ana.request("POST", game.at("/leave")).body("text/plain", "seat=2").await.problem(400, "invalid_json");
    ana.get("/v1/rules?kind=ludo").await.invalid("/kind");
    assert_eq!(game.state().await["seats"][0]["player"]["id"], ana.id);

    ana.get(game.at(&format!("?lang=es&watch_token={}", game.created["watch_token"].str()))).await.ok();
    server.get("/health/ready?nocache=1").await.ok();
    for body in ["", "{}", " { }\r\n", "null"] {
        ana.request("POST", game.at("/leave")).body("application/x-www-form-urlencoded", body).await.expect(204);
    }
}

#[tokio::test]
async fn head_is_answered_wherever_get_is() {
    let server = Server::start().await;
    let ana = server.guest("Ana").await;
    let game = Game::between([&ana, &ana], json!({})).await;
    let fixed = ["/health/live", "/health/ready", "/openapi.json", "/docs/", "/play", "/v1/me", "/nowhere"];
    for path in
        fixed.map(String::from).into_iter().chain(["", "/log", "/record", "/board.svg"].map(|rest| game.at(rest)))
    {
        let (head, get) = (ana.request("HEAD", &path).await, ana.get(&path).await);
        assert_eq!((head.status, head.bytes.len()), (get.status, 0), "{path}");
        for name in ["content-type", "content-length", "etag"] {
            assert_eq!(head.headers.get(name), get.headers.get(name), "{name} of {path}");
        }
    }
    assert_eq!(ana.request("HEAD", game.at("/stream")).await.header("content-type"), "text/event-stream");
    ana.get("/v1/me").await.ok();
    assert_eq!(ana.request("HEAD", game.at("/roll")).await.status, 405);
    assert_eq!(ana.delete("/health/live").await.header("allow"), "GET, HEAD");
}
