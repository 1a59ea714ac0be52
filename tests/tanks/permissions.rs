//! What the players' login may and may not do on the hosted broker.

use lapin::options::{BasicConsumeOptions, QueueDeclareOptions};
use lapin::types::{AMQPValue, FieldTable};
use lapin::{BasicProperties, ExchangeKind};
use serde_json::json;

use crate::ai::Ai;
use crate::client::{Client, EXCHANGE, list, next};

const SERVER_QUEUE: &str = "eaglekeep.tanks.requests";

async fn bind(client: &Client, queue: &str, key: &str) -> lapin::Result<()> {
    let (options, arguments) = Default::default();
    client.channel.queue_bind(queue.into(), EXCHANGE.into(), key.into(), options, arguments).await
}

/// Waits for the broker to accept or refuse the message.
async fn publish(
    client: &Client,
    (exchange, key): (&str, &str),
    body: &str,
    properties: BasicProperties,
) -> lapin::Result<()> {
    let (channel, options) = (&client.channel, Default::default());
    channel.confirm_select(Default::default()).await?;
    let sent =
        channel.basic_publish(exchange.into(), key.into(), options, body.as_bytes(), properties);
    sent.await?.await.map(drop)
}

#[track_caller]
fn assert_fails_with<T>(result: lapin::Result<T>, code: &str, action: &str) {
    let Err(error) = result else { panic!("the broker allowed this: {action}") };
    assert!(error.to_string().contains(code), "{action}: {error}");
}

pub async fn a_player_cannot_read_requests_or_other_replies(url: &str) {
    // A refusal closes the channel, so each attempt has a new client.
    for key in ["#", "*.*", "#.turn", "amq.*", "tank.#", "tank.request.*", "tank.request.turn"] {
        let client = Client::connect(url, 16).await;
        let result = bind(&client, client.events.queue().as_str(), key).await;
        assert_fails_with(result, "ACCESS_REFUSED", key);
    }
    let client = Client::connect(url, 16).await;
    let result = client.channel.basic_get(SERVER_QUEUE.into(), Default::default()).await;
    assert_fails_with(result, "ACCESS_REFUSED", "reading the server's queue");

    let client = Client::connect(url, 16).await;
    let (options, arguments) = Default::default();
    let declared =
        client.channel.exchange_declare("copy".into(), ExchangeKind::Fanout, options, arguments);
    declared.await.unwrap();
    let (options, arguments) = Default::default();
    let bound = client.channel.exchange_bind(
        "copy".into(),
        EXCHANGE.into(),
        "#".into(),
        options,
        arguments,
    );
    assert_fails_with(bound.await, "ACCESS_REFUSED", "binding an exchange to #");
}

pub async fn a_player_cannot_publish_events_or_replies(url: &str) {
    let other = Client::connect(url, 17).await;
    let (replies, events) = (other.replies.queue(), other.events.queue());
    for route in
        [(EXCHANGE, "event.state.room-17"), (EXCHANGE, replies.as_str()), ("", events.as_str())]
    {
        let client = Client::connect(url, 17).await;
        let result = publish(&client, route, "{}", BasicProperties::default()).await;
        assert_fails_with(result, "ACCESS_REFUSED", route.1);
    }
    let as_server = BasicProperties::default().with_user_id("tanks-server".into());
    let result = publish(&other, (EXCHANGE, "tank.request.healthcheck"), "", as_server).await;
    assert_fails_with(result, "PRECONDITION_FAILED", "using the server's user_id");
}

/// RabbitMQ's topic permissions do not apply to the extra routing keys in a `CC` header.
pub async fn the_game_ignores_an_event_that_the_server_did_not_send(url: &str) {
    let mut client = Client::connect(url, 18).await;
    let ai = Ai::start(url, 18);
    let mut event = client.event().await;
    event["losers"] = json!([{"tankId": event["gameField"]["tanks"][0]["id"], "score": 0}]);
    let mut headers = FieldTable::default();
    let keys = vec![AMQPValue::LongString("event.state.room-18".into())];
    headers.insert("CC".into(), AMQPValue::FieldArray(keys.into()));
    let properties = BasicProperties::default().with_headers(headers).with_type("state".into());
    publish(&client, (EXCHANGE, "tank.request.none"), &event.to_string(), properties)
        .await
        .unwrap();
    // Wait until it has been delivered.
    while list(&client.event().await["losers"]).is_empty() {}

    let prey = client.register().await;
    client.cruise(&prey).await;
    assert_eq!(ai.report().await["outcome"], "won");
}

pub async fn a_client_may_choose_its_own_queue_name_and_reply_key(url: &str) {
    let mut client = Client::connect(url, 19).await;
    let (queue, key, none) = ("replies-7f3a", "reply.7f3a", FieldTable::default);
    let private = QueueDeclareOptions { exclusive: true, auto_delete: true, ..Default::default() };
    client.channel.queue_declare(queue.into(), private, none()).await.unwrap();
    bind(&client, queue, key).await.unwrap();
    let options = BasicConsumeOptions { no_ack: true, ..Default::default() };
    let consumer = client.channel.basic_consume(queue.into(), "".into(), options, none());
    let mut replies = consumer.await.unwrap();
    client.publish("healthcheck", b"", BasicProperties::default().with_reply_to(key.into())).await;
    assert_eq!(next(&mut replies).await.0["status"], 200);

    let mut every_room = client.listen("event.state.*").await;
    client.register().await;
    assert_eq!(next(&mut every_room).await.1.user_id(), &Some("tanks-server".into()));
}
