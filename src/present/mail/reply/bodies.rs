//! Collecting the text bodies of a message from its MIME parts.

use super::mime::{MAX_TEXT_BYTES, Part, multipart};

/// A signed reply with pictures and an attachment has its text four levels down.
const MAX_DEPTH: usize = 8;
/// The text comes before any attachments, so later parts can be ignored.
const MAX_PARTS: usize = 32;

/// The plain and HTML bodies of a message, without attachments.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Bodies {
    pub plain: String,
    pub html: String,
    /// In a bounce: the delivery status report.
    pub status: String,
    /// In a bounce: the original mail, or its headers.
    pub returned: String,
    parts_read: usize,
}

impl Bodies {
    pub fn from_message(message: &Part) -> Self {
        let mut bodies = Self::default();
        bodies.collect(message, 0);
        bodies
    }

    fn collect(&mut self, part: &Part, depth: usize) {
        self.parts_read += 1;
        let content = part.content_type();
        let is_attachment = part.lowercase_header("Content-Disposition").starts_with("attachment");
        let text = match content.essence.as_str() {
            _ if depth > MAX_DEPTH => return,
            "message/delivery-status" | "message/global-delivery-status" => &mut self.status,
            "message/rfc822" | "message/global" | "message/global-headers" | "text/rfc822-headers" => {
                &mut self.returned
            }
            _ if is_attachment => return,
            "text/plain" => &mut self.plain,
            "text/html" => &mut self.html,
            essence if essence.starts_with("multipart/") => {
                for part in multipart(part.body, &content.boundary.unwrap_or_default()) {
                    if self.parts_read >= MAX_PARTS {
                        break;
                    }
                    self.collect(&part, depth + 1);
                }
                return;
            }
            _ => return,
        };
        if text.len() < MAX_TEXT_BYTES {
            text.extend([&part.text(content.charset.as_deref()), "\n"]);
        }
    }
}
