//! The listening socket, and the application behind it.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use actix_web::dev::Server;
use actix_web::http::header::CACHE_CONTROL;
use actix_web::middleware::{DefaultHeaders, from_fn};
use actix_web::web::{self, Bytes, Data};
use actix_web::{App, HttpResponse, HttpServer};
use socket2::{Domain, Socket, Type};
use utoipa_swagger_ui::{Config, SwaggerUi};

use super::unrouted::{KnownRoutes, malformed_paths, unrouted};
use super::{Routes, cors, document, download, gate, mail, metrics, observe, outage, play, routes};
use crate::service::Service;

/// Longer than a proxy keeps an idle connection, so that it is never we who close one under a request.
const KEEP_ALIVE: Duration = Duration::from_secs(75);
const SECONDS_TO_STOP: u64 = 20;
/// A connection sends what it has gathered once it is this long, so its buffer does not grow, and stay grown, for a replay.
const GATHERED_BYTES: usize = 1024;
/// What the kernel takes of an answer beyond what it can send. Left to itself it takes megabytes for each connection.
#[cfg(target_os = "linux")]
const UNSENT_BYTES: u32 = 32 << 10;

/// A client that takes nothing of what we have for it is dropped after `patience`.
pub fn bind(address: SocketAddr, patience: Duration) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    socket.set_reuse_address(true)?;
    // Connections inherit these.
    #[cfg(target_os = "linux")]
    socket.set_tcp_notsent_lowat(UNSENT_BYTES)?;
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(patience))?;
    #[cfg(not(target_os = "linux"))]
    let _ = patience;
    socket.bind(&address.into())?;
    socket.listen(4096)?;
    Ok(socket.into())
}

/// Serves until the service is stopping, and then finishes the requests that it has accepted.
pub fn serve(listener: TcpListener, service: Arc<Service>) -> io::Result<Server> {
    let stopping = service.stopping.clone().cancelled_owned();
    let threads = service.settings.http_threads;
    let document = document();
    let known = Data::new(KnownRoutes::of(&document));
    let document = Bytes::from(document.to_string());
    let app = move || {
        let document = document.clone();
        let serve_document =
            move || std::future::ready(HttpResponse::Ok().content_type("application/json").body(document.clone()));
        App::new()
            .app_data(Data::from(service.clone()))
            .app_data(known.clone())
            .app_data(malformed_paths())
            .configure(|config| routes(&mut Routes::Served(config)))
            .route("/openapi.json", web::get().to(serve_document))
            .route("/metrics", web::get().to(metrics::scrape))
            .service(web::redirect("/docs", "docs/"))
            .service(SwaggerUi::new("/docs/{_:.*}").config(Config::from("../openapi.json").validator_url("none")))
            .configure(|config| play::routes(config, &service.settings))
            .configure(mail::pages::routes)
            .default_service(web::to(unrouted))
            .wrap(from_fn(download::limit_large_answers))
            .wrap(from_fn(outage::give_up_in_an_outage))
            .wrap(from_fn(gate::gate))
            // A token in the query would not keep an answer out of a shared cache, as one in a header does.
            .wrap(DefaultHeaders::new().add((CACHE_CONTROL, "no-store")))
            .wrap(cors::allow(&service.settings.cors_origins))
            .wrap(from_fn(observe::observe))
    };
    let mut server = HttpServer::new(app)
        .h1_allow_half_closed(false)
        .h1_write_buffer_size(GATHERED_BYTES)
        .tcp_nodelay(true)
        .keep_alive(KEEP_ALIVE)
        .shutdown_signal(stopping)
        .shutdown_timeout(SECONDS_TO_STOP);
    if let Some(threads) = threads {
        server = server.workers(threads.into());
    }
    Ok(server.listen(listener)?.run())
}
