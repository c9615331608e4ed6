//! An SMTP server that keeps what it is given, and can be made to fail. It never answers a message to an address that
//! begins with `hang`.

use std::io;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard};

use mailin::response::{NO_SERVICE, NO_STORAGE, OK};
use mailin::{Action, Handler, Response, SessionBuilder};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};

use super::letter::Letter;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mood {
    #[default]
    Open,
    Down,
    Full,
    Refusing,
    RefusingUs,
    RefusingRecipient(u16, &'static str),
    RefusingMessage(u16, &'static str),
}

#[derive(Default)]
pub struct Counter {
    pub mood: Mood,
    pub turned_away: usize,
    /// Those that no test has taken yet.
    pub letters: Vec<Letter>,
    pub refused: Vec<Letter>,
    pub hanging: usize,
}

#[derive(Clone)]
pub struct PostOffice {
    pub url: String,
    counter: Arc<Mutex<Counter>>,
}

impl PostOffice {
    pub async fn open() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let office = Self { url: format!("smtp://{}", listener.local_addr().unwrap()), counter: Arc::default() };
        let serving = office.clone();
        tokio::spawn(async move {
            while let Ok((socket, _)) = listener.accept().await {
                tokio::spawn(serving.clone().converse(socket));
            }
        });
        office
    }

    pub fn counter(&self) -> MutexGuard<'_, Counter> {
        self.counter.lock().unwrap()
    }

    /// Whether the office is in this mood, in which case somebody is turned away.
    fn turns_away(&self, mood: Mood) -> bool {
        let mut counter = self.counter();
        counter.turned_away += usize::from(counter.mood == mood);
        counter.mood == mood
    }

    async fn converse(self, socket: TcpStream) -> io::Result<()> {
        let (peer, mut socket) = (socket.peer_addr()?.ip(), BufReader::new(socket));
        if self.turns_away(Mood::Down) {
            return socket.write_all(&NO_SERVICE.buffer()?).await;
        }
        let clerk = Clerk { office: self.clone(), to: Vec::new(), raw: Vec::new() };
        let mut session = SessionBuilder::new("post.example").build(peer, clerk);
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
                self.counter().hanging += 1;
                return std::future::pending().await;
            }
            response = session.process(&line);
        }
    }
}

struct Clerk {
    office: PostOffice,
    to: Vec<String>,
    raw: Vec<u8>,
}

impl Handler for Clerk {
    fn mail(&mut self, _: IpAddr, _: &str, from: &str) -> Response {
        if self.office.turns_away(Mood::RefusingUs) {
            Response::custom(553, format!("<{from}> is not yours"))
        } else {
            OK
        }
    }

    fn rcpt(&mut self, to: &str) -> Response {
        self.to.push(to.to_owned());
        let mood = self.office.counter().mood;
        if let Mood::RefusingRecipient(code, text) = mood
            && self.office.turns_away(mood)
        {
            return Response::custom(code, text.into());
        }
        if self.office.turns_away(Mood::Full) {
            return NO_STORAGE;
        }
        if self.office.turns_away(Mood::Refusing) { Response::custom(550, format!("<{to}> is unknown")) } else { OK }
    }

    fn data(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.raw.extend_from_slice(bytes);
        Ok(())
    }

    fn data_end(&mut self) -> Response {
        let letter = Letter::read(self.to.join(","), &self.raw);
        let mut counter = self.office.counter();
        if let Mood::RefusingMessage(code, text) = counter.mood {
            counter.turned_away += 1;
            counter.refused.push(letter);
            return Response::custom(code, text.into());
        }
        counter.letters.push(letter);
        OK
    }
}
