//! The listening socket, and the application behind it.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use actix_http::HttpService;
use actix_http::error::DispatchError;
use actix_server::Server;
use actix_service::{IntoServiceFactory, ServiceFactoryExt, fn_service, map_config};
use actix_web::dev::AppConfig;
use actix_web::http::header::CACHE_CONTROL;
use actix_web::middleware::{DefaultHeaders, from_fn};
use actix_web::web::{self, Bytes, Data};
use actix_web::{App, HttpResponse};
use socket2::{Domain, Type};
use tokio::net::TcpStream;
use utoipa_swagger_ui::{Config, SwaggerUi};

use super::connection::{self, LINGER, Socket};
use super::middleware::{admission, cors, head, outage, request_log, unexpected_input};
use super::operations::metrics;
use super::shared::download;
use super::shared::problem::Problem;
use super::unrouted::{KnownRoutes, malformed_paths, unrouted};
use super::{Routes, mail, openapi, play, routes};
use crate::service::{ClientAddress, Service};

/// Longer than a proxy keeps an idle connection, so that it is never we who close one under a request.
const KEEP_ALIVE: Duration = Duration::from_secs(75);
const HEAD_TIMEOUT: Duration = Duration::from_secs(5);
const SECONDS_TO_STOP: u64 = 20;
/// A connection sends what it has gathered once it is this long, so its buffer does not grow, and stay grown, for a replay.
const GATHERED_BYTES: usize = 1024;
/// What the kernel takes of an answer beyond what it can send. Left to itself it takes megabytes for each connection.
#[cfg(target_os = "linux")]
const UNSENT_BYTES: u32 = 32 << 10;

/// A client that takes nothing of what we have for it is dropped after `patience`.
pub fn bind(address: SocketAddr, patience: Duration) -> io::Result<TcpListener> {
    let socket = socket2::Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    socket.set_reuse_address(true)?;
    // Connections inherit these.
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(patience)).and_then(|()| socket.set_tcp_notsent_lowat(UNSENT_BYTES))?;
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
    let document = openapi::document();
    let known = Data::new(KnownRoutes::of(&document));
    let document = Bytes::from(document.to_string());
    let (address, acceptor) = (listener.local_addr()?, service.clone());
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
            .wrap(from_fn(unexpected_input::refuse_unexpected_input))
            .wrap(from_fn(admission::gate))
            .wrap(from_fn(head::answer_head))
            // A token in the query would not keep an answer out of a shared cache, as one in a header does.
            .wrap(DefaultHeaders::new().add((CACHE_CONTROL, "no-store")))
            .wrap(cors::allow(&service.settings.cors_origins))
            .wrap(from_fn(request_log::observe))
            .wrap(from_fn(connection::track_request))
    };
    let mut server = Server::build().shutdown_signal(stopping).shutdown_timeout(SECONDS_TO_STOP);
    if let Some(threads) = threads {
        server = server.workers(threads.into());
    }
    // actix-web's own `HttpServer` would do all this, but it cannot be given a socket of ours.
    let draining = server.graceful_shutdown_signal();
    let connections = move || {
        let (service, draining) = (acceptor.clone(), draining.clone());
        let app = app().into_factory().map_err(|error| error.error_response());
        let http = HttpService::build()
            .graceful_shutdown_signal(move || {
                let draining = draining.clone();
                async move { draining.notified().await }
            })
            .keep_alive(KEEP_ALIVE)
            .client_request_timeout(HEAD_TIMEOUT)
            .client_disconnect_timeout(LINGER)
            .h1_allow_half_closed(false)
            .h1_write_buffer_size(GATHERED_BYTES)
            .local_addr(address)
            .on_connect_ext(|socket: &Socket, data| drop(data.insert(socket.connection.clone())))
            .h1(map_config(app, |()| AppConfig::default()));
        fn_service(move |stream| accept(service.clone(), stream)).and_then(http)
    };
    Ok(server.listen("cubilete", listener, connections)?.run())
}

/// Counts a new connection against its address, unless that is a proxy's.
async fn accept(service: Arc<Service>, stream: TcpStream) -> Result<(Socket, Option<SocketAddr>), DispatchError> {
    let peer = stream.peer_addr()?;
    stream.set_nodelay(true)?;
    let address = ClientAddress::of_connection(peer.ip(), &service.settings.limits.trusted_proxies);
    match address.map_or(Ok(None), |address| service.limits.connect(address)) {
        Ok(slot) => Ok((Socket::new(stream, slot), Some(peer))),
        Err(error) => {
            connection::refuse(stream, &Problem::from(&error)).await;
            Err(io::Error::from(io::ErrorKind::ConnectionRefused).into())
        }
    }
}
