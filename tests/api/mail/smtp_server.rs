//! An SMTP server that stores the messages it receives, and can be made to fail. It never responds to a message for an
//! address that begins with `hang`.

use std::io;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard};

use mailin::response::{NO_SERVICE, NO_STORAGE, OK};
use mailin::{Action, Handler, Response, SessionBuilder};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};

use super::email::Email;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum SmtpMode {
    #[default]
    Accepting,
    Down,
    Full,
    NoSuchRecipient,
    RejectingSender,
    RejectingRecipient(u16, &'static str),
    RejectingMessage(u16, &'static str),
}

#[derive(Default)]
pub struct SmtpState {
    pub mode: SmtpMode,
    pub rejections: usize,
    /// The accepted emails that the test has not taken yet.
    pub emails: Vec<Email>,
    pub refused: Vec<Email>,
    pub hanging: usize,
}

#[derive(Clone)]
pub struct SmtpServer {
    pub url: String,
    state: Arc<Mutex<SmtpState>>,
}

impl SmtpServer {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let smtp = Self { url: format!("smtp://{}", listener.local_addr().unwrap()), state: Arc::default() };
        let serving = smtp.clone();
        tokio::spawn(async move {
            while let Ok((socket, _)) = listener.accept().await {
                tokio::spawn(serving.clone().run_session(socket));
            }
        });
        smtp
    }

    pub fn state(&self) -> MutexGuard<'_, SmtpState> {
        self.state.lock().unwrap()
    }

    /// Whether the server is in this mode. If so, counts one rejection.
    fn rejects_in(&self, mode: SmtpMode) -> bool {
        let mut state = self.state();
        state.rejections += usize::from(state.mode == mode);
        state.mode == mode
    }

    async fn run_session(self, socket: TcpStream) -> io::Result<()> {
        let (peer, mut socket) = (socket.peer_addr()?.ip(), BufReader::new(socket));
        if self.rejects_in(SmtpMode::Down) {
            return socket.write_all(&NO_SERVICE.buffer()?).await;
        }
        let handler = SessionHandler { smtp: self.clone(), to: Vec::new(), raw: Vec::new() };
        let mut session = SessionBuilder::new("post.example").build(peer, handler);
        let (mut response, mut hangs) = (session.greeting(), false);
        loop {
            if response.action != Action::NoReply {
                socket.write_all(&response.buffer()?).await?;
            }
            let mut line = Vec::new();
            if response.action == Action::Close || socket.read_until(b'\n', &mut line).await? == 0 {
                return Ok(());
            }
            hangs |= line.starts_with(b"RCPT TO:<hang");
            if hangs && line == b".\r\n" {
                self.state().hanging += 1;
                return std::future::pending().await;
            }
            response = session.process(&line);
        }
    }
}

struct SessionHandler {
    smtp: SmtpServer,
    to: Vec<String>,
    raw: Vec<u8>,
}

impl Handler for SessionHandler {
    fn mail(&mut self, _: IpAddr, _: &str, from: &str) -> Response {
        if self.smtp.rejects_in(SmtpMode::RejectingSender) {
            Response::custom(553, format!("<{from}> is not yours"))
        } else {
            OK
        }
    }

    fn rcpt(&mut self, to: &str) -> Response {
        self.to.push(to.to_owned());
        let mode = self.smtp.state().mode;
        if let SmtpMode::RejectingRecipient(code, text) = mode
            && self.smtp.rejects_in(mode)
        {
            return Response::custom(code, text.into());
        }
        if self.smtp.rejects_in(SmtpMode::Full) {
            return NO_STORAGE;
        }
        if self.smtp.rejects_in(SmtpMode::NoSuchRecipient) {
            Response::custom(550, format!("<{to}> is unknown"))
        } else {
            OK
        }
    }

    fn data(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.raw.extend_from_slice(bytes);
        Ok(())
    }

    fn data_end(&mut self) -> Response {
        let email = Email::read(self.to.join(","), &self.raw);
        let mut state = self.smtp.state();
        if let SmtpMode::RejectingMessage(code, text) = state.mode {
            state.rejections += 1;
            state.refused.push(email);
            return Response::custom(code, text.into());
        }
        state.emails.push(email);
        OK
    }
}
