//! Makes any message fit for lapin to read. The broker passes on whatever a client wrote, and lapin
//! drops its connection, with all that was on the way, at a routing key or property that is not UTF-8.

use lapin::BasicProperties;

const METHOD_FRAME: u8 = 1;
const HEADER_FRAME: u8 = 2;
const BASIC_DELIVER: [u8; 4] = [0, 60, 0, 60];
/// A delivery's tag, and whether it is a repeat.
const BETWEEN_CONSUMER_AND_EXCHANGE: usize = 9;
/// A header's class, weight and size of body.
const BEFORE_FLAGS: usize = 12;

const CONTENT_TYPE: u16 = 1 << 15;
const CONTENT_ENCODING: u16 = 1 << 14;
const HEADERS: u16 = 1 << 13;
const DELIVERY_MODE: u16 = 1 << 12;
const PRIORITY: u16 = 1 << 11;
const CORRELATION_ID: u16 = 1 << 10;
const REPLY_TO: u16 = 1 << 9;
const EXPIRATION: u16 = 1 << 8;
const MESSAGE_ID: u16 = 1 << 7;
const TIMESTAMP: u16 = 1 << 6;
/// No client's `type` gets through, so an empty one is free to mean that the id was not text.
const TYPE: u16 = 1 << 5;
const USER_ID: u16 = 1 << 4;
const PROPERTIES_IN_ORDER: [u16; 12] = [
    CONTENT_TYPE,
    CONTENT_ENCODING,
    HEADERS,
    DELIVERY_MODE,
    PRIORITY,
    CORRELATION_ID,
    REPLY_TO,
    EXPIRATION,
    MESSAGE_ID,
    TIMESTAMP,
    TYPE,
    USER_ID,
];

/// A frame's payload as lapin is to see it. One that breaks AMQP itself is left for lapin to refuse.
pub(super) fn sift(kind: u8, payload: Vec<u8>) -> Vec<u8> {
    let sifted = match kind {
        METHOD_FRAME if payload.starts_with(&BASIC_DELIVER) => sift_delivery(&payload),
        HEADER_FRAME => sift_header(&payload),
        _ => None,
    };
    sifted.unwrap_or(payload)
}

/// Whether a message came with a `correlation_id` that was not text, and so had to be left out.
pub(super) fn lost_its_id(properties: &BasicProperties) -> bool {
    properties.kind().is_some()
}

/// Empties an exchange's name or a routing key that is not text.
fn sift_delivery(payload: &[u8]) -> Option<Vec<u8>> {
    let mut rest = Fields(payload);
    let start = [rest.take(BASIC_DELIVER.len())?, rest.short_string()?];
    let middle = rest.take(BETWEEN_CONSUMER_AND_EXCHANGE)?;
    let names = [rest.short_string()?, rest.short_string()?];
    let names = names.map(|name| if is_text(name) { name } else { &[0] });
    Some([&start.concat(), middle, &names.concat()].concat())
}

/// Keeps only the three properties that the game reads, and those only if they are text.
fn sift_header(payload: &[u8]) -> Option<Vec<u8>> {
    let mut rest = Fields(payload);
    let start = rest.take(BEFORE_FLAGS)?;
    let given = u16::from_be_bytes(rest.take(2)?.try_into().ok()?);
    let (mut flags, mut kept) = (0, Vec::new());
    for property in PROPERTIES_IN_ORDER {
        // This is the place of `type` among the fields.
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

/// What is left of a payload. A field is taken whole, with the length that it starts with.
struct Fields<'a>(&'a [u8]);

impl<'a> Fields<'a> {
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

    fn as_lapin_reads(header: Vec<u8>) -> BasicProperties {
        let sifted = sift(HEADER_FRAME, header);
        assert_eq!(sifted[..BEFORE_FLAGS], [7; BEFORE_FLAGS]);
        let (rest, properties) = parse_properties(&sifted[BEFORE_FLAGS..]).unwrap();
        assert!(rest.is_empty());
        properties
    }

    #[test]
    fn only_the_id_the_reply_key_and_the_user_get_through() {
        let fields = b"\x01\xff\x01\xff\0\0\0\x03\x01\xffV\x02\x09\x02id\x04home";
        let later_fields = b"\x019\x01\xff\0\0\0\0\0\0\0\x07\x01\xff\x03ann\x01\xff";
        let properties = as_lapin_reads(header(0xfff8, &[&fields[..], later_fields].concat()));
        let wanted = BasicProperties::default().with_correlation_id("id".into());
        assert_eq!(properties, wanted.with_reply_to("home".into()).with_user_id("ann".into()));
        assert!(!lost_its_id(&properties));
    }

    #[test]
    fn an_id_or_a_reply_key_that_is_not_text_is_left_out() {
        let properties =
            as_lapin_reads(header(CORRELATION_ID | REPLY_TO | USER_ID, b"\x02\xff\xfe\x01r\x01u"));
        assert_eq!(properties.user_id(), &Some("u".into()));
        assert_eq!(properties.reply_to(), &Some("r".into()));
        assert!(properties.correlation_id().is_none() && lost_its_id(&properties));

        let properties = as_lapin_reads(header(CORRELATION_ID | REPLY_TO, b"\x01c\x02\xff\xfe"));
        assert_eq!(properties, BasicProperties::default().with_correlation_id("c".into()));
    }

    #[test]
    fn a_routing_key_is_emptied_only_if_it_is_not_text() {
        let delivery =
            |key: &[u8]| [&BASIC_DELIVER[..], b"\x01c", &[255; 9], b"\x01X", key].concat();
        assert_eq!(sift(METHOD_FRAME, delivery(b"\x02a\xff")), delivery(b"\0"));
        assert_eq!(sift(METHOD_FRAME, delivery(b"\x02\xc3\xa9")), delivery(b"\x02\xc3\xa9"));
    }

    #[test]
    fn a_header_that_is_cut_short_is_left_alone() {
        let whole = header(HEADERS | REPLY_TO, b"\0\0\0\x03\x01kV\x04home");
        for length in 0..whole.len() {
            assert_eq!(sift(HEADER_FRAME, whole[..length].to_vec()), whole[..length]);
        }
    }
}
