//! Removes from incoming frames whatever lapin cannot parse. The broker forwards anything that a
//! client wrote. If a routing key or a property is not UTF-8, lapin closes its connection and loses
//! the messages in transit.

use lapin::BasicProperties;

const METHOD_FRAME: u8 = 1;
const HEADER_FRAME: u8 = 2;
const BASIC_DELIVER: [u8; 4] = [0, 60, 0, 60];
/// A delivery's tag, and whether it is a repeat.
const BETWEEN_CONSUMER_AND_EXCHANGE: usize = 9;
/// A header's class, weight and size of body.
const BEFORE_FLAGS: usize = 12;

// The flags of a header's properties. The fields follow in the order of their flags, from bit 15
// down. The properties that have no constant here are short strings.
const HEADERS: u16 = 1 << 13;
const DELIVERY_MODE: u16 = 1 << 12;
const PRIORITY: u16 = 1 << 11;
const CORRELATION_ID: u16 = 1 << 10;
const REPLY_TO: u16 = 1 << 9;
const TIMESTAMP: u16 = 1 << 6;
/// A client's `type` is always removed, so an empty one can mean that the id was not text.
const TYPE: u16 = 1 << 5;
const USER_ID: u16 = 1 << 4;

/// Returns the payload to pass to lapin. A payload that is not valid AMQP is returned unchanged.
pub(super) fn sanitize(kind: u8, payload: Vec<u8>) -> Vec<u8> {
    let sanitized = match kind {
        METHOD_FRAME if payload.starts_with(&BASIC_DELIVER) => sanitize_delivery(&payload),
        HEADER_FRAME => sanitize_header(&payload),
        _ => None,
    };
    sanitized.unwrap_or(payload)
}

/// Whether a message came with a `correlation_id` that was not text, and so had to be left out.
pub(super) fn had_invalid_id(properties: &BasicProperties) -> bool {
    properties.kind().is_some()
}

/// Empties an exchange's name or a routing key that is not text.
fn sanitize_delivery(payload: &[u8]) -> Option<Vec<u8>> {
    let mut rest = FieldReader(payload);
    let start = [rest.take(BASIC_DELIVER.len())?, rest.short_string()?];
    let middle = rest.take(BETWEEN_CONSUMER_AND_EXCHANGE)?;
    let names = [rest.short_string()?, rest.short_string()?];
    let names = names.map(|name| if is_text(name) { name } else { &[0] });
    Some([&start.concat(), middle, &names.concat()].concat())
}

/// Keeps only the three properties that the game reads, and those only if they are text.
fn sanitize_header(payload: &[u8]) -> Option<Vec<u8>> {
    let mut rest = FieldReader(payload);
    let start = rest.take(BEFORE_FLAGS)?;
    let given = u16::from_be_bytes(rest.take(2)?.try_into().ok()?);
    let (mut flags, mut kept) = (0, Vec::new());
    for property in (USER_ID.ilog2()..u16::BITS).rev().map(|bit| 1 << bit) {
        // Add the empty `type` at its position among the fields.
        if property == TYPE && given & !flags & CORRELATION_ID != 0 {
            flags |= TYPE;
            kept.push(0);
        }
        if given & property == 0 {
            continue;
        }
        let value = match property {
            HEADERS => rest.table()?,
            DELIVERY_MODE | PRIORITY => rest.take(1)?,
            TIMESTAMP => rest.take(size_of::<u64>())?,
            _ => rest.short_string()?,
        };
        if matches!(property, CORRELATION_ID | REPLY_TO | USER_ID) && is_text(value) {
            flags |= property;
            kept.extend(value);
        }
    }
    Some([start, &flags.to_be_bytes(), &kept].concat())
}

fn is_text(short_string: &[u8]) -> bool {
    str::from_utf8(&short_string[1..]).is_ok()
}

/// The unread part of a payload. Each field is returned with its length prefix.
struct FieldReader<'a>(&'a [u8]);

impl<'a> FieldReader<'a> {
    fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    fn short_string(&mut self) -> Option<&'a [u8]> {
        self.take(1 + usize::from(*self.0.first()?))
    }

    fn table(&mut self) -> Option<&'a [u8]> {
        let length = usize::try_from(u32::from_be_bytes(*self.0.first_chunk()?)).ok()?;
        self.take(length.checked_add(size_of::<u32>())?)
    }
}

#[cfg(test)]
mod tests {
    use lapin::protocol::basic::parse_properties;

    use super::*;

    fn header(flags: u16, fields: &[u8]) -> Vec<u8> {
        [&[7; BEFORE_FLAGS][..], &flags.to_be_bytes(), fields].concat()
    }

    fn parsed(header: Vec<u8>) -> BasicProperties {
        let sanitized = sanitize(HEADER_FRAME, header);
        assert_eq!(sanitized[..BEFORE_FLAGS], [7; BEFORE_FLAGS]);
        let (rest, properties) = parse_properties(&sanitized[BEFORE_FLAGS..]).unwrap();
        assert!(rest.is_empty());
        properties
    }

    #[test]
    fn only_the_id_the_reply_key_and_the_user_get_through() {
        let fields = b"\x01\xff\x01\xff\0\0\0\x03\x01\xffV\x02\x09\x02id\x04home";
        let later_fields = b"\x019\x01\xff\0\0\0\0\0\0\0\x07\x01\xff\x03ann\x01\xff";
        let properties = parsed(header(0xfff8, &[&fields[..], later_fields].concat()));
        let wanted = BasicProperties::default().with_correlation_id("id".into());
        assert_eq!(properties, wanted.with_reply_to("home".into()).with_user_id("ann".into()));
        assert!(!had_invalid_id(&properties));
    }

    #[test]
    fn an_id_or_a_reply_key_that_is_not_text_is_left_out() {
        let properties =
            parsed(header(CORRELATION_ID | REPLY_TO | USER_ID, b"\x02\xff\xfe\x01r\x01u"));
        assert_eq!(properties.user_id(), &Some("u".into()));
        assert_eq!(properties.reply_to(), &Some("r".into()));
        assert!(properties.correlation_id().is_none() && had_invalid_id(&properties));

        let properties = parsed(header(CORRELATION_ID | REPLY_TO, b"\x01c\x02\xff\xfe"));
        assert_eq!(properties, BasicProperties::default().with_correlation_id("c".into()));
    }

    #[test]
    fn a_routing_key_is_emptied_only_if_it_is_not_text() {
        let frame = |key: &[u8]| [&BASIC_DELIVER[..], b"\x01c", &[255; 9], b"\x01X", key].concat();
        assert_eq!(sanitize(METHOD_FRAME, frame(b"\x02a\xff")), frame(b"\0"));
        assert_eq!(sanitize(METHOD_FRAME, frame(b"\x02\xc3\xa9")), frame(b"\x02\xc3\xa9"));
    }

    #[test]
    fn a_header_that_is_cut_short_is_left_alone() {
        let whole = header(HEADERS | REPLY_TO, b"\0\0\0\x03\x01kV\x04home");
        for length in 0..whole.len() {
            assert_eq!(sanitize(HEADER_FRAME, whole[..length].to_vec()), whole[..length]);
        }
    }
}
