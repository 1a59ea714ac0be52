"""A DAR Tanks client that knows only the protocol's description, and none of the game's code.

It drives in a square, fires along each side, and prints what the events showed of that.

    python3 pika_client.py amqp://guest:guest@127.0.0.1:5672/dar-tanks
"""

import json
import sys
import time
from collections import deque
from typing import Any

import pika
from pika.exchange_type import ExchangeType

EXCHANGE = "X:routing.topic"
SQUARE = ["UP", "RIGHT", "DOWN", "LEFT"]
PATIENCE_SECONDS = 30

Message = dict[str, Any]
Inbox = deque[tuple[pika.BasicProperties, Message]]


class Client:
    """A connection with the protocol's two queues."""

    def __init__(self, url: str, room: str) -> None:
        self.connection = pika.BlockingConnection(pika.URLParameters(url))
        self.channel = self.connection.channel()
        self.channel.exchange_declare(EXCHANGE, ExchangeType("topic"), durable=True)
        self.replies: Inbox = deque()
        self.events: Inbox = deque()
        self.server_user: str | None = None
        self.reply_key = self.listen(None, self.replies)
        self.listen(f"event.state.{room}", self.events)

    def listen(self, key: str | None, inbox: Inbox) -> str:
        """Fill the inbox from a new queue, bound to the key or else to its own name."""
        queue = str(self.channel.queue_declare("", exclusive=True, auto_delete=True).method.queue)
        self.channel.queue_bind(queue, EXCHANGE, key or queue)
        self.channel.basic_consume(
            queue,
            lambda _channel, _method, props, body: inbox.append((props, json.loads(body))),
            auto_ack=True,
        )
        return queue

    def take(self, inbox: Inbox) -> tuple[pika.BasicProperties, Message]:
        """Wait for the inbox's next message."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not inbox:
            if time.monotonic() > deadline:
                raise TimeoutError("the tank server has gone quiet")
            self.connection.process_data_events(time_limit=1)
        return inbox.popleft()

    def ask(self, request: str, **fields: str) -> Message:
        """Send a request, and wait for its reply."""
        properties = pika.BasicProperties(reply_to=self.reply_key, correlation_id=request)
        body = json.dumps(fields).encode()
        self.channel.basic_publish(EXCHANGE, f"tank.request.{request}", body, properties)
        echoed, reply = self.take(self.replies)
        if echoed.correlation_id != request:
            raise RuntimeError(f"{request} got the reply to {echoed.correlation_id}")
        self.server_user = echoed.user_id
        return reply

    def event(self) -> Message:
        """Wait for the room's next state, and skip anything that the server did not send."""
        while True:
            properties, event = self.take(self.events)
            if properties.user_id == self.server_user:
                return event


def play(client: Client, room: str) -> Message:
    """Play a round to its end."""
    client.ask("healthcheck")
    seat = client.ask("register", roomId=room)
    if "token" not in seat:
        sys.exit(f"refused with {seat['status']}: {seat['message']}")
    token, tank_id = seat["token"], seat["tankId"]
    shots: list[str] = []
    while True:
        event = client.event()
        for fate in ("winners", "losers", "kicked"):
            for tally in event[fate]:
                if tally["tankId"] == tank_id:
                    return {"fate": fate, "score": tally["score"], "shots": shots}

        side = SQUARE[len(shots) % len(SQUARE)]
        field = event["gameField"]
        facing = [tank["direction"] for tank in field["tanks"] if tank["id"] == tank_id]
        flying = [bullet["direction"] for bullet in field["bullets"] if bullet["owner"] == tank_id]
        if facing != [side]:
            client.ask("turn", token=token, direction=side)
        elif flying[-1:] != [side]:
            client.ask("fire", token=token)
        else:
            shots.append(side)


if __name__ == "__main__":
    print(json.dumps(play(Client(sys.argv[1], "room-1"), "room-1")))
